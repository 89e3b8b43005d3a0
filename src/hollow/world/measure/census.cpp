#include "hollow/world/measure/census.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <limits>
#include <mutex>
#include <utility>

#include "hollow/core/error.hpp"
#include "hollow/plants/genes.hpp"

namespace hollow {
namespace {

struct Heads {
  std::int64_t living = 0;
  std::int64_t seeds = 0;
  Total energy = 0;
  Traits traits;
};

/// Adds amounts to a book's closing stock, and returns their sum.
template <class Amounts>
Total count_into(Census& census, const Amounts& amounts) {
  Total sum = 0;
  double lowest = 0;
  for (const auto amount : amounts) {
    sum += amount.total();
    if (amount.quanta < 0) lowest = std::min(lowest, amount.quanta);
  }
  Balance& balance = census.books[static_cast<int>(book_of(typename Amounts::value_type{}))];
  balance.closing += sum;
  balance.lowest = std::min(balance.lowest, lowest);
  return sum;
}

/// The count of one band. `species` is by mark, so its first row is empty.
struct BandCount {
  Census census;
  std::vector<Heads> species;
  std::vector<Heads> kinds;
};

BandCount count_band(const State& state, const Parameters& parameters, const Band& band) {
  BandCount count{{},
                  std::vector<Heads>(parameters.plants.species.size() + 1),
                  std::vector<Heads>(parameters.kinds.size())};
  Census& census = count.census;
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
  census.burning = std::ranges::count(ground.scorch.in(band), kAlight);
  for (const Terrain terrain : {Terrain::rock, Terrain::water, Terrain::soil}) {
    census.ground[std::to_underlying(terrain)] =
        std::ranges::count(ground.terrain.in(band), terrain);
  }

  Total borrowed = 0;
  each_marked(stand.seed_species, band,
              [&](Cell cell) { ++count.species[stand.seed_species[cell]].seeds; });
  each_marked(stand.species, band, [&](Cell cell) {
    Heads& heads = count.species[stand.species[cell]];
    ++heads.living;
    heads.energy += stand.mass[cell].total();
    for (int trait = 0; trait < std::ssize(kPlantTraits); ++trait)
      heads.traits[trait].add(PlantGenes{stand.genes[cell]}.trait(trait));
    borrowed += parameters.plants.minerals_in(stand.mass[cell]).total();
  });
  census.books[std::to_underlying(Book::minerals)].closing += borrowed;
  for (int index = 0; index < herd.size(); ++index) {
    Heads& heads = count.kinds[herd.kind[index]];
    ++heads.living;
    heads.energy += (herd.mass[index] + herd.store[index]).total();
    const std::array<double, kCreatureTraits.size()> values = {
        static_cast<double>(herd.generation[index]),
        herd.mass[index].units(),
        static_cast<double>(herd.sight[index]),
        herd.top_speed[index] / double{1 << kSpeedBits},
        herd.breeds_at[index].units(),
        herd.gift[index].units(),
        static_cast<double>(herd.hue[index])};
    for (std::size_t trait = 0; trait < values.size(); ++trait)
      heads.traits[trait].add(values[trait]);
  }
  return count;
}

void add_band(const BandCount& count, Census& whole) {
  const auto add_heads = [](std::span<const Heads> heads, std::vector<Population>& populations) {
    for (std::size_t row = 0; row < populations.size(); ++row) {
      populations[row].living += heads[row].living;
      populations[row].seeds += heads[row].seeds;
      populations[row].energy += heads[row].energy;
      for (std::size_t trait = 0; trait < kCreatureTraits.size(); ++trait)
        populations[row].traits[trait] += heads[row].traits[trait];
    }
  };
  add_heads(std::span(count.species).subspan(1), whole.species);
  add_heads(count.kinds, whole.kinds);
  const Census& part = count.census;
  std::ranges::transform(whole.ground, part.ground, whole.ground.begin(), std::plus{});
  whole.burning += part.burning;
  whole.free_minerals += part.free_minerals;
  whole.litter += part.litter;
  for (std::size_t book = 0; book < kBooks.size(); ++book) {
    whole.books[book].closing += part.books[book].closing;
    whole.books[book].lowest = std::min(whole.books[book].lowest, part.books[book].lowest);
  }
}

template <class Row>
std::vector<Population> populations_of(const std::vector<Row>& rows,
                                       const std::vector<VitalCounts>& all_vitals) {
  std::vector<Population> populations(rows.size());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    populations[row].name = rows[row].name;
    populations[row].vitals = all_vitals[row];
  }
  return populations;
}

}  // namespace

Moments& Moments::operator+=(const Moments& other) {
  count_ += other.count_;
  sum_ += other.sum_;
  squares_ += other.squares_;
  return *this;
}

double Moments::mean() const {
  return count_ > 0 ? static_cast<double>(sum_) / static_cast<double>(count_) / 65536
                    : std::numeric_limits<double>::quiet_NaN();
}

double Moments::deviation() const {
  if (count_ == 0) return mean();
  // The squares about a whole number near the mean are exact, where those about zero would cancel.
  const Total centre = sum_ / count_;
  const auto left = static_cast<double>(sum_ - centre * count_);
  const auto count = static_cast<double>(count_);
  const auto squares = static_cast<double>(squares_ - 2 * centre * sum_ + centre * centre * count_);
  return std::sqrt(std::max(0.0, squares - left * left / count) / count) / 65536;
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
  return {
      .species = populations_of(parameters.plants.species,
                                std::vector<VitalCounts>(parameters.plants.species.size())),
      .kinds = populations_of(parameters.kinds, std::vector<VitalCounts>(parameters.kinds.size()))};
}

Census take_census(const State& state, const Parameters& parameters, const Workers& workers) {
  Census census;
  census.tick = state.tick;
  census.flows = state.accounts.ledger;
  census.species = populations_of(parameters.plants.species, state.accounts.species);
  census.kinds = populations_of(parameters.kinds, state.accounts.kinds);
  for (Balance& balance : census.books) {
    balance.opening = state.opening[std::to_underlying(balance.book)];
    balance.net_flow = state.accounts.ledger.net(balance.book);
  }
  for (std::size_t row = 0;
       std::vector<Lineage>& lineages : lineages_of(state.phylogeny, census.kinds.size())) {
    census.kinds[row++].lineages = std::move(lineages);
  }
  std::mutex adding;
  workers.each(state.bands.size(), [&](int band) {
    const BandCount count = count_band(state, parameters, state.bands[band]);
    const std::scoped_lock lock(adding);
    add_band(count, census);
  });
  return census;
}

}  // namespace hollow
