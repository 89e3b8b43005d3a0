#include "hollow/world/measure/census.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <limits>
#include <mutex>
#include <utility>

#include "hollow/core/error.hpp"
#include "hollow/creatures/heredity/body.hpp"
#include "hollow/plants/genes.hpp"

namespace hollow {
namespace {

/// Adds amounts to a book's closing stock, and returns their sum.
template <class Amounts>
Total count_into(Census& census, const Amounts& amounts, std::optional<Book> book) {
  Total sum = 0;
  double lowest = 0;
  for (const auto amount : amounts) {
    sum += amount.total();
    if (amount.quanta < 0) lowest = std::min(lowest, amount.quanta);
  }
  if (!book) return sum;
  Balance& balance = census.books[std::to_underlying(*book)];
  balance.closing += sum;
  balance.lowest = std::min(balance.lowest, lowest);
  return sum;
}

template <class Amounts>
Total count_into(Census& census, const Amounts& amounts) {
  return count_into(census, amounts, book_of(typename Amounts::value_type{}));
}

std::span<CreatureSpecies> species_in(Census& census) {
  return census.creature_species ? std::span(*census.creature_species)
                                 : std::span<CreatureSpecies>();
}

/// Adds one band to a census of nobody.
Census count_band(const State& state, const Parameters& parameters, const Band& band,
                  Census census) {
  const Ground& ground = state.ground;
  const Stand& stand = state.stand;
  const Herd& herd = state.herds[band.index];
  count_into(census, ground.moisture.in(band));
  census.free_minerals = count_into(census, ground.minerals.in(band));
  count_into(census, ground.litter_minerals.in(band));
  census.litter = count_into(census, ground.litter.in(band));
  count_into(census, stand.mass.in(band));
  count_into(census, stand.seed_mass.in(band));
  count_into(census, herd.mass);
  count_into(census, herd.store);
  for (std::size_t place = 0; place < state.grids.size(); ++place)
    census.grids[place].second =
        count_into(census, state.grids[place].in(band), state.schema.grids[place].book);
  census.burning = std::ranges::count(ground.scorch.in(band), kAlight);
  for (const Terrain terrain : {Terrain::rock, Terrain::water, Terrain::soil}) {
    census.ground[std::to_underlying(terrain)] =
        std::ranges::count(ground.terrain.in(band), terrain);
  }

  Total borrowed = 0;
  each_marked(stand.seed_species, band,
              [&](Cell cell) { ++census.species[stand.seed_species[cell] - 1].seeds; });
  each_marked(stand.species, band, [&](Cell cell) {
    Population& heads = census.species[stand.species[cell] - 1];
    ++heads.living;
    heads.energy += stand.mass[cell].total();
    for (int trait = 0; trait < std::ssize(kPlantTraits); ++trait)
      heads.traits[trait].add(PlantGenes{stand.genes[cell]}.trait(trait));
    if (heads.traits.size() > kPlantTraits.size())
      heads.traits.back().add(PlantGenes{stand.genes[cell]}.flavour() / 256.0);
    borrowed += parameters.plants.minerals_in(stand.mass[cell]).total();
  });
  census.books[std::to_underlying(Book::minerals)].closing += borrowed;
  // A creature that has a species is counted there, and reaches its kind's count through it.
  std::array<Population*, Encounters::kSlots> by_slot{};
  for (CreatureSpecies& species : species_in(census))
    by_slot[species.taxon.number % Encounters::kSlots] = &species;
  const int column = state.schema.species_column;
  for (int index = 0; index < herd.size(); ++index) {
    Population* const species =
        column < 0 ? nullptr : by_slot[herd.declared[column][index] % Encounters::kSlots];
    Population& heads = species != nullptr ? *species : census.kinds[herd.kind[index]];
    ++heads.living;
    heads.energy += (herd.mass[index] + herd.store[index]).total();
    count_traits(state.schema, herd, index, heads.traits);
  }
  return census;
}

void add_heads(const Population& part, Population& all) {
  all.living += part.living;
  all.seeds += part.seeds;
  all.energy += part.energy;
  for (std::size_t trait = 0; trait < part.traits.size(); ++trait)
    all.traits[trait] += part.traits[trait];
}

void add_band(Census part, Census& whole) {
  for (const auto populations : {&Census::species, &Census::kinds}) {
    for (std::size_t row = 0; const Population& heads : part.*populations)
      add_heads(heads, (whole.*populations)[row++]);
  }
  for (std::size_t row = 0; const CreatureSpecies& species : species_in(part)) {
    add_heads(species, species_in(whole)[row++]);
    add_heads(species, whole.kinds[species.taxon.kind]);
  }
  for (std::size_t place = 0; place < part.grids.size(); ++place)
    whole.grids[place].second += part.grids[place].second;
  std::ranges::transform(whole.ground, part.ground, whole.ground.begin(), std::plus{});
  whole.burning += part.burning;
  whole.free_minerals += part.free_minerals;
  whole.litter += part.litter;
  for (std::size_t book = 0; book < kBooks.size(); ++book) {
    whole.books[book].closing += part.books[book].closing;
    whole.books[book].lowest = std::min(whole.books[book].lowest, part.books[book].lowest);
  }
}

Census census_of_nobody(const Parameters& parameters, const Schema& schema) {
  Census census;
  for (const Species& species : parameters.plants.species) {
    census.species.push_back(
        {.name = species.name,
         .traits = std::vector<Moments>(kPlantTraits.begin(), kPlantTraits.end())});
    if (species.flavour) census.species.back().traits.emplace_back("flavour", 1);
  }
  if (schema.uses(kTaxonomyProcess)) census.creature_species.emplace();
  for (int row = 0; const Kind& kind : parameters.kinds)
    census.kinds.push_back({.name = kind.name, .traits = traits_of(schema, row++)});
  census.flow_names = schema.flows;
  for (const DeclaredGrid& grid : schema.grids) census.grids.emplace_back(grid.name, 0);
  return census;
}

}  // namespace

std::vector<Moments> traits_of(const Schema& schema, int kind) {
  std::vector<Moments> traits = {Moments("generation")};
  each_body_trait([&](std::string_view name, double /*parts*/) { traits.emplace_back(name); });
  traits.emplace_back("hue");
  for (const std::size_t place : schema.anatomies[kind].columns) {
    const bool ring = place < schema.traits.size() && schema.traits[place]->ring;
    if (schema.columns[place].counted)
      traits.emplace_back(schema.columns[place].name, ring ? schema.traits[place]->most : 0);
  }
  return traits;
}

void count_traits(const Schema& schema, const Herd& herd, int index, std::span<Moments> traits) {
  auto next = traits.begin();
  next++->add(herd.generation[index]);
  each_body_trait([&](auto /*name*/, double parts,
                      const auto& column) { next++->add(parts_in(column[index]) / parts); },
                  herd);
  next++->add(herd.hue[index]);
  for (const int place : schema.anatomies[herd.kind[index]].columns) {
    if (schema.columns[place].counted)
      next++->add(herd.declared[place][index] / schema.columns[place].parts);
  }
}

std::vector<std::string_view> trait_names(std::span<const Population> populations) {
  std::vector<std::string_view> names;
  for (const Population& population : populations) {
    for (const Moments& trait : population.traits) {
      if (!std::ranges::contains(names, trait.name())) names.push_back(trait.name());
    }
  }
  return names;
}

const Moments* Population::trait(std::string_view trait_name) const {
  const auto found = std::ranges::find(traits, trait_name, &Moments::name);
  return found == traits.end() ? nullptr : &*found;
}

double Population::diversity() const {
  double squares = 0;
  for (const Lineage& lineage : lineages)
    squares += static_cast<double>(lineage.living * lineage.living);
  return squares > 0 ? static_cast<double>(living * living) / squares : 0;
}

std::optional<std::int64_t> Population::extinct_at() const {
  if (living > 0 || seeds > 0 || vitals.births == 0) return std::nullopt;
  return std::ranges::max(vitals.latest);
}

double Census::cover() const {
  std::int64_t plants = 0;
  for (const Population& population : species) plants += population.living;
  return static_cast<double>(plants) /
         static_cast<double>(std::max<std::int64_t>(1, cells(Terrain::soil)));
}

void Census::audit() const {
  for (const Balance& balance : books) {
    if (balance.residual() != 0) {
      throw AuditError(std::format(
          "the {} book does not close at tick {}: the residual is {:+.9f} ({})",
          name_of(balance.book), tick, units_of(balance.residual()),
          balance.residual() > 0 ? "that much came from nowhere" : "that much has vanished"));
    }
    if (balance.lowest < 0) {
      throw AuditError(std::format("the {} book holds a negative stock at tick {}: {:+.9f}",
                                   name_of(balance.book), tick, balance.lowest / kQuantaPerUnit));
    }
  }
}

Census census_of_nobody(const Parameters& parameters) {
  return census_of_nobody(parameters, schema_of(parameters));
}

Census take_census(const State& state, const Parameters& parameters, const Workers& workers) {
  Census nobody = census_of_nobody(parameters, state.schema);
  const Taxonomy& taxonomy = state.taxonomy;
  for (const Taxon& taxon : taxonomy.taxa) {
    if (taxon.end != 0 || !nobody.creature_species) continue;
    nobody.creature_species->push_back(
        {{.name = taxonomy.name_of(taxon.number), .traits = nobody.kinds[taxon.kind].traits},
         taxon,
         taxonomy.name_of(taxon.parent),
         taxonomy.diet_of(taxon.number, nobody.species.size())});
  }
  Census census = nobody;
  census.tick = state.tick;
  census.flows = state.accounts.ledger;
  for (std::size_t row = 0; Population& species : census.species)
    species.vitals = state.accounts.species[row++];
  for (std::size_t row = 0; Population& kind : census.kinds)
    kind.vitals = state.accounts.kinds[row++];
  for (Balance& balance : census.books) {
    balance.opening = state.opening[std::to_underlying(balance.book)];
    balance.net_flow = state.accounts.ledger.net(balance.book, census.flow_names);
  }
  for (std::size_t row = 0;
       std::vector<Lineage>& lineages : lineages_of(state.phylogeny, census.kinds.size())) {
    census.kinds[row++].lineages = std::move(lineages);
  }
  std::mutex adding;
  workers.each(state.bands.size(), [&](int band) {
    Census count = count_band(state, parameters, state.bands[band], nobody);
    const std::scoped_lock lock(adding);
    add_band(std::move(count), census);
  });
  if (census.creature_species)
    std::erase_if(*census.creature_species,
                  [](const Population& species) { return species.living == 0; });
  return census;
}

}  // namespace hollow
