#include "hollow/lab/learning/arena.hpp"

#include <format>
#include <utility>

#include "hollow/core/error.hpp"
#include "hollow/platform/limits.hpp"
#include "hollow/world/footprint.hpp"

namespace hollow {

int kind_with(const Parameters& parameters, Diet diet) {
  const auto found = std::ranges::find(parameters.kinds, diet, &Kind::diet);
  if (found == parameters.kinds.end())
    throw InputError(
        std::format("the scenario has no kind that eats {}", kDietNames[std::to_underlying(diet)]));
  return static_cast<int>(found - parameters.kinds.begin());
}

Arena::Arena(Scenario scenario, Diet diet, int valleys, std::int64_t most_ticks, int threads)
    : scenario_(std::move(scenario)),
      kind_(kind_with(scenario_.parameters, diet)),
      most_ticks_(most_ticks) {
  if (valleys < 1 || most_ticks < 1 || threads < 0 || threads > kMostThreads)
    throw InputError(std::format(
        "there must be at least one valley and one tick, and at most {} threads", kMostThreads));
  const std::span<const Kind> kinds = scenario_.parameters.kinds;
  const double needed =
      valleys *
      (1e5 + footprint_of(scenario_.extent(), most_founders(scenario_.extent(), kinds), kinds));
  if (needed > memory_allowed())
    throw InputError(
        std::format("{} valleys need about {:.1f} GB of memory, but there is {:.1f} GB", valleys,
                    needed / 1e9, memory_allowed() / 1e9));
  pens_.resize(valleys);
  workers_ = Workers(std::min(valleys, threads > 0 ? threads : Workers::cores()));
}

const World& Arena::world(int valley) const {
  const std::optional<World>& world = pens_.at(valley).world;
  if (!world) throw InputError("the environment must be reset first");
  return *world;
}

void Arena::found(Pen& pen, std::int64_t seed) const {
  Scenario scenario = scenario_;
  scenario.parameters.world.seed = seed;
  World world(std::move(scenario), {.threads = 1});
  const Observation& observation = world.observe();
  int place = 0;
  while (place < observation.size() && observation.kind(place) != kind_) ++place;
  if (place == observation.size())
    throw InputError(std::format("the scenario founds no {} for the learner to drive",
                                 scenario_.parameters.kinds[kind_].name));
  pen = {.learner = observation.id(place)};
  pen.world.emplace(std::move(world));
}

/// The dead sense nothing.
void Arena::look(Pen& pen, std::span<float> features, int valley) {
  if (!pen.world) throw InputError("the environment must be reset first");
  const Observation& observation = pen.world->observe();
  const std::optional<int> place = observation.find(pen.learner);
  write_features(place ? observation.senses(*place) : Senses{},
                 features.subspan(valley * kFeatures).first<kFeatures>());
}

void Arena::reset(std::span<const std::optional<std::int64_t>> seeds, std::span<float> features) {
  if (std::ssize(seeds) != size())
    throw InputError(std::format("there are {} valleys, but {} seeds", size(), seeds.size()));
  workers_.each(size(), [&](int valley) {
    if (const std::optional<std::int64_t> seed = seeds[valley]) found(pens_[valley], *seed);
    look(pens_[valley], features, valley);
  });
}

void Arena::step(std::span<const double> controls, const Step& step) {
  std::vector<Action> actions(size());
  for (int valley = 0; valley < size(); ++valley)
    actions[valley] = action_of_controls(controls.subspan(valley * kControls, kControls),
                                         world(valley).parameters().kinds[kind_]);
  workers_.each(size(), [&](int valley) {
    Pen& pen = pens_[valley];
    Return result{0, true};
    if (pen.ended) {
      const Roll roll =
          Dice(world(valley).scenario().parameters.world.seed, 0).roll(Stream::episode, 0);
      found(pen, static_cast<std::int64_t>(Dice::pair(roll.words[0], roll.words[1]) >> 1U));
    } else if (pen.world) {
      result = steer(*pen.world, {&pen.learner, 1}, {&actions[valley], 1}).front();
    }
    step.rewards[valley] = result.reward;
    step.terminated[valley] = !result.alive;
    step.truncated[valley] = result.alive && world(valley).tick() >= most_ticks_;
    pen.ended = step.terminated[valley] || step.truncated[valley];
    look(pen, step.features, valley);
  });
}

}  // namespace hollow
