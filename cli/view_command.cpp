
#include <cstdio>
#include <cstdlib>
#include <format>
#include <print>
#include <system_error>

#include "commands.hpp"
#include "hollow/core/error.hpp"
#include "hollow/lab/replay/folder_archive.hpp"
#include "hollow/lab/runs/opening.hpp"
#include "hollow/lab/runs/pages.hpp"
#include "hollow/platform/process.hpp"
#include "signals.hpp"
#include "viewer/player_loop.hpp"
#include "viewer/viewer.hpp"

namespace hollow::cli {
namespace {

/// Slow enough to follow one creature by eye.
constexpr double kFirstSpeed = 10;

/// Opens the address through a page that only its owner can read, since every user of the machine
/// can see a command's arguments.
class BrowserStart {
 public:
  explicit BrowserStart(const std::string& address) {
    try {
      std::string name = (std::filesystem::temp_directory_path() / "hollow-XXXXXX").string();
      if (mkdtemp(name.data()) == nullptr) throw std::system_error(errno, std::generic_category());
      folder_ = name;
      write_file(
          folder_ / "valley.html",
          std::format(
              R"(<!doctype html><meta http-equiv="refresh" content="0;url={0}"><a href="{0}">The valley</a>)",
              address));
      Process({"xdg-open", (folder_ / "valley.html").string()}).let_go();
    } catch (const std::system_error&) {
      tell("found no way to start a browser; open that address in yours");
    }
  }
  BrowserStart(const BrowserStart&) = delete;
  BrowserStart& operator=(const BrowserStart&) = delete;
  ~BrowserStart() {
    std::error_code left_behind;
    std::filesystem::remove_all(folder_, left_behind);
  }

 private:
  Path folder_;
};

World world_to_view(const RunCommand& valley, bool folder, bool saved, Compute compute) {
  if (folder) return open_record(valley.source, compute, tell);
  if (saved) return open_world(valley.source, compute, tell);
  Scenario scenario = load_scenario(valley.source, changes_of(valley));
  std::ranges::for_each(scenario.notices, tell);
  // Whoever made them, they now come with the scenario.
  for (Event& event : scenario.events) event.by = Author::scenario;
  return World(std::move(scenario), compute);
}

std::unique_ptr<Archive> folder_for(const std::string& name, const Scenario& scenario) {
  return std::make_unique<FolderArchive>(
      std::format("{}-seed{}", name, scenario.parameters.world.seed), std::nullopt, tell);
}

}  // namespace

Status view(const ViewCommand& command) {
  if (!has_pages()) throw std::runtime_error(std::format("there is no viewer, since {}", kNoPages));
  const RunCommand& valley = command.valley;
  const Compute compute{valley.threads, Simd::named(valley.simd)};
  auto server = std::make_unique<viewer::Server>(
      number_of<int>("--port", command.port, 0, 65535).value_or(0));

  std::error_code other;
  const bool folder =
      !is_built_in(valley.source) && std::filesystem::is_directory(valley.source, other);
  const bool saved = folder || ending_of(valley.source) == ".hollow";
  const std::vector<Override> changes = changes_of(valley);
  World world = world_to_view(valley, folder, saved, compute);
  const std::vector<Event> events =
      events_for(world, std::span(changes).first(saved ? changes.size() : 0));
  const Path name =
      folder ? std::filesystem::canonical(valley.source).filename() : Path(valley.source).stem();
  std::unique_ptr<Archive> archive =
      folder ? std::make_unique<FolderArchive>(name.string() + "-branch", valley.source, tell)
             : folder_for(name.string(), world.scenario());
  viewer::Viewer viewer(std::move(world), name.string(), std::move(archive), folder_for,
                        saved || command.paused ? 0 : kFirstSpeed, compute, tell);
  if (!events.empty()) viewer.player().timeline().intervene(events);

  stop_on_signals();
  const std::string address = server->address();
  std::println("The valley is at {}\nCtrl-C saves it and quits.", address);
  static_cast<void>(std::fflush(stdout));
  std::optional<BrowserStart> browser;
  if (!command.no_open) browser.emplace(address);
  viewer::PlayerLoop loop(viewer.player());
  server->start([&](const viewer::Request& request) {
    const auto answer = [&] { return viewer.answer(request); };
    return viewer::Viewer::needs_player(request) ? loop.hold(answer) : answer();
  });
  loop.run(stop_wanted);
  server.reset();
  viewer.player().timeline().keep();
  return kDone;
}

}  // namespace hollow::cli
