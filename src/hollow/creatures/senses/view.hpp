#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include "hollow/core/layout/bands.hpp"
#include "hollow/creatures/controller.hpp"
#include "hollow/creatures/herd.hpp"
#include "hollow/plants/stand.hpp"
#include "hollow/platform/simd.hpp"

namespace hollow {

/// The cells that hold any point within `span` of a position along each axis.
constexpr Region cells_within(std::int32_t span, std::int32_t x, std::int32_t y) {
  return {cell_of(x - span), cell_of(y - span), cell_of(x + span) + 1, cell_of(y + span) + 1};
}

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

  /// The same for a region, which may reach onto the apron. It tests eight cells at a time.
  template <class Visit>
  void each_creature_in(const Region& region, const Visit& visit) const {
    constexpr std::uint64_t kOnes = 0x0101010101010101;
    for (int left = region.left; left < region.right; left += 8) {
      const std::uint64_t wanted = kOnes >> (8 * std::max(0, left + 8 - region.right));
      for (int top = region.top; top < region.bottom; top += 8) {
        // Bit 8x + y, for eight rows.
        std::uint64_t found = 0;
        for (int y = top; y < std::min(top + 8, region.bottom); ++y) {
          std::uint64_t eight = 0;
          std::memcpy(&eight, codes() + offset(left, y), sizeof eight);
          static_assert(static_cast<int>(Met::creature) == 2, "the only answer that ends in 10");
          found |= ((eight >> 1U) & ~eight & wanted) << (y - top);
        }
        for (; found != 0; found &= found - 1) {
          const int bit = std::countr_zero(found);
          each_creature(left + bit / 8, top + bit % 8, visit);
        }
      }
    }
  }

  /// Makes room for the marks of the sense at a place in the valley's schema.
  void add_marks(std::size_t sense) {
    marks_.resize(std::max(marks_.size(), sense + 1));
    marks_[sense].resize(codes_.size());
  }
  [[nodiscard]] auto* marks(this auto& self, std::size_t sense) {
    return self.marks_[sense].data() + self.origin_;
  }
  [[nodiscard]] bool has_marks() const { return !marks_.empty(); }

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
  std::vector<std::vector<std::uint16_t, CacheLineAllocator<std::uint16_t>>> marks_;
};

}  // namespace hollow
