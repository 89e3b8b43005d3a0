#include "hollow/lab/sweep/sweep_run.hpp"

#include <algorithm>
#include <limits>

#include "hollow/core/error.hpp"
#include "hollow/io/packing.hpp"
#include "hollow/lab/audited.hpp"
#include "hollow/lab/runs/summary.hpp"
#include "hollow/lab/trial.hpp"

namespace hollow {
namespace {

constexpr double kNoValue = std::numeric_limits<double>::quiet_NaN();

/// What is known of a run at its end.
struct Ending {
  Census census;
  /// By kind, over the rows of the census.
  std::vector<double> mean_living;
  std::optional<std::vector<KindTrial>> trials;
};

double gain_over(const std::vector<KindTrial>& trials, const std::string& kind, Treatment other) {
  const auto found = std::ranges::find(trials, kind, &KindTrial::name);
  if (found == trials.end() || found->intake.at(other).mean == 0) return kNoValue;
  return found->intake.at(Treatment::evolved).mean / found->intake.at(other).mean;
}

std::vector<Finding> findings_in(const Ending& ending) {
  std::vector<Finding> findings;
  const auto each = [&](const std::vector<Population>& rows, std::string_view measure, int decimals,
                        const auto& value_of) {
    for (const Population& row : rows)
      findings.push_back(
          {measure, row.name, {static_cast<double>(std::invoke(value_of, row)), decimals}});
  };
  const std::vector<Population>& kinds = ending.census.kinds;
  each(kinds, "creatures", 0, &Population::living);
  each(kinds, "mean_creatures", 2,
       [&](const Population& kind) { return ending.mean_living[&kind - kinds.data()]; });
  each(kinds, "survived", 0, [](const Population& kind) {
    return kind.vitals.births > 0 ? static_cast<double>(kind.living > 0) : kNoValue;
  });
  each(kinds, "extinct_at", 0, [](const Population& kind) {
    const std::optional<std::int64_t> tick = kind.extinct_at();
    return tick ? static_cast<double>(*tick) : kNoValue;
  });
  for (const std::string_view name : trait_names(kinds)) {
    if (name == "hue") continue;
    each(kinds, name, 4, [&](const Population& kind) {
      return kind.trait(name) != nullptr ? kind.trait(name)->mean() : kNoValue;
    });
  }
  each(kinds, "diversity", 2, &Population::diversity);
  if (const auto& trials = ending.trials) {
    each(kinds, "gain_over_blinded", 4,
         [&](const Population& kind) { return gain_over(*trials, kind.name, Treatment::blinded); });
    each(kinds, "gain_over_founders", 4, [&](const Population& kind) {
      return gain_over(*trials, kind.name, Treatment::founders);
    });
    each(kinds, "gain_over_rule", 4,
         [&](const Population& kind) { return gain_over(*trials, kind.name, Treatment::rule); });
  }
  each(ending.census.species, "plants", 0, &Population::living);
  each(ending.census.species, "plant_mass", 2,
       [](const Population& species) { return units_of(species.energy); });
  findings.push_back({"cover", "", {ending.census.cover(), 4}});
  if (const auto& species = ending.census.creature_species) {
    const auto hunts = [](const CreatureSpecies& one) { return one.diet.back() > 0.5; };
    findings.push_back({"species", "", {static_cast<double>(species->size()), 0}});
    findings.push_back(
        {"hunting_species", "", {static_cast<double>(std::ranges::count_if(*species, hunts)), 0}});
  }
  return findings;
}

/// False if it was stopped.
bool carry_out(const Sweep& sweep, int threads, const std::function<bool()>& go_on,
               RunRecord& record) {
  const Stopwatch founding;
  World world = sweep.found(record.run, {.threads = threads});
  record.simulation_seconds = founding.seconds();
  Ending ending{.mean_living = std::vector<double>(world.parameters().kinds.size())};
  double rows = 0;
  const auto count = [&](const Census& census) {
    record.tick = census.tick;
    record.census += census_row(census, world.parameters());
    for (std::size_t kind = 0; kind < census.kinds.size(); ++kind)
      ending.mean_living[kind] += static_cast<double>(census.kinds[kind].living);
    ++rows;
  };
  count(world.census());
  try {
    step_audited(world, world.parameters().last_tick() - world.tick(), count, go_on);
  } catch (const AuditError&) {
    count(world.census());
    throw;
  } catch (...) {
    record.tick = world.tick();
    throw;
  }
  if (world.tick() < world.parameters().last_tick()) return false;
  ending.census = world.census();
  ending.census.audit();
  if (record.tick != world.tick()) count(ending.census);
  for (double& sum : ending.mean_living) sum /= rows;

  const Stopwatch trying;
  if (sweep.file().trial) ending.trials = run_trial(world, {}, 2, {.living = false});
  record.simulation_seconds +=
      std::ranges::fold_left(world.phase_seconds(), trying.seconds(), std::plus{});
  for (const Finding& finding : findings_in(ending)) record.findings.push_back(finding.value.value);
  record.digest = world.digest();
  return true;
}

}  // namespace

std::vector<Finding> findings_of(const Sweep& sweep) {
  Ending ending{census_of_nobody(sweep.parameters()),
                std::vector<double>(sweep.parameters().kinds.size())};
  if (sweep.file().trial) ending.trials.emplace();
  return findings_in(ending);
}

std::optional<RunRecord> run_one(const Sweep& sweep, std::int64_t run, int threads,
                                 const std::function<bool()>& go_on) {
  RunRecord record{.run = run};
  try {
    if (!carry_out(sweep, threads, go_on, record)) return std::nullopt;
  } catch (const AuditError& error) {
    record.error = std::string("the audit failed: ") + error.what();
    record.audit_failed = true;
  } catch (const std::bad_alloc&) {
    record.error = "the machine ran out of memory";
  } catch (const std::exception& error) {
    record.error = error.what();
  }
  return record;
}

std::string RunRecord::packed() const {
  std::string fields;
  Json::to_msgpack(
      Json::array({run, error, audit_failed, tick, digest, findings, simulation_seconds, model}),
      fields);
  const std::array<std::uint64_t, 2> sizes = {fields.size(), census.size()};
  std::string bytes;
  pack(
      std::array{Bytes(std::as_bytes(std::span(sizes))), std::as_bytes(std::span(fields)),
                 std::as_bytes(std::span(census))},
      Workers(), [&](std::string_view piece) { bytes += piece; }, Squeeze::hasty);
  return bytes;
}

RunRecord RunRecord::unpacked(std::string_view bytes) {
  Unpacker content(bytes);
  std::array<std::uint64_t, 2> sizes{};
  content.read(std::as_writable_bytes(std::span(sizes)));
  content.expect(sizes[0] + sizes[1]);
  std::string text(sizes[0], '\0');
  std::string census(sizes[1], '\0');
  content.read(std::as_writable_bytes(std::span(text)));
  content.read(std::as_writable_bytes(std::span(census)));
  const Json fields = Json::from_msgpack(text);
  return {fields.at(0), fields.at(1), fields.at(2), fields.at(3), fields.at(4), fields.at(5),
          std::move(census), fields.at(6),
          // Format 1 went with model 2.
          content.format() == 1 ? 2 : fields.at(7).get<int>()};
}

}  // namespace hollow
