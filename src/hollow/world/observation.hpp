#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "hollow/creatures/controller.hpp"
#include "hollow/creatures/herd.hpp"

namespace hollow {

struct BandScratch;

/// Every creature as the coming tick finds it, in order of id: what it senses, and what it will
/// do. It is good until its world next steps or changes.
class Observation {
 public:
  [[nodiscard]] int size() const { return static_cast<int>(members_.size()); }
  /// The place of an id, if that creature is alive. It is quickest just after `guess`.
  [[nodiscard]] std::optional<int> find(std::int64_t id, int guess = 0) const;

  [[nodiscard]] std::int64_t id(int place) const { return members_[place].id; }
  [[nodiscard]] int kind(int place) const { return members_[place].kind; }
  [[nodiscard]] Energy store(int place) const { return *members_[place].store; }
  [[nodiscard]] Creature creature(int place) const;
  [[nodiscard]] const Senses& senses(int place) const { return *members_[place].senses; }
  /// Its controller's choice. Assign to it to make the creature do something else.
  [[nodiscard]] Action& action(int place) const { return *members_[place].action; }

 private:
  friend class World;
  friend class Tick;

  struct Member {
    std::int64_t id;
    const Senses* senses;
    Action* action;
    const Energy* store;
    std::int32_t band;
    std::uint8_t kind;
  };

  void gather(std::span<const Herd> herds, std::span<BandScratch> bands);
  [[nodiscard]] bool is_current() const { return !herds_.empty(); }
  void expire() {
    herds_ = {};
    members_.clear();
  }

  std::span<const Herd> herds_;
  std::vector<Member> members_;
  std::vector<Member> unsorted_;
};

}  // namespace hollow
