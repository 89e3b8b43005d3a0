
#include <algorithm>
#include <format>
#include <print>

#include "commands.hpp"
#include "counted.hpp"
#include "hollow/core/error.hpp"
#include "hollow/lab/runs/pages.hpp"
#include "hollow/lab/sweep/sweep_tables.hpp"
#include "hollow/lab/sweep_folder.hpp"
#include "progress.hpp"
#include "signals.hpp"

namespace hollow::cli {
namespace {

/// "7" or "100-199".
std::optional<RunRange> range_of(const Typed& typed) {
  if (!typed) return std::nullopt;
  const std::size_t dash = typed->find('-', 1);
  RunRange range{};
  read_into(&range.first, "--only", typed->substr(0, dash), between(0, kMostRuns));
  read_into(&range.last, "the end of --only", typed->substr(dash + 1),
            between(static_cast<double>(range.first), 2 * kMostRuns));
  return range;
}

}  // namespace

Status sweep(const SweepCommand& command) {
  const Stopwatch watch;
  const int jobs = number_of<int>("--jobs", command.jobs, 1, kMostThreads).value_or(0);
  const std::optional<RunRange> only = range_of(command.only);
  if (command.out.empty() && !command.check)
    throw InputError("the sweep needs a folder; add --out DIR");
  const Sweep plan = Sweep::load(command.file);
  std::ranges::for_each(plan.notices(), tell);
  if (command.check) {
    plan.check_keys_act();
    if (command.json) return print_json({{"runs", plan.runs()}});
    std::println("{}, numbered 0 to {}", counted(plan.runs(), "run"), plan.runs() - 1);
    return kDone;
  }

  stop_on_signals();
  const Path out = command.out;
  SweepFolder folder(plan, out, only);
  const std::int64_t missing = std::ssize(folder.missing());
  Progress progress;
  const bool finished = folder.run_missing(jobs, [&](std::int64_t done) {
    progress.show(done, missing,
                  [&] { return std::format("{} of {}", done, counted(missing, "run")); });
    return !stop_wanted();
  });
  progress.clear();
  if (!finished)
    throw std::runtime_error(
        "stopped; the finished runs are saved, and the same command does the rest");

  Json summary = folder.collect();
  summary["seconds"] = watch.seconds();
  for (const Json& failure : summary["failures"])
    tell(std::format("run {} failed: {}", failure["run"].dump(),
                     failure["error"].get<std::string>()));
  if (command.json) {
    print_json(summary);
  } else {
    std::println("Ran {} of {} in {}; {} failed.", summary["ran"].dump(),
                 counted(plan.runs(), "run"), duration_text(watch.seconds()),
                 summary["failed"].dump());
    if (only) {
      std::println("Once all are done, the same command without --only writes the tables.");
    } else {
      std::println("  results  {}\n  census   {}", (out / kResultsFile).string(),
                   (out / kCensusFile).string());
      std::println("  report   {}", has_pages() ? (out / kReportFile).string()
                                                : std::format("none, since {}", kNoPages));
    }
  }
  if (summary["failed"] == 0) return kDone;
  return summary["audit_failed"] ? kAuditFailed : kFailed;
}

}  // namespace hollow::cli
