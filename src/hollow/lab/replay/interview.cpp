#include "hollow/lab/replay/interview.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "hollow/world/step/scratch.hpp"

namespace hollow {

Interview::Interview(World& world, int place)
    : creature_(world.observe().creature(place)), senses_{world.observe().senses(place), {}} {
  const Schema& schema = world.state().schema;
  const Kind& kind = world.parameters().kinds[creature_.kind];
  sharpest_turn_ = schema.anatomies[creature_.kind].has("turn") ? kind.turn : 0;
  controller_ = controller_of(kind, schema, world.simd());
  const Rows<const std::int16_t> declared = world.observe().declared_senses(place);
  senses_.declared.assign(declared[0], declared[1]);
  list_inputs(schema);
}

void Interview::list_inputs(const Schema& schema) {
  const Anatomy& anatomy = schema.anatomies[creature_.kind];
  const Ray clear{static_cast<std::int16_t>(creature_.sight * kSamplesPerCell), Met::nothing};
  for (int ray = 0; anatomy.wiring.sees && ray < kRays; ++ray)
    inputs_.push_back({"fan", [=](Sensed& row) { row.usual.rays[ray] = clear; }});
  for (const auto& smell : kSmells) {
    if (anatomy.wiring.smells)
      inputs_.push_back({"smell", [=](Sensed& row) { row.usual.*smell.second = {}; }});
  }
  for (const auto& placed : schema.senses) {
    if (placed.declared->senses.empty() || !anatomy.has(*placed.declared)) continue;
    inputs_.push_back({placed.declared->name, [=](Sensed& row) {
                         std::fill_n(row.declared.begin() + placed.first,
                                     placed.declared->senses.size(), 0);
                       }});
  }
}

Mind Interview::mind() const {
  return {creature_.genome.get(), std::bit_cast<Memory>(creature_.memory)};
}

int Interview::turn_of(const Action& action) const {
  return std::clamp<int>(action.turn, -sharpest_turn_, sharpest_turn_);
}

int Interview::turn_on(const Sensed& senses) const {
  Mind own = mind();
  Action action{};
  controller_->decide_all({&senses.usual, 1}, {&own, 1}, {&action, 1}, {senses.rows(), {}});
  return turn_of(action);
}

// Blanking one input alone misses those that stand in for one another. So all are blanked in turn,
// and each is owed what the turn loses at its step. That adds up in any order, and the mean over
// many orders, a Shapley value, favours none.
std::vector<int> Interview::share_out_turn() const {
  const int count = static_cast<int>(inputs_.size());
  std::vector<int> owed(count);
  for (int order = 0; order < 2 * count; ++order) {
    Sensed left = senses_;
    for (int step = 0, turn = turn_on(left); step < count; ++step) {
      const int input = (order + (order < count ? step : count - step)) % count;
      inputs_[input].blank(left);
      const int next = turn_on(left);
      owed[input] += std::exchange(turn, next) - next;
    }
  }
  // The running total is rounded, so that the whole degrees still add up.
  for (int total = 0, given = 0; int& degrees : owed) {
    total += degrees;
    degrees = static_cast<int>(std::lround(total / (2.0 * count))) - given;
    given += degrees;
  }
  return owed;
}

std::vector<int> Interview::pulls(std::string_view sense) const {
  if (pulls_.empty()) pulls_ = share_out_turn();
  std::vector<int> own;
  for (std::size_t input = 0; input < inputs_.size(); ++input) {
    if (inputs_[input].sense == sense) own.push_back(pulls_[input]);
  }
  return own;
}

int Interview::change_without(std::string_view sense) const {
  Sensed without = senses_;
  for (const Input& input : inputs_) {
    if (input.sense == sense) input.blank(without);
  }
  return std::abs(turn_on(senses_) - turn_on(without));
}

}  // namespace hollow
