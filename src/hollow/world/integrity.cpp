#include "hollow/world/integrity.hpp"

#include <algorithm>
#include <bitset>
#include <cmath>
#include <cstring>
#include <format>

#include "hollow/core/error.hpp"
#include "hollow/creatures/heredity/traits.hpp"

namespace hollow {
namespace {

void require(bool holds, std::string_view what) {
  if (!holds) throw InputError(std::format("it is impossible: {}", what));
}

template <class T>
bool within(T value, std::type_identity_t<T> least, std::type_identity_t<T> most) {
  return value >= least && value <= most;
}

template <class T, class Test>
void check_each(const FieldBytes<const std::byte>& field, const Test& test) {
  const std::span values(reinterpret_cast<const T*>(field.bytes.data()), field.count);
  require(std::ranges::all_of(values, test), field.name + " holds a value that it cannot");
}

/// What holds of every field of a type.
void check_type(const FieldBytes<const std::byte>& field) {
  if (field.type == "quanta") {
    check_each<double>(field, [](double quanta) {
      return !std::signbit(quanta) && quanta <= kMostQuanta && quanta == round_down(quanta);
    });
  } else if (field.type == "f32") {
    check_each<float>(field, [](float height) { return std::abs(height) <= 1e7F; });
  } else if (field.type == "i32") {
    check_each<std::int32_t>(field, [](std::int32_t value) { return value >= 0; });
  } else if (field.type == "i64") {
    check_each<std::int64_t>(
        field, [](std::int64_t value) { return within(value, 0, std::int64_t{1} << 60U); });
  } else if (field.type == "i128") {
    check_each<Total>(field, [](Total value) { return within(value, 0, Total{1} << 120U); });
  }
}

void check_cell(const State& state, const Flora& flora, int x, int y) {
  const Ground& ground = state.ground;
  const Stand& stand = state.stand;
  const Cell cell = state.extent().cell(x, y);
  const bool soil = ground.terrain[cell] == Terrain::soil;
  const auto crosses_to = [&](int to_x, int to_y) {
    return soil && state.extent().contains(to_x, to_y) &&
           ground.terrain(to_x, to_y) == Terrain::soil;
  };
  require(ground.terrain[cell] <= Terrain::soil, "a cell is not rock, water or soil");
  require((ground.fall_east[cell] != kClosed) == crosses_to(x + 1, y) &&
              (ground.fall_south[cell] != kClosed) == crosses_to(x, y + 1),
          "water would cross other edges than those between two cells of soil");
  require(std::max(stand.species[cell], stand.seed_species[cell]) <= flora.species.size(),
          "a plant is of no species");
  require((stand.species[cell] != kBare || stand.mass[cell] == Energy{}) &&
              (stand.seed_species[cell] != kBare || stand.seed_mass[cell] == Energy{}),
          "a cell has mass but no plant or seed");
  require(soil || (stand.species[cell] == kBare && stand.seed_species[cell] == kBare &&
                   ground.water_table[cell] == 0 && ground.moisture[cell] == Water{}),
          "rock or water holds a plant or moisture");
  require(state.scent[cell] <= kFull * kScentParts, "a cell has too much scent");
}

void check_creature(const State& state, const Creature& creature, std::size_t kinds) {
  const int x = cell_of(creature.x);
  const int y = cell_of(creature.y);
  require(state.extent().contains(x, y) && state.ground.terrain(x, y) == Terrain::soil,
          "a creature is not on soil");
  require(creature.kind < kinds, "a creature is of no kind");
  require(within<int>(creature.heading, 0, kHeadings - 1) &&
              within<int>(creature.sight, 1, kLongestSight),
          "a creature's heading or sight is out of range");
  require(creature.speed <= creature.top_speed && creature.top_speed <= 1 << kSpeedBits,
          "a creature is too fast");
  require(creature.age < creature.lifespan && creature.rest >= 0 && creature.generation < 1 << 30,
          "a creature's age, rest or generation is out of range");
  require(creature.mass >= Energy::of(0.001), "a creature has no body");
  require(
      creature.store <= creature.capacity && creature.mass + creature.capacity <= Energy::of(2e5),
      "a creature holds too much");
  for (std::size_t place = 0; const DeclaredTrait* trait : state.schema.traits) {
    const std::int32_t value = creature.declared[place++];
    require(value == held_value(*trait, value), "a creature's trait is out of range");
  }
}

void check_tree(const State& state, const Herd& herd, std::size_t kinds) {
  const Phylogeny& tree = state.phylogeny;
  int living = 0;
  for (int row = 0; row < tree.size(); ++row) {
    require(within(tree.id[row], row > 0 ? tree.id[row - 1] + 1 : 1, state.next_id - 1) &&
                tree.kind[row] < kinds && tree.alive[row] <= 1,
            "a row of its family tree is out of order or range");
    if (tree.alive[row] == 0) continue;
    require(living < herd.size() && herd.id[living] == tree.id[row] &&
                herd.kind[living] == tree.kind[row],
            "its family tree has other creatures alive than it does");
    ++living;
  }
  require(living == herd.size(), "a creature is not in its family tree");
  for (int row = 0; row < tree.size(); ++row) {
    require(tree.ancestor[row] == 0 || within(tree.find(tree.ancestor[row]), 0, row - 1),
            "an ancestor is missing, or younger than its descendant");
  }
}

void check_taxonomy(const State& state, const Herd& herd, const Parameters& parameters) {
  const Taxonomy& taxonomy = state.taxonomy;
  const auto on_grid = [&](const auto& row) {
    return row.x < state.extent().width && row.y < state.extent().height;
  };
  require(taxonomy.taxa.size() <= Taxonomy::kMostTaxa &&
              taxonomy.news.size() <= Taxonomy::kMostNews &&
              std::ssize(taxonomy.news) <= taxonomy.news_count && taxonomy.last_number < 1 << 30,
          "it has too many species or items of news");
  std::bitset<Encounters::kSlots> slots(1);
  for (std::int64_t before = 0; const Taxon& taxon : taxonomy.taxa) {
    require(within(taxon.number, before + 1, taxonomy.last_number) && taxon.parent < taxon.number &&
                taxon.kind < std::ssize(parameters.kinds) && on_grid(taxon) &&
                (taxon.end != 0 || !slots[taxon.number % Encounters::kSlots]),
            "a species of creature is out of order or range");
    if (taxon.end == 0) slots.set(taxon.number % Encounters::kSlots);
    before = taxon.number;
  }
  require(std::ranges::adjacent_find(taxonomy.meals, std::greater_equal{}, &Meal::key) ==
                  taxonomy.meals.end() &&
              std::ranges::all_of(taxonomy.meals,
                                  [&](const Meal& meal) {
                                    return meal.plant <= std::ssize(parameters.plants.species) &&
                                           meal.until <= state.tick;
                                  }),
          "its food web is out of order or range");
  for (const NewsItem& item : taxonomy.news)
    require(item.what <= Headline::great_fire && on_grid(item), "an item of news is out of range");
  for (int index = 0; state.schema.species_column >= 0 && index < herd.size(); ++index) {
    const std::int32_t number = herd.declared[state.schema.species_column][index];
    const Taxon* const taxon = taxonomy.find(number);
    require(number == 0 || (taxon != nullptr && taxon->end == 0 && taxon->kind == herd.kind[index]),
            "a creature is of no living species of its kind");
  }
}

}  // namespace

void check_integrity(const State& state, const SortedHerd& sorted_herd,
                     const Parameters& parameters) {
  const Herd& herd = sorted_herd.herd;
  for (const auto& field : fields_of(state, sorted_herd, parameters)) check_type(field);
  require(static_cast<double>(state.tick) <= kLongestRun &&
              within(state.next_id, 1, std::int64_t{1} << 46U),
          "its tick or next id is out of range");
  state.extent().region().each([&](int x, int y) { check_cell(state, parameters.plants, x, y); });
  std::size_t weights = 0;
  for (int index = 0; index < herd.size(); ++index) {
    require(within(herd.id[index], index > 0 ? herd.id[index - 1] + 1 : 1, state.next_id - 1),
            "its creatures' ids repeat or are out of order");
    check_creature(state, herd.at(index), parameters.kinds.size());
    weights += sorted_herd.weights_of(state.schema.anatomies[herd.kind[index]].wiring);
  }
  require(weights == sorted_herd.weights.size(),
          "its genomes are not the sizes of its creatures' brains");
  check_tree(state, herd, parameters.kinds.size());
  check_taxonomy(state, herd, parameters);
}

void check_integrity(const Census& census) {
  for (const auto* populations : {&census.species, &census.kinds}) {
    for (const Population& population : *populations) {
      require(
          population.living == population.vitals.living(),
          std::format("the births and deaths of {} do not give the number alive", population.name));
    }
  }
  try {
    census.audit();
  } catch (const AuditError& error) {
    require(false, error.what());
  }
}

}  // namespace hollow
