
#include <CLI/CLI.hpp>
#include <csignal>
#include <cstdio>
#include <format>
#include <functional>
#include <print>
#include <span>

#include "commands.hpp"
#include "hollow/core/error.hpp"
#include "hollow/core/version.hpp"

namespace hollow::cli {

void tell(const std::string& message) {
  static_cast<void>(std::fputs(("hollow: " + message + "\n").c_str(), stderr));
}

Status print_json(const Json& result) {
  std::println("{}", json_text(result, 2));
  return kDone;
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

void add_valley_options(CLI::App& sub, RunCommand& command) {
  sub.add_option("--seed", command.seed, "The seed of every chance event")->type_name("N");
  sub.add_option("--threads", command.threads, "Default: as many as the valley can use")
      ->type_name("N")
      ->check(CLI::Range(1, kMostThreads).description(""));
  sub.add_option("--simd", command.simd, "auto, avx512, avx2, sse4, neon or scalar")
      ->type_name("TARGET");
  add_changes(sub, command.changes);
  sub.add_option("--fault", command.fault, "Run a mistake: greedy, unpaid or blind")
      ->type_name("NAME");
}

void add_run_options(CLI::App& sub, RunCommand& command) {
  auto* years = sub.add_option("--years", command.years, "How long to run")->type_name("Y");
  sub.add_option("--ticks", command.ticks, "How long to run")->type_name("T")->excludes(years);
  add_valley_options(sub, command);
  sub.add_option("--out", command.out, "The run's folder. Default: a new one under runs/")
      ->type_name("DIR");
  sub.add_flag("--json", command.json, "Print the summary as JSON");
}

void add_view(CLI::App& app, Status& status) {
  const auto [sub, command] =
      add_command(app, "view", "Watch a valley in the browser", view, status);
  sub->add_option("FROM", command->valley.source,
                  "A scenario, a .hollow snapshot or a run's folder. Default: valley")
      ->type_name("");
  sub->add_option("--port", command->port, "Default: any that is free")->type_name("N");
  sub->add_flag("--no-open", command->no_open, "Do not start a browser");
  sub->add_flag("--paused", command->paused, "Wait at the first tick");
  add_valley_options(*sub, command->valley);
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

struct TypedOption {
  const char* name;
  const char* shape;
  Typed& target;
  const char* help;
};

void add_typed(CLI::App& sub, std::initializer_list<TypedOption> options) {
  for (const TypedOption& option : options)
    sub.add_option(option.name, option.target, option.help)->type_name(option.shape);
}

void add_mode(CLI::App& sub, std::string& mode, const std::vector<std::string>& modes) {
  sub.add_option("--mode", mode, "Default: " + mode)->type_name("")->check(CLI::IsMember(modes));
}

void add_plant(CLI::App& app, Status& status) {
  const auto [sub, command] =
      add_command(app, "plant", "Run one plant's budget, to check by hand", plant, status);
  add_mode(*sub, command->mode, {"budget", "form", "runaway"});
  add_typed(
      *sub,
      {
          {"--light", "L", command->light, "Light that lands each tick. Default: 12"},
          {"--water", "W", command->water, "Water that the cell offers each tick. Default: 2.5"},
          {"--catch", "C", command->crown, "The crown's share of the light. Default: 0.25"},
          {"--thirst", "T", command->thirst, "Water drawn for each unit caught. Default: 0.6"},
          {"--upkeep", "U", command->upkeep, "What each gram costs a tick. Default: 0.02"},
          {"--mass", "G", command->mass, "Grams at tick 0. Default: 1"},
          {"--ticks", "N", command->ticks, "How long to run. Default: 100"},
          {"--every", "N", command->every, "Ticks between rows. Default: 10"},
          {"--settle", "G", command->settle, "A change under this is the stall. Default: 0.01"},
          {"--share", "S", command->share,
           "In runaway, the share for each gram (0.05); else as --catch"},
          {"--grammar", "RULE", command->grammar, "What replaces each F. Default: F[+F]F[-F]F"},
          {"--turn", "DEGREES", command->turn, "The turn at each + or -. Default: 45"},
          {"--segment-mass", "G", command->segment_mass, "What a segment costs. Default: 1"},
          {"--generations", "N", command->generations,
           "The highest drawn. Default: 6, or 4 with --grammar"},
          {"--species", "NAME", command->species, "Start from this species' rates, seed and form"},
          {"--shot", "FILE.png", command->shot, "Draw the generations, or income and upkeep"},
      });
  sub->add_option("--scenario", command->scenario, "Where --species is found. Default: valley")
      ->type_name("SCENARIO")
      ->needs("--species");
  sub->add_flag("--json", command->json, "Print the result as JSON");
}

void add_eyes(CLI::App& app, Status& status) {
  const auto [sub, command] =
      add_command(app, "eyes", "Cast one creature's rays, to check by hand", eyes, status);
  add_mode(*sub, command->mode, {"step", "codes", "fan", "map", "blind", "draw"});
  add_typed(
      *sub,
      {
          {"--map", "FILE", command->map,
           "A text map. Default: the small valley and its creatures"},
          {"--from", "SNAPSHOT", command->from, "A snapshot or a run's folder"},
          {"--at", "X,Y", command->at, "The looker's cell. Default: 8,2 in the small valley"},
          {"--id", "N", command->id, "Look through the eyes of this creature of the snapshot"},
          {"--face", "DEGREES", command->face, "Clockwise from east. Default: 0"},
          {"--sight", "CELLS", command->sight, "The length of a ray. Default: the looker's own"},
          {"--eye", "N", command->eye, "The ray to step along, 0 to 8. Default: 4"},
          {"--shot", "FILE.png", command->shot, "Draw the fan. Default in draw mode: eyes.png"},
          {"--scale", "N", command->scale, "A cell is 16 times this many pixels. Default: 1"},
      });
  sub->get_option("--map")->excludes("--from");
  sub->get_option("--id")->excludes("--at")->needs("--from");
  sub->add_option("--creature", command->creatures, "Add a creature on a cell; may be repeated")
      ->type_name("X,Y")
      ->allow_extra_args(false);
  sub->add_flag("--json", command->json, "Print the result as JSON");
}

void add_render(CLI::App& app, Status& status) {
  const auto [sub, command] = add_command(app, "render", "Draw a saved valley, or film its history",
                                          render_snapshot, status);
  sub->add_option("FROM", command->source, "A snapshot or a run's folder")
      ->type_name("")
      ->required();
  sub->add_option("--to", command->to, "A .png picture, or a .gif or .mp4 time-lapse")
      ->type_name("FILE")
      ->required();
  sub->add_option("--layer", command->layer, "valley, moisture, minerals, mass or scent")
      ->type_name("NAME");
  add_typed(*sub, {
                      {"--scale", "N", command->scale,
                       "A cell is 16 times this many pixels. Default: to fit a screen"},
                      {"--region", "X,Y,W,H", command->region, "The cells to draw. Default: all"},
                      {"--first", "TICK", command->first, "Where a time-lapse starts. Default: 0"},
                      {"--last", "TICK", command->last, "Where it ends. Default: the saved tick"},
                      {"--frames", "N", command->frames, "How many frames it has. Default: 240"},
                      {"--fps", "N", command->fps, "Frames a second. Default: 24"},
                  });
  sub->add_flag("--json", command->json, "Print the picture's size and digest as JSON");
}

void add_trial(CLI::App& app, Status& status) {
  const auto [sub, command] = add_command(
      app, "trial", "Test evolved brains against blinded, random and rule ones", trial, status);
  sub->add_option("FROM", command->source, "A snapshot or a run's folder")
      ->type_name("")
      ->required();
  add_typed(
      *sub,
      {
          {"--against", "FROM", command->against, "Also try the brains of another run"},
          {"--without", "SENSES", command->without,
           "Also try them with these senses knocked out, as in looks,calls"},
          {"--share", "S", command->share, "The share of each kind that is tested. Default: 0.05"},
          {"--ticks", "T", command->ticks, "How long each is measured. Default: 600"},
          {"--replicates", "N", command->replicates,
           "How many samples are drawn; none shares a creature. Default: 2"},
          {"--threads", "N", command->threads, "Default: as many as the valley can use"},
      });
  sub->add_flag("--json", command->json, "Print the result as JSON");
}

void add_sweep(CLI::App& app, Status& status) {
  const auto [sub, command] =
      add_command(app, "sweep", "Run many valleys, and tabulate and plot them", sweep, status);
  sub->add_option("SWEEP", command->file, "A sweep's TOML file")->type_name("")->required();
  sub->add_option("--out", command->out, "Its folder; give it again to do what is missing")
      ->type_name("DIR");
  add_typed(*sub, {
                      {"--jobs", "N", command->jobs,
                       "Runs at once. Default: as the cores and memory allow"},
                      {"--only", "K", command->only, "Do only run K, or runs K-L, counted from 0"},
                  });
  sub->add_flag("--check", command->check, "Check every setting and count the runs, but run none");
  sub->add_flag("--json", command->json, "Print a summary as JSON");
}

Status dispatch(std::span<char*> arguments) {
  CLI::App app("The Hollow: an ecosystem simulator whose books close", "hollow");
  app.set_version_flag("--version",
                       std::format("hollow {}, model {}", release_name(), kModelVersion));
  app.require_subcommand(0, 1);
  Status status = kDone;
  add_runs(app, status);
  add_view(app, status);
  add_scenario(app, status);
  add_plant(app, status);
  add_eyes(app, status);
  add_render(app, status);
  add_trial(app, status);
  add_sweep(app, status);
  try {
    app.parse(static_cast<int>(arguments.size()), arguments.data());
  } catch (const CLI::Success& request) {
    app.exit(request);
  } catch (const CLI::ParseError& error) {
    throw InputError(std::format("{}; see --help", error.what()));
  }
  if (arguments.size() < 2) std::print("{}", app.help());
  if (std::fflush(stdout) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
  return status;
}

Status report(std::span<char*> arguments, Status status, const std::string& message) {
  tell(message);
  if (std::ranges::contains(arguments, std::string_view("--json"))) {
    print_json({{"error", message}, {"status", status}});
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
    return report(arguments, kAuditFailed, std::format("the audit failed: {}", error.what()));
  } catch (const std::bad_alloc&) {
    return report(arguments, kFailed, "the machine has run out of memory");
  } catch (const std::exception& error) {
    return report(arguments, kFailed, error.what());
  }
}
