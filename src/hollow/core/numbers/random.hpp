#pragma once

#include <Random123/philox.h>

#include <array>
#include <cstdint>
#include <string_view>

namespace hollow {

/// Each use of chance has its own stream, so that adding hunters does not change the weather.
/// The numbers are part of every history: add streams at the end.
enum class Stream : std::uint8_t {
  relief,
  year,
  lightning,
  flames,
  plant_founders,
  seeding,
  dispersal,
  germination,
  creature_founders,
  strike,
  birth,
  removal,
  founder_brain,
  recombination,
  brain_mutation,
  plant_mutation,
  garden,
  sweep,
  episode,
  declared_traits,
  mating,
  /// For the dice that `Dice::named` gives.
  declared,
  flavour,
};

/// Four independent random words.
struct Roll {
  std::array<std::uint32_t, 4> words;

  /// In (0, 1).
  [[nodiscard]] double unit(int word) const { return (words[word] + 0.5) * 0x1p-32; }
  [[nodiscard]] bool chance(int word, double probability) const { return unit(word) < probability; }
  /// In [0, count).
  [[nodiscard]] int below(int word, std::int64_t count) const {
    return static_cast<int>((words[word] * count) >> 32);
  }
  /// Bell-shaped, with mean 0 and deviation 1: the sum of the word's four bytes.
  [[nodiscard]] double bell(int word) const {
    const std::uint32_t pairs = (words[word] & 0xFF00FFU) + ((words[word] >> 8U) & 0xFF00FFU);
    return (static_cast<int>((pairs & 0xFFFFU) + (pairs >> 16U)) - 510) * (1 / 147.8);
  }
  /// In (1 - spread, 1 + spread).
  [[nodiscard]] double about_one(int word, double spread) const {
    return 1 + spread * (2 * unit(word) - 1);
  }
};

/// Random numbers as a pure function of the seed, the stream, the tick and a cell or an id.
class Dice {
 public:
  Dice(std::int64_t seed, std::int64_t tick) : seed_(seed), tick_(tick) {}

  [[nodiscard]] std::int64_t tick() const { return static_cast<std::int64_t>(tick_); }
  [[nodiscard]] Dice at(std::int64_t tick) const {
    return {static_cast<std::int64_t>(seed_), tick};
  }

  /// The dice of one declaration, which share no draw with another's.
  [[nodiscard]] Dice named(std::string_view name) const {
    // FNV-1a, on from the seed.
    std::uint64_t key = seed_ ^ 0xCBF29CE484222325U;
    for (const char letter : name) key = (key ^ static_cast<std::uint8_t>(letter)) * 0x100000001B3U;
    return {static_cast<std::int64_t>(key), tick()};
  }

  [[nodiscard]] Roll roll(std::uint64_t subject) const { return roll(Stream::declared, subject); }
  [[nodiscard]] Roll roll(Stream stream, std::uint64_t subject) const {
    const r123::Philox4x32::ctr_type counter = {
        {low(subject), high(subject), low(tick_),
         (high(tick_) << 8U) | static_cast<std::uint32_t>(stream)}};
    const auto drawn = r123::Philox4x32{}(counter, {{low(seed_), high(seed_)}});
    return {{drawn[0], drawn[1], drawn[2], drawn[3]}};
  }

  /// One subject made of two small numbers.
  static std::uint64_t pair(std::uint32_t first, std::uint32_t second) {
    return (std::uint64_t{first} << 32U) | second;
  }

 private:
  static std::uint32_t low(std::uint64_t value) { return static_cast<std::uint32_t>(value); }
  static std::uint32_t high(std::uint64_t value) { return low(value >> 32U); }

  std::uint64_t seed_;
  std::uint64_t tick_;
};

/// One draw for each id, at a fraction of the cost of a roll: SplitMix64, keyed by one roll.
class Lottery {
 public:
  explicit Lottery(const Dice& dice)
      : key_(Dice::pair(dice.roll(0).words[0], dice.roll(0).words[1])) {}

  /// In (0, 1).
  [[nodiscard]] double unit(std::int64_t id) const {
    std::uint64_t mixed = key_ + static_cast<std::uint64_t>(id) * 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return (static_cast<std::uint32_t>(mixed >> 32U) + 0.5) * 0x1p-32;
  }

 private:
  std::uint64_t key_;
};

/// As many draws as are wanted for one id, which is below 2^48.
class Rolls {
 public:
  Rolls(const Dice& dice, Stream stream, std::int64_t id) : dice_(dice), stream_(stream), id_(id) {}

  double unit() { return roll_.unit(next_word()); }
  double bell() { return roll_.bell(next_word()); }
  /// Mostly well under 1 either way, and now and then several times that.
  double long_tailed() {
    const double size = unit();
    return 3 * size * size * bell();
  }

 private:
  int next_word() {
    if (drawn_ % 4 == 0) roll_ = dice_.roll(stream_, id_ ^ (drawn_ << 46U));
    return static_cast<int>(drawn_++ % 4);
  }

  Dice dice_;
  Stream stream_;
  std::uint64_t id_;
  std::uint64_t drawn_ = 0;
  Roll roll_{};
};

}  // namespace hollow
