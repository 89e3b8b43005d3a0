#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "viewer/player.hpp"
#include "viewer/server.hpp"

namespace hollow::viewer {

/// Answers the page. docs/viewer.md lists the requests.
class Viewer {
 public:
  /// `name` is that of the scenario, snapshot or folder. `tables` is the folder, if it is one.
  Viewer(World world, std::string name, const std::optional<Path>& tables, double speed,
         Compute compute, Notify notify);

  /// May be called from any thread.
  Reply answer(const Request& request);
  Player& player() { return player_; }

 private:
  Reply about(const Json& keys);
  Reply frame(const Json& keys);
  Reply backdrop(const Json& keys);
  Reply pick(const Json& keys);
  Reply chronicle(const Json& keys);
  Reply download(const Json& keys);

  Reply set_speed(const Json& keys);
  Reply step(const Json& keys);
  Reply seek(const Json& keys);
  Reply branch(const Json& keys);
  Reply happen(const Json& keys);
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
  Compute compute_;
  Notify notify_;
  /// Goes up whenever what `about` says may have changed.
  std::int64_t edition_ = 0;
  Player player_;
};

}  // namespace hollow::viewer
