
#include <cstdio>
#include <format>
#include <print>
#include <system_error>

#include "commands.hpp"
#include "hollow/core/error.hpp"
#include "hollow/io/process.hpp"
#include "hollow/lab/pages.hpp"
#include "signals.hpp"
#include "viewer/viewer.hpp"

namespace hollow::cli {
namespace {

/// Slow enough to follow one creature by eye.
constexpr double kFirstSpeed = 10;

void open_browser(const std::string& address) {
  try {
    Process({"xdg-open", address}).let_go();
  } catch (const std::system_error&) {
    tell("found no way to start a browser; open that address in yours");
  }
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
  World world = saved ? open_world(valley.source, compute, tell)
                      : World(load_scenario(valley.source, changes), compute);
  const std::vector<Event> events =
      events_for(world, std::span(changes).first(saved ? changes.size() : 0));
  const Path name =
      folder ? std::filesystem::canonical(valley.source).filename() : Path(valley.source).stem();
  viewer::Viewer viewer(std::move(world), name.string(),
                        folder ? std::optional<Path>(valley.source) : std::nullopt,
                        saved || command.paused ? 0 : kFirstSpeed, compute, tell);
  if (!events.empty()) viewer.player().timeline().intervene(events);

  stop_on_signals();
  const std::string address = std::format("http://127.0.0.1:{}/", server->port());
  std::println("The valley is at {}\nCtrl-C saves it and quits.", address);
  static_cast<void>(std::fflush(stdout));
  if (!command.no_open) open_browser(address);
  server->start([&](const viewer::Request& request) { return viewer.answer(request); });
  viewer.player().run(stop_wanted);
  server.reset();
  viewer.player().timeline().keep();
  return kDone;
}

}  // namespace hollow::cli
