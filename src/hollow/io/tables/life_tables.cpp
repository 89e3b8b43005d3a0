#include "hollow/io/tables/life_tables.hpp"

#include <algorithm>
#include <format>
#include <iterator>

#include "hollow/io/tables/csv.hpp"

namespace hollow {

std::string phylogeny_table(const World& world) {
  Phylogeny tree = world.state().phylogeny;
  tree.prune();
  std::string text = "id,ancestor_list,origin_time,destruction_time,kind,lineage,model\n";
  for (int row = 0; row < tree.size(); ++row) {
    std::format_to(std::back_inserter(text), "{},[{}],{},{},{},{},{}\n", tree.id[row],
                   tree.ancestor[row] == 0 ? "" : std::to_string(tree.ancestor[row]),
                   tree.born[row], tree.alive[row] != 0 ? "" : std::to_string(tree.died[row]),
                   csv_field(world.parameters().kinds[tree.kind[row]].name),
                   lineage_name(tree.lineage[row]), kModelVersion);
  }
  return text;
}

std::string lives_rows(std::span<const LifeEvent> life_events, const Parameters& parameters) {
  std::string text;
  for (const LifeEvent& life_event : life_events) {
    const auto add = [&](std::string_view event, std::int64_t id, int kind, std::int64_t other,
                         std::string_view cause) {
      std::format_to(std::back_inserter(text), "{},{},{},{},{},{},{:.3f},{:.3f},{}\n",
                     life_event.tick, event, id, csv_field(parameters.kinds[kind].name),
                     other == 0 ? "" : std::to_string(other), cause, cells_of(life_event.x),
                     cells_of(life_event.y), kModelVersion);
    };
    if (life_event.death == Cause::hunter)
      add("kill", life_event.other, life_event.other_kind, life_event.id, "");
    add(life_event.death ? "death" : "birth", life_event.id, life_event.kind, life_event.other,
        life_event.death ? name_of(*life_event.death) : "");
  }
  return text;
}

std::string paths_rows(const World& world, std::int64_t one_in) {
  std::vector<Creature> followed;
  for (const Herd& herd : world.state().herds) {
    for (int index = 0; index < herd.size(); ++index) {
      if (herd.id[index] % one_in == 0) followed.push_back(herd.at(index));
    }
  }
  std::ranges::sort(followed, {}, &Creature::id);
  std::string text;
  for (const Creature& creature : followed) {
    std::format_to(std::back_inserter(text), "{},{},{},{:.3f},{:.3f},{},{:.3f},{:.2f},{}\n",
                   world.tick(), creature.id,
                   csv_field(world.parameters().kinds[creature.kind].name), cells_of(creature.x),
                   cells_of(creature.y), creature.heading, creature.speed / double{1 << kSpeedBits},
                   creature.store.units(), kModelVersion);
  }
  return text;
}

}  // namespace hollow
