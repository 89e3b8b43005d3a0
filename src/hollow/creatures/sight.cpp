// A ray is tested a run of samples at a time, one sample to a byte lane, with no gather.
//
// A run of up to 24 samples stays within 8 x 8 cells, and View::columns() holds such a window in
// eight consecutive bytes. Along each axis a sample lies a tabled number of cells into the window,
// plus one if the eye's place within its cell is past a tabled threshold. One byte shuffle picks
// each sample's column, another its bit, and the mask of their AND is the run's hits.

#include "hollow/creatures/sight.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <memory>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "hollow/creatures/sight.cpp"
#include <hwy/foreach_target.h>

#include "hollow/core/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {
namespace {

using Samples = hn::CappedTag<std::int8_t, 32>;
using SampleLanes = hn::Vec<Samples>;
constexpr int kWidth = hn::MaxLanes(Samples{});
constexpr int kRun = std::min(kWidth, 24);
/// Samples tested between two looks at the result: all of a ray of the usual sight.
constexpr int kStretch = 48;
constexpr int kRuns = kStretch / kRun;
constexpr int kStretches = (kLongestSight * kSamplesPerCell + kStretch - 1) / kStretch;
/// Directions whose cosines differ.
constexpr int kCosines = kHeadings / 2 + 1;
/// The rays of every heading, so that a fan never wraps round.
constexpr int kTracks = kHeadings - 2 * angle_of_ray(0);

/// One run along one axis.
struct alignas(2 * kWidth) Steps {
  std::array<std::int8_t, kWidth> cells;
  /// Compared with the eye's place in its cell, less 128.
  std::array<std::int8_t, kWidth> threshold;
};

/// One stretch of one ray.
struct Track {
  const Steps* east;
  const Steps* south;
  /// Cells from the eye's cell to each run's window.
  std::array<std::int8_t, kRuns> left;
  std::array<std::int8_t, kRuns> top;
  Direction direction;
};

class Tracks {
 public:
  Tracks() {
    for (int stretch = 0; stretch < kStretches; ++stretch) {
      for (int track = 0; track < kTracks; ++track) lay(stretch, track);
    }
    for (int row = 0; row < 8; ++row) own_cells_[row][8] = static_cast<std::int8_t>(1U << row);
  }

  /// Indexed by heading plus 15 times the ray.
  [[nodiscard]] const Track* stretch(int stretch) const { return tracks_[stretch].data(); }

  /// A window in which only the eye's cell is set.
  [[nodiscard]] const std::int8_t* own_cell(int left, int top) const {
    return own_cells_[-top].data() + 8 + left;
  }

 private:
  using Stretch = std::array<Steps, kRuns>;

  void lay(int stretch, int index) {
    const int degrees = index + angle_of_ray(0);
    Track& track = tracks_[stretch][index];
    track.direction = direction_of(heading_of(degrees));
    track.east = lay_axis(stretch, degrees, track.left);
    track.south = lay_axis(stretch, degrees - 90, track.top);
  }

  const Steps* lay_axis(int stretch, int degrees, std::array<std::int8_t, kRuns>& origins) {
    const Heading heading = heading_of(degrees);
    const std::int32_t cosine = direction_of(heading).east;
    Stretch& runs = steps_[stretch][std::min<int>(heading, kHeadings - heading)];
    for (int run = 0; run < kRuns; ++run) {
      const auto offset = [&](int lane) {
        return sample_offset(cosine,
                             stretch * kStretch + run * kRun + std::min(lane, kRun - 1) + 1);
      };
      origins[run] = static_cast<std::int8_t>(cell_of(std::min(offset(0), offset(kRun - 1))));
      for (int lane = 0; lane < kWidth; ++lane) {
        runs[run].cells[lane] = static_cast<std::int8_t>(cell_of(offset(lane)) - origins[run]);
        runs[run].threshold[lane] = static_cast<std::int8_t>(127 - (offset(lane) & 255));
      }
    }
    return runs.data();
  }

  std::array<std::array<Stretch, kCosines>, kStretches> steps_{};
  std::array<std::array<Track, kTracks>, kStretches> tracks_{};
  std::array<std::array<std::int8_t, 32>, 8> own_cells_{};
};

/// Each lane takes the byte of a 16-byte table that its index names.
struct ByteTable {
#if HWY_TARGET == HWY_SCALAR
  explicit ByteTable(const std::int8_t* table) { std::copy_n(table, bytes.size(), bytes.begin()); }
  void clear(const ByteTable& bits) {
    for (std::size_t i = 0; i < bytes.size(); ++i)
      bytes[i] &= static_cast<std::int8_t>(~bits.bytes[i]);
  }
  SampleLanes operator[](SampleLanes index) const {
    return hn::Set(Samples{}, bytes[hn::GetLane(index)]);
  }
  std::array<std::int8_t, 8> bytes{};
#else
  HWY_INLINE explicit ByteTable(const std::int8_t* table)
      : bytes(hn::LoadDup128(Samples{}, table)) {}
  HWY_INLINE void clear(const ByteTable& bits) { bytes = hn::AndNot(bits.bytes, bytes); }
  HWY_INLINE SampleLanes operator[](SampleLanes index) const {
    return hn::TableLookupBytes(bytes, index);
  }
  SampleLanes bytes;
#endif
};

alignas(16) constexpr std::array<std::int8_t, 16> kRowBits = {1, 2, 4, 8, 16, 32, 64, -128};

HWY_INLINE SampleLanes cells_into_window(const Steps& steps, SampleLanes place) {
  const auto past = hn::Gt(place, hn::Load(Samples{}, steps.threshold.data()));
  return hn::Sub(hn::Load(Samples{}, steps.cells.data()), hn::VecFromMask(Samples{}, past));
}

/// One eye, ready to cast.
struct Looker {
  const Tracks& tracks;
  const std::int8_t* columns;
  int stride;
  SampleLanes place_east;
  SampleLanes place_south;

  /// Bit i is set if sample i of the stretch meets something.
  template <bool kFirst>
  [[nodiscard]] HWY_INLINE std::uint64_t hits(const Track& track) const {
    const ByteTable row_bits(kRowBits.data());
    std::uint64_t hits = 0;
    for (int run = 0; run < kRuns; ++run) {
      ByteTable window(columns + (track.top[run] * stride + track.left[run]));
      // No ray is still in the eye's cell after five samples.
      if (kFirst && (run == 0 || (run * kRun < 5 && track.left[run] <= 0 && track.top[run] <= 0))) {
        window.clear(ByteTable(tracks.own_cell(track.left[run], track.top[run])));
      }
      const SampleLanes column = window[cells_into_window(track.east[run], place_east)];
      const SampleLanes row = row_bits[cells_into_window(track.south[run], place_south)];
      std::uint64_t bits = 0;
      hn::StoreMaskBits(Samples{}, hn::TestBit(column, row),
                        reinterpret_cast<std::uint8_t*>(&bits));
      // Lanes past the run repeat its last sample, so their bits never come first.
      hits |= bits << (run * kRun);
      if (kWidth == 1 && hits != 0) break;
    }
    return hits;
  }
};

void fan_kernel(const View& view, const Eye* eyes, Fan* fans, std::size_t count) {
  static const auto kLaid = std::make_unique<const Tracks>();
  const Tracks& tracks = *kLaid;
  const std::uint8_t* const codes = view.codes();
  const auto* const columns = reinterpret_cast<const std::int8_t*>(view.columns());
  const int stride = view.stride();
  const auto place = [](std::int32_t position) HWY_ATTR {
    return hn::Set(Samples{}, static_cast<std::int8_t>(position + 128));
  };

  for (std::size_t i = 0; i < count; ++i) {
    const Eye eye = eyes[i];
    const Looker looker{tracks, columns + (cell_of(eye.y) * stride + cell_of(eye.x)), stride,
                        place(eye.x), place(eye.y)};
    const int limit = eye.sight * kSamplesPerCell;
    for (int ray = 0; ray < kRays; ++ray) {
      const int index = eye.heading + angle_of_ray(ray) - angle_of_ray(0);
      const Track& track = tracks.stretch(0)[index];
      std::uint64_t hits = looker.hits<true>(track);
      int passed = 0;
      while (HWY_UNLIKELY(passed + kStretch < limit) && hits == 0) {
        passed += kStretch;
        hits = looker.hits<false>(tracks.stretch(passed / kStretch)[index]);
      }
      const int first = passed + std::countr_zero(hits) + 1;
      const int last = std::min(first, limit);
      const int x = cell_of(eye.x + sample_offset(track.direction.east, last));
      const int y = cell_of(eye.y + sample_offset(track.direction.south, last));
      const unsigned code = codes[y * stride + x] & -static_cast<unsigned>(first <= limit);
      fans[i][ray] = {static_cast<std::int16_t>(last), View::answer_of(code)};
    }
  }
}

}  // namespace
}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hollow {

HWY_EXPORT(fan_kernel);

void cast_fans(Simd simd, const View& view, std::span<const Eye> eyes, std::span<Fan> fans) {
  HOLLOW_KERNEL(simd, fan_kernel)(view, eyes.data(), fans.data(), eyes.size());
}

void blind_fans(const View& view, std::span<const Eye> eyes, std::span<Fan> fans) {
  for (std::size_t i = 0; i < eyes.size(); ++i) {
    const Eye& eye = eyes[i];
    const Met underfoot = view.answer_underfoot(cell_of(eye.x), cell_of(eye.y));
    for (int ray = 0; ray < kRays && underfoot != Met::nothing; ++ray) {
      const Direction way = direction_of(heading_of(eye.heading + angle_of_ray(ray)));
      if (cell_of(eye.x + sample_offset(way.east, 1)) == cell_of(eye.x) &&
          cell_of(eye.y + sample_offset(way.south, 1)) == cell_of(eye.y)) {
        fans[i][ray] = {1, underfoot};
      }
    }
  }
}

}  // namespace hollow
#endif
