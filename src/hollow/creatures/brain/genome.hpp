#pragma once

// A brain's weights, which lie as its Wiring says.

#include <memory>

#include "hollow/core/numbers/random.hpp"
#include "hollow/creatures/brain/wiring.hpp"
#include "hollow/creatures/kind.hpp"

namespace hollow {

/// Never changed once made, so a child with no mutation shares its parent's.
// NOLINTNEXTLINE(modernize-avoid-c-arrays): one allocation holds the count and the weights
using Genome = std::shared_ptr<const std::int8_t[]>;

/// Users meet weights neuron by neuron, each in the order of the wiring's links.
void list_by_neuron(const Wiring& wiring, const std::int8_t* weights,
                    std::span<std::int8_t> listed);
Genome genome_from_list(const Wiring& wiring, std::span<const std::int8_t> listed);
Genome genome_of(std::span<const std::int8_t> weights);

/// Carries weights over from one list of links to another, by name. A link that the first lacks
/// gets zero, so that it changes nothing until it has mutated.
class Rewiring {
 public:
  Rewiring(std::span<const std::string> from, std::span<const std::string> to);

  /// Both are neuron by neuron.
  [[nodiscard]] std::vector<std::int8_t> operator()(std::span<const std::int8_t> listed) const;

 private:
  std::size_t width_;
  /// For each new link, its old place, or `width_`.
  std::vector<std::size_t> sources_;
};

/// Random weights, with the kind's share of instinct wired in.
Genome founder_genome(const Kind& kind, const Wiring& wiring, const Dice& dice, std::int64_t id);

/// Each neuron, with all its weights, from one parent or the other.
Genome recombined(const Wiring& wiring, const Genome& bearer, const Genome& mate, const Dice& dice,
                  std::int64_t bearer_id);

/// Changes each weight with chance `rate`, and returns the sum of the changes' sizes.
int mutate(const Kind& kind, const Wiring& wiring, double rate, const Dice& dice,
           std::int64_t bearer_id, Genome& genome);

}  // namespace hollow
