#include "hollow/lab/benches/plant_bench.hpp"

#include <cmath>
#include <format>

#include "hollow/core/error.hpp"
#include "hollow/core/text.hpp"

namespace hollow {

std::optional<double> PlantBench::ceiling() const {
  if (!runaway) return ceiling_of(offer, rates);
  if (rates.upkeep == 0) return std::nullopt;
  // A gram that earns less than it costs dwindles, and one that earns just that stays as it is.
  // Otherwise only water caps the income.
  constexpr double kRounding = 1e-12;
  const double profit = *runaway * offer.light.units() - rates.upkeep;
  if (profit < -kRounding) return 0;
  if (profit < kRounding) return ceiling_of(offer, {share_at(mass), rates.thirst, rates.upkeep});
  return rates.thirst > 0 ? std::optional(offer.water.units() / rates.thirst / rates.upkeep)
                          : std::nullopt;
}

PlantRecord run_bench(const PlantBench& bench) {
  constexpr std::int64_t kMostRows = 100'000;
  if (bench.ticks / bench.every > kMostRows) {
    throw InputError(std::format("that would print {} rows, past the limit of {}; raise --every",
                                 bench.ticks / bench.every, kMostRows));
  }
  const std::vector<double> costs = bench.form.costs();
  PlantTick now{.share = bench.share_at(bench.mass), .mass = bench.mass};
  PlantRecord record{.forms = {now}};
  while (now.tick < bench.ticks) {
    const Budget budget = bench.budget_at(now.mass);
    now = {now.tick + 1, bench.share_at(now.mass), budget, now.mass + budget.grown()};
    if (now.mass.quanta >= kMostQuanta) {
      throw InputError(std::format(
          "by tick {} the plant passes {} g, the most that a cell holds; use fewer --ticks",
          now.tick, number_text(now.mass.units())));
    }
    if (now.tick <= 4 || now.tick % bench.every == 0 || now.tick == bench.ticks)
      record.rows.push_back(now);
    if (!record.stall && std::abs(budget.grown().units()) < bench.settle) record.stall = now;
    if (!record.share_passed && now.share > 1) record.share_passed = now.tick;
    if (generation_at(costs, now.mass.units()) !=
        generation_at(costs, record.forms.back().mass.units()))
      record.forms.push_back(now);
  }
  return record;
}

}  // namespace hollow
