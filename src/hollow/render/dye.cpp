#include "hollow/render/dye.hpp"

#include <algorithm>
#include <format>

#include "hollow/core/error.hpp"
#include "hollow/core/text.hpp"
#include "hollow/plants/genes.hpp"
#include "hollow/world/measure/sample.hpp"

namespace hollow {
namespace {

constexpr std::array<std::string_view, 4> kDyeNames = {Dye::kCoat, "species", "diet", "flavour"};
/// It lightens steadily, and all of it shows on dimmed land.
constexpr Ramp kTraitRamp = {0x5A5AE6, 0xB858D8, 0xF56C8C, 0xFFAE4A, 0xFCF88A};
constexpr Colour kUndyed = Colour::of(0x8A9096);
constexpr std::size_t kRangeSample = 4096;

bool has_flavours(const Parameters& parameters) {
  return std::ranges::any_of(parameters.plants.species,
                             [](const Species& row) { return row.flavour.has_value(); });
}

}  // namespace

std::optional<Colour> blossom_on(const State& state, const Parameters& parameters, Cell cell) {
  const SpeciesMark mark = state.stand.species[cell];
  if (mark == kBare || !parameters.plants.species[mark - 1].flavour) return std::nullopt;
  return colour_of_flavour(PlantGenes{state.stand.genes[cell]}.flavour() / 256.0);
}

std::vector<std::string_view> Dye::names(const Parameters& parameters) {
  const Schema schema = schema_of(parameters);
  std::vector<std::string_view> names = {kCoat};
  if (schema.species_column >= 0) names.insert(names.end(), {"species", "diet"});
  if (has_flavours(parameters)) names.emplace_back("flavour");
  names.append_range(inherited_traits(schema));
  return names;
}

Dye::Dye(const State& state, const Parameters& parameters, std::string_view name, std::int64_t only)
    : state_(state),
      parameters_(parameters),
      name_(name),
      by_(static_cast<By>(std::ranges::find(kDyeNames, name) - kDyeNames.begin())),
      only_(only) {
  if (by_ != By::coat && !std::ranges::contains(names(parameters), name)) {
    throw InputError(std::format("there is no colouring by '{}'; use one of {}", name.substr(0, 64),
                                 joined(names(parameters))));
  }
  if (by_ == By::flavour) range_ = Range{.ring = true};
  if (by_ == By::trait) range_ = range_of_trait();
  if (by_ != By::diet) return;
  const std::vector<Species>& plants = parameters.plants.species;
  for (const Taxon& taxon : state.taxonomy.taxa) {
    const std::vector<double> diet = state.taxonomy.diet_of(taxon.number, plants.size());
    const std::size_t staple = std::ranges::max_element(diet) - diet.begin();
    std::optional<Colour>& colour = staples_.emplace_back();
    if (diet[staple] > 0) colour = staple < plants.size() ? colour_of_food(plants, staple) : kMeat;
  }
}

Dye::Range Dye::range_of_trait() const {
  if (name_ == "hue") return {0, 256, true};
  for (const DeclaredTrait* trait : state_.schema.traits) {
    if (trait->name == name_) return {0, trait->most, trait->ring};
  }
  std::vector<double> values;
  for (const Creature& creature : sample_of(state_, kRangeSample))
    values.push_back(trait_of(state_.schema, creature, name_).value_or(0));
  if (values.empty()) return {};
  const auto [least, most] = std::ranges::minmax(values);
  return {least, most};
}

Colour Dye::Range::colour(double value) const {
  const double share = most > least ? (value - least) / (most - least) : 0.5;
  return ring ? colour_of_flavour(share) : colour_along(kTraitRamp, static_cast<float>(share));
}

Colour Dye::colour_of_diet(const Creature& creature) const {
  const Taxon* const taxon = state_.taxonomy.find(species_of(state_.schema, creature));
  if (taxon == nullptr) return kUndyed;
  return staples_[taxon - state_.taxonomy.taxa.data()].value_or(kUndyed);
}

std::optional<Likeness> Dye::likeness(const Creature& creature) const {
  const std::int64_t species = species_of(state_.schema, creature);
  if (by_ == By::flavour || (only_ != 0 && species != only_)) return std::nullopt;
  Likeness likeness = likeness_of(parameters_.kinds[creature.kind], state_.schema, creature);
  if (by_ == By::species) likeness.coat = colour_of_species(species);
  if (by_ == By::diet) likeness.coat = colour_of_diet(creature);
  if (range_) {
    const std::optional<double> value = trait_of(state_.schema, creature, name_);
    likeness.coat = value ? range_->colour(*value) : kUndyed;
  }
  return likeness;
}

void Dye::wash(const Brush& brush, const Camera& camera) const {
  if (is_plain()) return;
  brush.clip.each([&](int x, int y) {
    const Colour own = brush.canvas.at(x, y).colour();
    const float grey = (own.red + own.green + own.blue) / 3;
    brush.canvas.at(x, y) = Pixel::of(mix(own, {grey, grey, grey}, 0.55F) * 0.42F);
  });
  if (by_ != By::flavour) return;
  // From afar a disc would be too faint.
  const auto radius = static_cast<float>(camera.zoom * (camera.zoom < 2 * kFarPixels ? 0.6 : 0.36));
  camera.cells_in(brush.clip, 1).within(state_.extent().region()).each([&](int x, int y) {
    if (const auto blossom = blossom_on(state_, parameters_, state_.extent().cell(x, y)))
      brush.draw(Stroke::disc(camera.point(x + 0.5, y + 0.5), radius), {*blossom});
  });
}

std::vector<Dye::Entry> Dye::key() const {
  std::vector<Entry> key;
  if (by_ == By::diet) {
    const std::vector<Species>& plants = parameters_.plants.species;
    for (const Species& plant : plants)
      key.push_back({plant.name, colour_of_food(plants, key.size())});
    key.push_back({"prey", kMeat});
  }
  for (const Taxon& taxon : state_.taxonomy.taxa) {
    if (by_ == By::species && taxon.end == 0 && (only_ == 0 || taxon.number == only_))
      key.push_back({state_.taxonomy.name_of(taxon.number), colour_of_species(taxon.number)});
  }
  return key;
}

}  // namespace hollow
