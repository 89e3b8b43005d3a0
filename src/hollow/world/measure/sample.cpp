#include "hollow/world/measure/sample.hpp"

#include <algorithm>

#include "hollow/creatures/heredity/body.hpp"

namespace hollow {

std::vector<Creature> sample_of(const State& state, std::size_t most, std::int64_t species) {
  std::vector<Creature> sample;
  // Whenever there are too many, one more bit of the scrambled id must be zero.
  std::uint64_t limit = ~std::uint64_t{0};
  const auto left_out = [&](std::int64_t id) {
    return static_cast<std::uint64_t>(id) * 0x9E3779B97F4A7C15U > limit;
  };
  const int column = state.schema.species_column;
  for (const Herd& herd : state.herds) {
    for (int index = 0; index < herd.size(); ++index) {
      if (left_out(herd.id[index]) ||
          (species != 0 && (column < 0 || herd.declared[column][index] != species)))
        continue;
      sample.push_back(herd.at(index));
      while (sample.size() > most) {
        limit >>= 1U;
        std::erase_if(sample, [&](const Creature& creature) { return left_out(creature.id); });
      }
    }
  }
  std::ranges::sort(sample, {}, &Creature::id);
  return sample;
}

std::vector<std::string_view> inherited_traits(const Schema& schema) {
  std::vector<std::string_view> names(schema.traits.size());
  std::ranges::transform(schema.traits, names.begin(), &Declaration::name);
  each_body_trait([&](std::string_view name, double /*parts*/) { names.push_back(name); });
  names.emplace_back("hue");
  return names;
}

std::optional<double> trait_of(const Schema& schema, const Creature& creature,
                               std::string_view name) {
  for (const Anatomy::Trait& trait : schema.anatomies[creature.kind].traits) {
    if (trait.declared->name == name) return creature.declared[trait.column] / kTraitParts;
  }
  if (name == "hue") return creature.hue;
  std::optional<double> value;
  each_body_trait(
      [&](std::string_view own, double parts, auto held) {
        if (own == name) value = parts_in(held) / parts;
      },
      creature);
  return value;
}

}  // namespace hollow
