#include "hollow/creatures/brain/genome.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "hollow/core/numbers/maths.hpp"

namespace hollow {
namespace {

using namespace brain;

/// Of a founder's weights: with no instinct, and about a full one.
constexpr double kRandomSpread = 11;
constexpr double kInstinctSpread = 5;

std::int8_t weight_near(double value) {
  return static_cast<std::int8_t>(nearest_whole(std::clamp(value, -127.0, 127.0)));
}

/// Four neurons' worth: turn to food, turn from obstacles, run and breed, and bite.
int instinct_of(Diet diet, int neuron, int link) {
  const bool hunts = diet == Diet::creatures;
  const int ray = link / 3;
  const int side = link < kSmellInputs ? ray - kRays / 2 : 0;
  const bool food =
      link < kSmellInputs && link == input_of(ray, hunts ? Met::creature : Met::plant);
  const int sign = std::clamp(side, -1, 1);
  if (neuron < 2 && link == kInputs + kTurn) return 127;
  if (neuron == 0 && food) return 30 * sign + 10 * side;
  if (neuron == 1 && link == input_of(ray, Met::rock)) return -30 * sign;
  if (neuron == 2 && link == kBiasInput) return 90;
  if (neuron == 2 && (link == kInputs + kThrust || link == kInputs + kBreed)) return 45;
  if (neuron == 2 && link == kInputs + kBite) return hunts ? -20 : 45;
  if (neuron != 3 || !hunts) return 0;
  if (food) return 100;
  if (link == kBiasInput) return -75;
  return link == kInputs + kBite ? 127 : 0;
}

/// Asks `weight_of(neuron, link)` for each weight, neuron by neuron.
Genome genome_from(const Wiring& wiring, const auto& weight_of) {
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): see Genome
  const auto genome = std::make_shared<std::int8_t[]>(wiring.weights());
  for (int neuron = 0; neuron < wiring.neurons; ++neuron) {
    for (const Link& link : wiring.links)
      genome[wiring.place_of(neuron, link)] = weight_of(neuron, link);
  }
  return genome;
}

}  // namespace

Genome genome_of(std::span<const std::int8_t> weights) {
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): see Genome
  const auto genome = std::make_shared<std::int8_t[]>(weights.size());
  std::ranges::copy(weights, genome.get());
  return genome;
}

void list_by_neuron(const Wiring& wiring, const std::int8_t* weights,
                    std::span<std::int8_t> listed) {
  auto next = listed.begin();
  for (int neuron = 0; neuron < wiring.neurons; ++neuron) {
    for (const Link& link : wiring.links) *next++ = weights[wiring.place_of(neuron, link)];
  }
}

Genome genome_from_list(const Wiring& wiring, std::span<const std::int8_t> listed) {
  auto next = listed.begin();
  return genome_from(wiring, [&](int /*neuron*/, const Link& /*link*/) { return *next++; });
}

Rewiring::Rewiring(std::span<const std::string> from, std::span<const std::string> to)
    : width_(from.size()) {
  for (const std::string& name : to)
    sources_.push_back(std::ranges::find(from, name) - from.begin());
}

std::vector<std::int8_t> Rewiring::operator()(std::span<const std::int8_t> listed) const {
  std::vector<std::int8_t> rewired;
  for (; !listed.empty(); listed = listed.subspan(width_)) {
    for (const std::size_t source : sources_)
      rewired.push_back(source < width_ ? listed[source] : std::int8_t{0});
  }
  return rewired;
}

Genome founder_genome(const Kind& kind, const Wiring& wiring, const Dice& dice, std::int64_t id) {
  const double spread = kRandomSpread + (kInstinctSpread - kRandomSpread) * kind.instinct;
  Rolls rolls(dice, Stream::founder_brain, id);
  return genome_from(wiring, [&](int neuron, const Link& link) {
    const bool wired = kind.instinct > 0 && link.usual >= 0;
    return weight_near((wired ? kind.instinct * instinct_of(kind.diet, neuron, link.usual) : 0) +
                       spread * rolls.bell());
  });
}

Genome recombined(const Wiring& wiring, const Genome& bearer, const Genome& mate, const Dice& dice,
                  std::int64_t bearer_id) {
  Rolls rolls(dice, Stream::recombination, bearer_id);
  const std::int8_t* parent = nullptr;
  return genome_from(wiring, [&](int neuron, const Link& link) {
    if (&link == wiring.links.data()) parent = (rolls.unit() < 0.5 ? bearer : mate).get();
    return parent[wiring.place_of(neuron, link)];
  });
}

int mutate(const Kind& kind, const Wiring& wiring, double rate, const Dice& dice,
           std::int64_t bearer_id, Genome& genome) {
  if (rate < 1e-7) return 0;
  // The gaps between changed weights are geometric, so only those that change cost a draw.
  Rolls rolls(dice, Stream::brain_mutation, bearer_id);
  const double per_weight = rate < 1 ? 1 / natural_log(1 - rate) : 0;
  const auto gap = [&] {
    return static_cast<std::int64_t>(std::max(0.0, natural_log(rolls.unit()) * per_weight));
  };
  std::vector<std::int8_t> weights;
  int distance = 0;
  for (std::int64_t next = gap(); next < wiring.listed(); next += 1 + gap()) {
    if (weights.empty()) weights.assign(genome.get(), genome.get() + wiring.weights());
    const auto [neuron, link] =
        std::div(static_cast<int>(next), static_cast<int>(wiring.links.size()));
    std::int8_t& weight = weights[wiring.place_of(neuron, wiring.links[link])];
    // Most changes are small, to tune a brain, and a few are large enough to rewire it.
    const double size = rolls.unit();
    const double step = kind.brain_step * kUnit * size * size * rolls.bell();
    const std::int8_t changed =
        weight_near(weight + (step == 0 ? 0 : std::copysign(std::max(std::abs(step), 1.0), step)));
    distance += std::abs(changed - weight);
    weight = changed;
  }
  if (!weights.empty()) genome = genome_of(weights);
  return distance;
}

}  // namespace hollow
