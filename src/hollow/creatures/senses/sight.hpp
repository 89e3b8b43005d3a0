#pragma once

#include <cstdint>
#include <span>

#include "hollow/core/layout/lookahead.hpp"
#include "hollow/creatures/senses/view.hpp"
#include "hollow/platform/simd.hpp"

namespace hollow {

/// A looker on the grid. Its position is in 256ths of a cell, and its sight in cells.
struct Eye {
  std::int32_t x;
  std::int32_t y;
  Heading heading;
  std::int16_t sight;
};

/// The lookers of some eyes, as a herd.
Herd herd_of(std::span<const Eye> eyes);

/// Casts one fan for each creature, into the rays of its row.
void cast_fans(Simd simd, const View& view, const Herd& herd, std::span<Senses> rows);

/// The same for some of them. `ahead` takes a step with each. Unless `hits` is null, it gets the
/// offset in the view at which each ray stopped.
void cast_fans(Simd simd, const View& view, const Herd& herd, const Stretch& lookers,
               std::span<Senses> rows, Rows<std::int32_t> hits, Lookahead& ahead);

/// The `blind` fault: lets each looker's own cell stop the rays that `cast_fans` let through it.
void blind_fans(const View& view, const Herd& herd, std::span<Senses> rows);

/// 110 at the first sample and 20 at four cells. A steep fall lets the nearest thing outweigh all
/// the others.
constexpr int nearness_at(int samples) { return 15000 / ((7 + samples) * (16 + samples)); }

/// How far sample `sample` (counted from 1) lies along one axis, in 256ths of a cell, rounded down.
/// Eyes are on whole 256ths, so the sum lies in the same cell as the exact position.
constexpr std::int32_t sample_offset(std::int32_t direction, int sample) {
  return static_cast<std::int32_t>((std::int64_t{direction} * sample) >>
                                   (kDirectionBits + 2 - kPositionBits));
}

}  // namespace hollow
