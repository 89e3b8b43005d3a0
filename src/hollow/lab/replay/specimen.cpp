#include "hollow/lab/replay/specimen.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "hollow/core/error.hpp"
#include "hollow/core/text.hpp"
#include "hollow/core/words.hpp"
#include "hollow/creatures/heredity/body.hpp"
#include "hollow/creatures/heredity/stock.hpp"
#include "hollow/creatures/heredity/traits.hpp"
#include "hollow/lab/runs/portraits.hpp"

namespace hollow {
namespace {

/// The most that any valley allows of a trait of the body.
double most_of(std::string_view trait) {
  if (trait == "sight") return kLongestSight;
  return trait == "top_speed" ? 1 : kMostGrams;
}

/// Makes the changes to a creature, and lists its traits as they then stand.
class BodyEditor {
 public:
  explicit BodyEditor(std::map<std::string, double> changes) : changes_(std::move(changes)) {}

  Json edit(const Kind& kind, const Anatomy& anatomy, Creature& creature) && {
    for (const Anatomy::Trait& trait : anatomy.traits) {
      std::int32_t& held = creature.declared[trait.column];
      const double value =
          edited(trait.declared->name, held / kTraitParts, 0, trait.declared->most);
      held = held_value(*trait.declared, value * kTraitParts);
    }
    each_body_trait(
        [&]<class Held>(std::string_view name, double parts, Held& held, double row) {
          const double most = most_of(name);
          const bool whole = parts == 1;
          const double value =
              edited(name, parts_in(held) / parts, std::max(row / 4, whole ? 1 : kLeastGrams),
                     std::min(4 * row, most), whole);
          if constexpr (std::same_as<Held, Energy>) {
            held = Energy::of(value);
          } else {
            held = static_cast<Held>(std::lround(value * parts));
          }
        },
        creature, kind);
    creature.hue = static_cast<std::uint8_t>(edited("hue", creature.hue, 0, 255, true));
    if (!changes_.empty())
      throw InputError(
          std::format("a {} has no trait {}", kind.name, spelled(changes_.begin()->first)));
    return std::move(traits_);
  }

 private:
  double edited(std::string_view name, double value, double least, double most,
                bool whole = false) {
    // One from another valley may lie outside this one's range.
    least = std::min(whole ? std::ceil(least) : least, value);
    most = std::max(most, value);
    if (const auto change = changes_.extract(std::string(name))) {
      value = whole ? std::round(change.mapped()) : change.mapped();
      if (value < least || value > most) {
        throw InputError(std::format("{} must be from {:.4g} to {:.4g}", name, least, most));
      }
    }
    traits_.push_back(
        {{"name", name}, {"value", value}, {"least", least}, {"most", most}, {"whole", whole}});
    return value;
  }

  std::map<std::string, double> changes_;
  Json traits_;
};

}  // namespace

std::string specimen_of(World& world, std::int64_t id) {
  const std::optional<int> place = world.observe().find(id);
  if (!place) throw InputError(std::format("creature {} is not alive at this tick", id));
  const Creature creature = world.observe().creature(*place);
  return stock_text(creature, world.state().schema.anatomies[creature.kind]);
}

Json specimen_json(const World& world, std::string_view kind, std::string_view text,
                   const std::map<std::string, double>& changes) {
  const std::vector<std::string_view> words = words_in(text, " \t\r\n");
  if (words.size() != 1 || !words.front().contains(','))
    throw InputError("it is not a saved creature, which is one line of numbers and commas");
  const Schema& schema = world.state().schema;
  const int row = row_of(world.parameters().kinds, kind);
  const Kind& own = world.parameters().kinds[row];
  Creature creature = stock_creature(words.front(), own, schema, row);
  Json traits = BodyEditor(changes).edit(own, schema.anatomies[row], creature);
  std::string genome = stock_text(creature, schema.anatomies[row]);
  genome.pop_back();
  return {{"genome", genome},
          {"traits", std::move(traits)},
          {"portrait", portrait_json(likeness_of(own, schema, creature))}};
}

}  // namespace hollow
