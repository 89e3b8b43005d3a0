#pragma once

// Where a brain's weights lie, and what each is called. 64 is a weight of 1.
//
// They come in blocks of eight neurons, and a block in rows of eight weights:
//   a row for each input of the fan, of smell, and of the body, with one weight to each neuron;
//   a row for each neuron, with one weight to each of the four usual actions and four memories;
//   a row for each declared sense's column, and then for each declared action, by neuron.

#include <span>
#include <string>
#include <vector>

#include "hollow/creatures/declarations.hpp"

namespace hollow {
namespace brain {

inline constexpr int kUnit = 64;
inline constexpr int kBlock = 8;
inline constexpr int kMemories = 4;

/// A ray feeds one of three inputs, by what it met: plant, creature, or water or rock.
constexpr int input_of(int ray, Met met) {
  return 3 * ray + (met >= Met::water ? 2 : static_cast<int>(met == Met::creature));
}

// The links of a neuron that has the fan and smell, and nothing more.

/// Moisture, plants and scent, each on four sides.
inline constexpr int kSmellInputs = 3 * kRays;
/// Store, speed, rest and last bite.
inline constexpr int kBodyInputs = kSmellInputs + 12;
inline constexpr int kMemoryInputs = kBodyInputs + 4;
inline constexpr int kBiasInput = kMemoryInputs + kMemories;
inline constexpr int kInputs = kBiasInput + 1;
enum Output : std::uint8_t { kTurn, kThrust, kBite, kBreed, kRemember };
inline constexpr int kUsualLinks = kInputs + kBlock;

constexpr int blocks_of(int neurons) { return (neurons + kBlock - 1) / kBlock; }

/// The names of those links.
std::span<const std::string> usual_links();

}  // namespace brain

/// One of the weights that each neuron has.
struct Link {
  /// The declared sense or action that it serves, and the sense's column. Null for a usual link.
  const Declaration* owner;
  std::string_view column;
  /// Its place among the usual links, or -1.
  int usual;
  /// Where a block has its first neuron's weight, and how far on the next one's is.
  int offset;
  int stride;

  /// "fan.4.plant", "hearing.left" or "turn".
  [[nodiscard]] std::string name() const;
};

struct Wiring {
  Wiring(int size, std::span<const DeclaredSense* const> senses,
         std::span<const DeclaredAction* const> actions);

  /// The length of a genome. The weights of neurons that only fill out a block stay zero.
  [[nodiscard]] int weights() const { return brain::blocks_of(neurons) * block_weights; }
  /// The weights that count.
  [[nodiscard]] int listed() const { return neurons * static_cast<int>(links.size()); }
  [[nodiscard]] int place_of(int neuron, const Link& link) const {
    return neuron / brain::kBlock * block_weights + link.offset +
           neuron % brain::kBlock * link.stride;
  }
  [[nodiscard]] const Link& link_of(const Declaration& owner, std::string_view column = "") const;
  [[nodiscard]] std::vector<std::string> names() const;

  int neurons;
  bool sees = false;
  bool smells = false;
  /// Where a block has its rows for smell and for the body. The fan's come first.
  int smell_offset = 0;
  int body_offset = 0;
  int block_weights = 0;
  /// The usual links that it has, and then the declared ones.
  std::vector<Link> links;
};

}  // namespace hollow
