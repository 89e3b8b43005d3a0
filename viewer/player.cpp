#include "viewer/player.hpp"

#include <algorithm>
#include <format>

#include "hollow/core/error.hpp"

namespace hollow::viewer {
namespace {

/// A browser lets a hidden tab speak only once a minute.
constexpr double kLongestSilence = 150;

}  // namespace

Player::Player(std::unique_ptr<Timeline> timeline, double speed, Notify notify)
    : timeline_(std::move(timeline)), notify_(std::move(notify)), speed_(speed) {}

double Player::pump() {
  try {
    timeline_->inquire();
    const double nap = work();
    return timeline_->is_inquiring() ? 0 : std::min(kLongestNap, nap);
  } catch (const std::exception& error) {
    const bool audit = dynamic_cast<const AuditError*>(&error) != nullptr;
    trouble_ = std::format("{}{}", audit ? "the audit failed: " : "", error.what());
    notify_(trouble_);
    speed_ = rate_ = 0;
    news_known_.reset();
    return kLongestNap;
  }
}

double Player::work() {
  const double now = clock_.seconds();
  if (timeline_->target()) {
    timeline_->advance(std::numeric_limits<std::int64_t>::max());
    return 0;
  }
  if (speed_ > 0 && now - heard_ > patience_) {
    set_speed(0);
    notify_(
        std::format("no page is open, so the valley has paused at tick {}; Ctrl-C saves and quits",
                    timeline_->now().tick()));
  }
  // Not at once, so that single ticks can follow one another quickly.
  if (speed_ == 0 && now - rate_since_ > 0.2) timeline_->secure();
  if (speed_ == 0) return timeline_->scout() ? 0 : kLongestNap;
  if (now < due_) return due_ - now;

  // Ticks that could not be run in time are not made up for.
  due_ = std::max(due_, now - 0.25);
  const std::int64_t before = timeline_->now().tick();
  const double owed = speed_ == kFullSpeed ? 1e9 : std::max(speed_ / 60, (now - due_) * speed_);
  timeline_->advance(awaits_news() ? 1
                                   : std::max<std::int64_t>(1, static_cast<std::int64_t>(owed)));
  if (news_known_ && timeline_->now().state().taxonomy.news_count > *news_known_) {
    set_speed(0);
    return 0;
  }
  const std::int64_t ticks = timeline_->now().tick() - before;
  due_ += static_cast<double>(ticks) / speed_;
  rate_ticks_ += ticks;
  if (const double span = clock_.seconds() - rate_since_; span >= 1) {
    rate_ = static_cast<double>(std::exchange(rate_ticks_, 0)) / span;
    rate_since_ += span;
  }
  return 0;
}

void Player::replace(std::unique_ptr<Timeline> timeline) {
  timeline_->keep();
  timeline_ = std::move(timeline);
  set_speed(awaits_news() ? 0 : speed_);
}

void Player::set_speed(double speed) {
  speed_ = speed;
  due_ = rate_since_ = clock_.seconds();
  rate_ = 0;
  rate_ticks_ = 0;
  trouble_.clear();
  news_known_.reset();
}

void Player::await_news() {
  timeline_->check_arrived();
  const State& state = timeline_->now().state();
  if (!state.schema.uses(kTaxonomyProcess))
    throw InputError("this valley keeps no news; that needs \"taxonomy\" among world.processes");
  set_speed(kFullSpeed);
  news_known_ = state.taxonomy.news_count;
}

void Player::page_heard() {
  heard_ = clock_.seconds();
  patience_ = kLongestSilence;
}

void Player::step() {
  set_speed(0);
  timeline_->advance(1);
}

}  // namespace hollow::viewer
