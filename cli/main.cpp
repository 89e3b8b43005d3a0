#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <cstdio>
#include <functional>
#include <span>

#include "commands.hpp"
#include "hollow/core/error.hpp"
#include "hollow/core/version.hpp"

namespace hollow::cli {

void tell(const std::string& message) {
  static_cast<void>(std::fputs(("hollow: " + message + "\n").c_str(), stderr));
}

namespace {

/// Adds a subcommand whose options fill a Command, and which leaves its status in `status`.
template <class Command>
std::pair<CLI::App*, Command*> add_command(CLI::App& app, const char* name, const char* purpose,
                                           Status (*carry_out)(const Command&), Status& status) {
  auto command = std::make_shared<Command>();
  CLI::App* sub = app.add_subcommand(name, purpose);
  sub->callback([=, &status] { status = carry_out(*command); });
  return {sub, command.get()};
}

CLI::Option* add_changes(CLI::App& sub, std::vector<std::string>& changes) {
  return sub.add_option("--set", changes, "Change a key of the scenario; may be repeated")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
}

void add_run_options(CLI::App& sub, RunCommand& command) {
  sub.add_option("--seed", command.seed, "The seed of every chance event")->type_name("N");
  auto* years = sub.add_option("--years", command.years, "How long to run")->type_name("Y");
  sub.add_option("--ticks", command.ticks, "How long to run")->type_name("T")->excludes(years);
  sub.add_option("--threads", command.threads, "Default: as many as the valley can use")
      ->type_name("N")
      ->check(CLI::Range(1, kMostThreads).description(""));
  sub.add_option("--simd", command.simd, "auto, avx512, avx2, sse4, neon or scalar")
      ->type_name("TARGET");
  add_changes(sub, command.changes);
  sub.add_option("--fault", command.fault, "Run a mistake: greedy, unpaid or blind")
      ->type_name("NAME");
  sub.add_option("--out", command.out, "The run's folder. Default: a new one under runs/")
      ->type_name("DIR");
  sub.add_flag("--json", command.json, "Print the summary as JSON");
}

void add_runs(CLI::App& app, Status& status) {
  const auto [first, fresh] =
      add_command(app, "run", "Run a valley and record it in a folder", run, status);
  first->add_option("SCENARIO", fresh->source, "A TOML file or a built-in name. Default: valley")
      ->type_name("");
  add_run_options(*first, *fresh);

  const auto [again, saved] =
      add_command(app, "resume", "Finish a run, take it further, or branch it", resume, status);
  again->add_option("FROM", saved->source, "A run's folder or a snapshot")
      ->type_name("")
      ->required();
  add_run_options(*again, *saved);
}

void add_scenario(CLI::App& app, Status& status) {
  const auto [sub, command] = add_command(
      app, "scenario", "Print a whole scenario, or list the built-in ones", print_scenario, status);
  auto* name =
      sub->add_option("NAME", command->name, "A built-in name or a TOML file")->type_name("");
  add_changes(*sub, command->changes)->needs(name);
  sub->add_flag("--reference", command->reference, "Print every key with its range, as Markdown");
}

Status dispatch(std::span<char*> arguments) {
  CLI::App app("The Hollow: an ecosystem simulator whose books close", "hollow");
  app.set_version_flag("--version",
                       fmt::format("hollow {}, model {}", release_name(), kModelVersion));
  app.require_subcommand(0, 1);
  Status status = kDone;
  add_runs(app, status);
  add_scenario(app, status);
  try {
    app.parse(static_cast<int>(arguments.size()), arguments.data());
  } catch (const CLI::Success& request) {
    app.exit(request);
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{}; see --help", error.what()));
  }
  if (arguments.size() < 2) fmt::print("{}", app.help());
  if (std::fflush(stdout) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
  return status;
}

Status report(std::span<char*> arguments, Status status, const std::string& message) {
  tell(message);
  if (std::ranges::find(arguments, std::string_view("--json")) != arguments.end()) {
    const Json failure = {{"error", message}, {"status", status}};
    std::puts(failure.dump(2, ' ', false, Json::error_handler_t::replace).c_str());
  }
  return status;
}

}  // namespace
}  // namespace hollow::cli

// NOLINTNEXTLINE(bugprone-exception-escape): only reporting an error can still throw
int main(int count, char** values) {
  using namespace hollow::cli;
  const std::span arguments(values, count);
  // A file past the size limit is then an error to report, like a full disk.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  try {
    return dispatch(arguments);
  } catch (const hollow::InputError& error) {
    return report(arguments, kBadInput, error.what());
  } catch (const hollow::AuditError& error) {
    return report(arguments, kAuditFailed, fmt::format("the audit failed: {}", error.what()));
  } catch (const std::bad_alloc&) {
    return report(arguments, kFailed, "the machine has run out of memory");
  } catch (const std::exception& error) {
    return report(arguments, kFailed, error.what());
  }
}
