#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "hollow/core/layout/bands.hpp"
#include "hollow/creatures/controller.hpp"
#include "hollow/creatures/herd.hpp"
#include "hollow/plants/stand.hpp"
#include "hollow/platform/simd.hpp"

namespace hollow {

/// The valley as every ray of one tick sees it, taken before anything moves. An apron of rock lies
/// around the grid, so that rays and bodies need not test for the edge.
class View {
 public:
  /// Cells of apron on each side: more than the caster reads between two looks at its result.
  static constexpr int kApron = 32;
  static constexpr int kNobody = -1;

  explicit View(const Bands& bands);

  /// Taking the view has two steps. Every band must finish the first before any starts the second.
  void mark(Simd simd, const Band& band, const Grid<Terrain>& terrain,
            const Grid<SpeciesMark>& plants, const Herd& herd);
  void weave(Simd simd, const Band& band);
  /// Both steps, for every band, on one thread.
  void take(Simd simd, const Grid<Terrain>& terrain, const Grid<SpeciesMark>& plants,
            std::span<const Herd> herds);

  [[nodiscard]] const Bands& bands() const { return bands_; }
  [[nodiscard]] Extent extent() const { return bands_.extent(); }
  [[nodiscard]] int stride() const { return stride_; }
  /// Where a cell, on the grid or the apron, lies from `codes()` and `columns()`.
  [[nodiscard]] int offset(int x, int y) const { return y * stride_ + x; }
  /// A code that answers nothing, in the corner of the apron, which no ray reaches.
  [[nodiscard]] int offset_of_nothing() const { return -origin_; }
  [[nodiscard]] const std::uint8_t* codes() const { return codes_.data() + origin_; }
  /// Bit b of a cell's byte says whether the cell b rows below it stops a ray.
  [[nodiscard]] const std::uint8_t* columns() const { return columns_.data() + origin_; }

  static Met answer_of(std::uint8_t code) { return static_cast<Met>(code & kAnswer); }
  /// What a cell answers to a looker that stands elsewhere.
  [[nodiscard]] Met answer(int x, int y) const { return answer_of(code(x, y)); }
  /// What a cell answers to a looker that stands on it.
  [[nodiscard]] Met answer_underfoot(int x, int y) const {
    return crowded(x, y) ? Met::creature : answer_of(code(x, y) >> kBeneathShift);
  }
  /// More than one creature stands there.
  [[nodiscard]] bool crowded(int x, int y) const { return (code(x, y) & kCrowded) != 0; }

  /// Calls `visit(band, index)` for each creature on a cell.
  template <class Visit>
  void each_creature(int x, int y, Visit visit) const {
    if (answer(x, y) != Met::creature) return;
    const int band = bands_.of_row(y);
    const Chains& chains = chains_[band];
    const int cell = offset(x, y);
    for (int index = chains.firsts[chain_of(cell, chains.spare_bits)]; index != kNobody;
         index = chains.links[index].next) {
      if (chains.links[index].cell == cell) visit(band, index);
    }
  }

  /// The memory that holds a band's codes and its creatures' cells, for fetching ahead.
  [[nodiscard]] std::array<std::span<const std::byte>, 3> memory_of(const Band& band) const;

  /// A code holds the cell's answer, the answer that it would give with no creature, and two flags.
  static constexpr unsigned kAnswer = 7;
  static constexpr unsigned kBeneathShift = 3;
  static constexpr unsigned kCrowded = 64;
  /// Rock or water, which stop bodies.
  static constexpr unsigned kSolid = 128;
  static constexpr std::uint8_t code_of(Met met) {
    const auto answer = static_cast<unsigned>(met);
    return answer | (answer << kBeneathShift) | (met >= Met::water ? kSolid : 0);
  }

 private:
  [[nodiscard]] std::uint8_t code(int x, int y) const { return codes()[offset(x, y)]; }

  /// A band's creatures, hashed by cell. A table of its own stays in the cache, as a grid would
  /// not.
  struct alignas(kCacheLine) Chains {
    struct Link {
      int cell;
      int next;
    };
    std::vector<int> firsts;
    std::vector<Link> links;
    int spare_bits = 0;
  };

  static std::uint32_t chain_of(int cell, int spare_bits) {
    return (static_cast<std::uint32_t>(cell) * 0x9E3779B1U) >> spare_bits;
  }

  Bands bands_;
  int stride_;
  int origin_;
  std::vector<std::uint8_t, CacheLineAllocator<std::uint8_t>> codes_;
  std::vector<std::uint8_t, CacheLineAllocator<std::uint8_t>> columns_;
  std::vector<Chains> chains_;
};

}  // namespace hollow
