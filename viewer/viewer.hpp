#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "viewer/player.hpp"
#include "viewer/server.hpp"

namespace hollow::viewer {

/// Answers the page. docs/viewer.md lists the requests.
class Viewer {
 public:
  /// Gives the archive for a valley that the page founds, from its name and scenario.
  using ArchiveFor = std::function<std::unique_ptr<Archive>(const std::string&, const Scenario&)>;

  /// `name` is that of the scenario, snapshot or folder, and `archive` is for `world`.
  Viewer(World world, std::string name, std::unique_ptr<Archive> archive, ArchiveFor archive_for,
         double speed, Compute compute, Notify notify);

  /// Whether `answer` touches the player. If not, any thread may call it at any time.
  static bool needs_player(const Request& request) { return route_of(request) != nullptr; }
  Reply answer(const Request& request);
  Player& player() { return player_; }

 private:
  using Route = Reply (Viewer::*)(const Json&);
  static Route route_of(const Request& request);

  Reply about(const Json& keys);
  Reply frame(const Json& keys);
  Reply backdrop(const Json& keys);
  Reply pick(const Json& keys);
  Reply chronicle(const Json& keys);
  Reply nature(const Json& keys);
  Reply guide(const Json& keys);
  Reply scatter(const Json& keys);
  Reply download(const Json& keys);

  Reply set_speed(const Json& keys);
  Reply await_news(const Json& keys);
  Reply step(const Json& keys);
  Reply seek(const Json& keys);
  Reply branch(const Json& keys);
  Reply happen(const Json& keys);
  Reply specimen(const Json& keys);
  Reply found(const Json& keys);
  Reply keep(const Json& keys);
  Reply leave(const Json& keys);

  Json status();
  Reply changed();
  World& world() { return player_.timeline().now(); }

  /// What the viewer was started on, which can be founded again with another seed.
  std::string own_name_;
  Scenario own_scenario_;
  std::string name_;
  ArchiveFor archive_for_;
  Compute compute_;
  /// Goes up whenever what `about` says may have changed.
  std::int64_t edition_ = 0;
  Player player_;
};

}  // namespace hollow::viewer
