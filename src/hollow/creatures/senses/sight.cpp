// A ray is tested a run of samples at a time, one sample to a byte lane, with no gather.
//
// A run of up to 24 samples stays within 8 x 8 cells, and View::columns() holds such a window in
// eight consecutive bytes. Along each axis a sample lies a tabled number of cells into the window,
// plus one if the eye's place within its cell is past a tabled threshold. One byte shuffle picks
// each sample's column, another its bit, and the mask of their AND is the run's hits.
//
// Most rays end in their first run, which lies in one of four windows that have the eye's cell at a
// corner. The rest are marked in a word of bits and taken up afterwards, so that no branch waits on
// a single ray.

#include "hollow/creatures/senses/sight.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <memory>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "hollow/creatures/senses/sight.cpp"
#include <hwy/foreach_target.h>

#include "hollow/core/layout/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {
namespace {

using Samples = hn::CappedTag<std::int8_t, 32>;
using SampleLanes = hn::Vec<Samples>;
constexpr int kWidth = hn::MaxLanes(Samples{});
/// The lanes of a run, and how many of them hold a sample of their own.
constexpr int kRunLanes = std::max(kWidth, 16);
constexpr int kRun = std::min(kRunLanes, 24);
constexpr int kMostSamples = kLongestSight * kSamplesPerCell;
constexpr int kRuns = (kMostSamples + kRun - 1) / kRun;
/// Directions whose cosines differ.
constexpr int kCosines = kHeadings / 2 + 1;
constexpr int kRayGap = angle_of_ray(1) - angle_of_ray(0);
/// Enough directions, a ray apart, that a fan never wraps round.
constexpr int kSheafRays = kHeadings / kRayGap + kRays - 1;
/// No two fractions of up to 256 samples lie closer than one part in 2^16.
constexpr int kSlopeBits = 16;

/// One run along one axis.
struct alignas(2 * kRunLanes) Steps {
  /// For an eye that is past the threshold. It is one less for one that falls short.
  std::array<std::int8_t, kRunLanes> cells;
  /// Compared with 127 less the eye's place in its cell.
  std::array<std::int8_t, kRunLanes> threshold;
};

/// One run of one ray.
struct Track {
  /// Where its Steps lie, in bytes from the first of the run.
  std::uint16_t east;
  std::uint16_t south;
  /// Cells from the eye's cell to the run's window.
  std::int8_t left;
  std::int8_t top;
  /// Which of the four windows about the eye that is, in a first run.
  std::uint16_t corner;
};

/// A value for each direction. They come in sheaves that lie a ray apart, so that those of one fan
/// are side by side.
template <class T>
using ByRay = std::array<T, kRayGap * kSheafRays>;

/// By heading, the place of its first ray.
constexpr auto kFirstRays = [] {
  std::array<std::uint16_t, kHeadings> places{};
  for (int heading = 0; heading < kHeadings; ++heading)
    places[heading] = heading % kRayGap * kSheafRays + heading / kRayGap;
  return places;
}();

/// The least slope that gives sample_offset for every sample, whose own product needs 37 bits.
std::int32_t slope_of(std::int32_t direction) {
  std::int32_t slope = direction >> (kDirectionBits + 2 - kPositionBits - kSlopeBits);
  for (int sample = 1; sample <= kMostSamples; ++sample)
    slope += static_cast<int>((slope * sample) >> kSlopeBits < sample_offset(direction, sample));
  return slope;
}

class Tracks {
 public:
  Tracks() {
    for (int ray = 0; ray < std::ssize(east); ++ray) {
      const int degrees = ray / kSheafRays + angle_of_ray(ray % kSheafRays);
      east[ray] = slope_of(direction_of(heading_of(degrees)).east);
      south[ray] = slope_of(direction_of(heading_of(degrees)).south);
      for (int run = 0; run < kRuns; ++run) {
        Track& track = runs[run][ray];
        track.east = lay_axis(run, degrees, track.left);
        track.south = lay_axis(run, degrees - 90, track.top);
        track.corner = (track.left < 0 ? 1 : 0) + (track.top < 0 ? 2 : 0);
      }
    }
  }

  /// 256ths of a cell for each sample, with kSlopeBits more.
  ByRay<std::int32_t> east{};
  ByRay<std::int32_t> south{};
  std::array<ByRay<Track>, kRuns> runs{};

  [[nodiscard]] const Steps& steps(int run, std::size_t bytes) const {
    return *reinterpret_cast<const Steps*>(reinterpret_cast<const std::byte*>(&steps_[run]) +
                                           bytes);
  }

 private:
  std::uint16_t lay_axis(int run, int degrees, std::int8_t& origin) {
    const Heading heading = heading_of(degrees);
    const std::int32_t cosine = direction_of(heading).east;
    const int row = std::min<int>(heading, kHeadings - heading);
    const auto offset = [&](int lane) {
      return sample_offset(cosine, run * kRun + std::min(lane, kRun - 1) + 1);
    };
    const int corner = cosine < 0 ? -7 : 0;
    origin = static_cast<std::int8_t>(run == 0 ? corner
                                               : cell_of(std::min(offset(0), offset(kRun - 1))));
    for (int lane = 0; lane < kRunLanes; ++lane) {
      const std::int32_t farthest = offset(lane) + 255;
      steps_[run][row].cells[lane] = static_cast<std::int8_t>(cell_of(farthest) - origin);
      steps_[run][row].threshold[lane] = static_cast<std::int8_t>((farthest & 255) - 128);
    }
    return static_cast<std::uint16_t>(row * sizeof(Steps));
  }

  std::array<std::array<Steps, kCosines>, kRuns> steps_{};
};

/// Eight columns of eight cells, a bit to a cell.
using Window = std::uint64_t;

/// Each lane takes the byte of the window that its index names.
HWY_INLINE SampleLanes bytes_of(const Window& window, SampleLanes index) {
#if HWY_TARGET == HWY_SCALAR
  return hn::Set(Samples{}, static_cast<std::int8_t>(window >> (8 * hn::GetLane(index))));
#else
  const auto spread = hn::Set(hn::Repartition<Window, Samples>{}, window);
  return hn::TableLookupBytes(hn::BitCast(Samples{}, spread), index);
#endif
}

/// The view's columns about one eye.
struct Surroundings {
  HWY_INLINE Surroundings(const View& view, const Eye& eye)
      : stride(view.stride()),
        centre(view.columns() + view.offset(cell_of(eye.x), cell_of(eye.y))) {}

  [[nodiscard]] HWY_INLINE Window window(std::ptrdiff_t left, std::ptrdiff_t top) const {
    Window bytes = 0;
    std::memcpy(&bytes, centre + (top * stride + left), sizeof bytes);
    return bytes;
  }

  std::ptrdiff_t stride;
  const std::uint8_t* centre;
};

/// One eye, ready to cast.
class Looker {
 public:
  HWY_INLINE Looker(const Tracks& tracks, int run, const Eye& eye)
      : east_(room_from(eye.x)), south_(room_from(eye.y)), tracks_(tracks), run_(run) {}

  /// The samples of the run before the first that meets something, or 32. Lanes past the run repeat
  /// its last sample, so they never come first.
  [[nodiscard]] HWY_INLINE int clear_samples(const Track& track, const Window& window) const {
    constexpr Window kRowBits = 0x8040201008040201;
    std::uint32_t hits = 0;
    for (int lane = 0; lane < kRunLanes; lane += kWidth) {
      const auto cells = [&](std::size_t place, SampleLanes room) HWY_ATTR {
        const Steps& steps = tracks_.steps(run_, place);
        const auto falls_short = hn::Gt(room, hn::Load(Samples{}, &steps.threshold[lane]));
        return hn::VecFromMask(Samples{}, falls_short) + hn::Load(Samples{}, &steps.cells[lane]);
      };
      const SampleLanes column = bytes_of(window, cells(track.east, east_));
      const SampleLanes row = bytes_of(kRowBits, cells(track.south, south_));
      std::uint64_t bits = 0;
      hn::StoreMaskBits(Samples{}, hn::TestBit(column, row),
                        reinterpret_cast<std::uint8_t*>(&bits));
      hits |= static_cast<std::uint32_t>(bits) << lane;
    }
    return std::countr_zero(hits);
  }

 private:
  static HWY_INLINE SampleLanes room_from(std::int32_t position) {
    return hn::Xor(hn::Set(Samples{}, static_cast<std::int8_t>(position)), hn::Set(Samples{}, 127));
  }

  SampleLanes east_;
  SampleLanes south_;
  const Tracks& tracks_;
  int run_;
};

/// Eyes that are cast together: one word has a bit for each of their rays.
constexpr int kEyesAtOnce = 7;

/// The eyes of a herd, from one of its creatures on.
struct Eyes {
  Eyes(const Herd& herd, int first)
      : x(&herd.x[first]),
        y(&herd.y[first]),
        heading(&herd.heading[first]),
        sight(&herd.sight[first]) {}
  HWY_INLINE Eye operator[](std::size_t eye) const {
    return {x[eye], y[eye], heading[eye], sight[eye]};
  }

  const std::int32_t* x;
  const std::int32_t* y;
  const Heading* heading;
  const std::uint8_t* sight;
};

/// For each ray of a batch, the samples before its first hit, or at least all that it can see.
using Cleared = std::array<std::int32_t, 64>;

/// Returns a bit for each ray that goes on past its first run.
HWY_INLINE std::uint64_t cast_first_run(const Tracks& tracks, const View& view, const Eyes& eyes,
                                        int count, Cleared& cleared, Lookahead& ahead) {
  // The windows of all the eyes are fetched first, so that their misses overlap.
  std::array<std::array<Window, 4>, kEyesAtOnce> corners;  // NOLINT(*-member-init): written next
  std::array<const Track*, kEyesAtOnce> fans;              // NOLINT(*-member-init): likewise
  std::uint64_t far_sighted = 0;
  for (int eye = 0; eye < count; ++eye) {
    fans[eye] = &tracks.runs[0][kFirstRays[eyes.heading[eye]]];
    const Surroundings around(view, eyes[eye]);
    const auto without_eye = [&](int left, int top) HWY_ATTR {
      return around.window(left, top) & ~(Window{1} << (-8 * left - top));
    };
    corners[eye] = {without_eye(0, 0), without_eye(-7, 0), without_eye(0, -7), without_eye(-7, -7)};
    far_sighted |= std::uint64_t{eyes[eye].sight * kSamplesPerCell > kRun} << (eye * kRays);
  }
  for (int eye = 0; eye < count; ++eye) {
    ahead.step();
    const Looker looker(tracks, 0, eyes[eye]);
    const Track* const fan = fans[eye];
#pragma GCC unroll 9
    for (int ray = 0; ray < kRays; ++ray)
      cleared[eye * kRays + ray] = looker.clear_samples(fan[ray], corners[eye][fan[ray].corner]);
  }
  if (far_sighted == 0) return 0;
  const hn::CappedTag<std::int32_t, 16> d;
  std::uint64_t open = 0;
  for (std::size_t ray = 0; ray < cleared.size(); ray += hn::MaxLanes(d)) {
    std::uint64_t bits = 0;
    hn::StoreMaskBits(d, hn::Gt(hn::LoadU(d, &cleared[ray]), hn::Set(d, kRun)),
                      reinterpret_cast<std::uint8_t*>(&bits));
    open |= bits << ray;
  }
  return open & (far_sighted * ((1U << kRays) - 1));
}

/// The same for a later run of the rays in `open`.
HWY_INLINE std::uint64_t cast_later_run(const Tracks& tracks, int run, std::uint64_t open,
                                        const View& view, const Eyes& eyes, Cleared& cleared) {
  std::uint64_t still_open = 0;
  for (; open != 0; open &= open - 1) {
    const unsigned bit = std::countr_zero(open);
    const Eye eye = eyes[bit / kRays];
    const Track& track = tracks.runs[run][kFirstRays[eye.heading] + bit % kRays];
    const int clear =
        Looker(tracks, run, eye)
            .clear_samples(track, Surroundings(view, eye).window(track.left, track.top));
    cleared[bit] = run * kRun + clear;
    still_open |=
        std::uint64_t{all_hold(clear > kRun, eye.sight * kSamplesPerCell > (run + 1) * kRun)}
        << bit;
  }
  return still_open;
}

/// Cuts each ray to its eye's sight, and reads what it met, and where.
HWY_INLINE void name_hits(const Tracks& tracks, const View& view, const Eyes& eyes, Senses* rows,
                          int count, const Cleared& cleared, std::int32_t* offsets) {
  const int stride = view.stride();
  const int nothing = view.offset_of_nothing();
  for (int eye = 0; eye < count; ++eye) {
    const Eye own = eyes[eye];
    const std::size_t first = kFirstRays[own.heading];
    const auto place = [&](auto d, std::size_t ray) HWY_ATTR {
      const auto limit = hn::Set(d, own.sight * kSamplesPerCell);
      const auto clear = hn::LoadU(d, &cleared[eye * kRays + ray]);
      const auto last = hn::Min(clear + hn::Set(d, 1), limit);
      const auto cell = [&](std::int32_t from, const auto& slopes) HWY_ATTR {
        const auto along = hn::ShiftRight<kSlopeBits>(hn::LoadU(d, &slopes[first + ray]) * last);
        return hn::ShiftRight<kPositionBits>(hn::Set(d, from) + along);
      };
      const auto offset = cell(own.y, tracks.south) * hn::Set(d, stride) + cell(own.x, tracks.east);
      hn::StoreU(hn::IfThenElse(hn::Lt(clear, limit), offset, hn::Set(d, nothing)), d,
                 &offsets[eye * kRays + ray]);
      // The low half of each lane is a ray's samples, and the high half is filled in below.
      hn::StoreU(last, d, reinterpret_cast<std::int32_t*>(&rows[eye].rays[ray]));
    };
    const hn::CappedTag<std::int32_t, kRays - 1> most;
    for (std::size_t ray = 0; ray < kRays - 1; ray += hn::MaxLanes(most)) place(most, ray);
    place(hn::CappedTag<std::int32_t, 1>{}, kRays - 1);
  }
  const std::uint8_t* const codes = view.codes();
  for (int eye = 0; eye < count; ++eye) {
    for (int ray = 0; ray < kRays; ++ray)
      rows[eye].rays[ray].met = View::answer_of(codes[offsets[eye * kRays + ray]]);
  }
}

void fan_kernel(const View& view, const Herd& herd, int begin, int end, Senses* rows,
                Rows<std::int32_t> hits, Lookahead& ahead) {
  static const auto kLaid = std::make_unique<const Tracks>();
  const Tracks& tracks = *kLaid;
  Cleared cleared{};
  Cleared unwanted;
  for (int first = begin; first < end; first += kEyesAtOnce) {
    const Eyes eyes(herd, first);
    const int count = std::min(kEyesAtOnce, end - first);
    std::uint64_t open = cast_first_run(tracks, view, eyes, count, cleared, ahead);
    for (int run = 1; open != 0; ++run)
      open = cast_later_run(tracks, run, open, view, eyes, cleared);
    name_hits(tracks, view, eyes, rows + first, count, cleared,
              hits.first != nullptr ? hits[first] : unwanted.data());
  }
}

}  // namespace
}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hollow {

HWY_EXPORT(fan_kernel);

Herd herd_of(std::span<const Eye> eyes) {
  Herd herd;
  for (const Eye& eye : eyes)
    herd.add({.x = eye.x,
              .y = eye.y,
              .heading = eye.heading,
              .sight = static_cast<std::uint8_t>(eye.sight)});
  return herd;
}

void cast_fans(Simd simd, const View& view, const Herd& herd, std::span<Senses> rows) {
  Lookahead none;
  cast_fans(simd, view, herd, {0, 0, herd.size()}, rows, {}, none);
}

void cast_fans(Simd simd, const View& view, const Herd& herd, const Stretch& lookers,
               std::span<Senses> rows, Rows<std::int32_t> hits, Lookahead& ahead) {
  HOLLOW_KERNEL(simd, fan_kernel)(view, herd, lookers.begin, lookers.end, rows.data(), hits, ahead);
}

void blind_fans(const View& view, const Herd& herd, std::span<Senses> rows) {
  for (int i = 0; i < herd.size(); ++i) {
    const Eye eye{herd.x[i], herd.y[i], herd.heading[i]};
    const Met underfoot = view.answer_underfoot(cell_of(eye.x), cell_of(eye.y));
    // A creature with no fan has no samples.
    for (int ray = 0; ray < kRays && underfoot != Met::nothing && rows[i].rays[0].samples > 0;
         ++ray) {
      const Direction way = direction_of(heading_of(eye.heading + angle_of_ray(ray)));
      if (cell_of(eye.x + sample_offset(way.east, 1)) == cell_of(eye.x) &&
          cell_of(eye.y + sample_offset(way.south, 1)) == cell_of(eye.y)) {
        rows[i].rays[ray] = {1, underfoot};
      }
    }
  }
}

}  // namespace hollow
#endif
