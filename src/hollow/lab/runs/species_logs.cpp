#include "hollow/lab/runs/species_logs.hpp"

#include "hollow/io/tables/species_tables.hpp"
#include "hollow/lab/runs/run_folder.hpp"

namespace hollow {

SpeciesLogs::SpeciesLogs(const Path& folder, const World& world)
    : species(folder / kSpeciesFile, species_header(world.parameters()), world.tick(),
              TableLog::Repeats::are_skipped),
      food_web(folder / kFoodWebFile, kFoodWebHeader, world.tick(), TableLog::Repeats::are_skipped),
      news(folder / kNewsFile, kNewsHeader, world.tick(), TableLog::Repeats::are_skipped),
      year_(world.parameters().climate.year),
      news_told_(world.state().taxonomy.news_count -
                 std::ranges::count(world.state().taxonomy.news, world.tick(), &NewsItem::tick)) {}

void SpeciesLogs::add_events(const World& world) {
  const Taxonomy& taxonomy = world.state().taxonomy;
  const std::int64_t fresh = taxonomy.news_count - std::exchange(news_told_, taxonomy.news_count);
  news.add(news_rows(
      taxonomy, std::span(taxonomy.news).last(std::min<std::size_t>(fresh, taxonomy.news.size()))));
  if (std::exchange(web_tick_, world.tick()) != world.tick()) food_web.add(food_web_rows(world));
  year_ = world.parameters().climate.year;
}

}  // namespace hollow
