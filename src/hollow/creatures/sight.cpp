// A ray is tested a run of samples at a time, one sample to a byte lane, with no gather.
//
// A run of up to 24 samples stays within 8 x 8 cells, and View::columns() holds such a window in
// eight consecutive bytes. Along each axis a sample lies a tabled number of cells into the window,
// plus one if the eye's place within its cell is past a tabled threshold. One byte shuffle picks
// each sample's column, another its bit, and the mask of their AND is the run's hits.
//
// Most rays end in their first run. The rest are marked in a word of bits and taken up afterwards,
// so that no branch waits on a single ray.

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
constexpr int kRuns = (kLongestSight * kSamplesPerCell + kRun - 1) / kRun;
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

/// One run of one ray.
struct Track {
  const Steps* east;
  const Steps* south;
  /// A window in which only the eye's cell is set.
  const std::int8_t* own_cell;
  /// Cells from the eye's cell to the run's window.
  std::int32_t left;
  std::int32_t top;
};

constexpr int kRayGap = angle_of_ray(1) - angle_of_ray(0);

/// Directions that lie a ray apart, so that those of one fan are side by side.
struct Sheaf {
  std::array<std::int32_t, kTracks / kRayGap> east;
  std::array<std::int32_t, kTracks / kRayGap> south;
};

class Tracks {
 public:
  Tracks() {
    for (int row = 0; row < 8; ++row) own_cells_[row][8] = static_cast<std::int8_t>(1U << row);
    for (int index = 0; index < kTracks; ++index) {
      const int degrees = index + angle_of_ray(0);
      Sheaf& sheaf = sheaves_[index % kRayGap];
      sheaf.east[index / kRayGap] = direction_of(heading_of(degrees)).east;
      sheaf.south[index / kRayGap] = direction_of(heading_of(degrees)).south;
      for (int run = 0; run < kRuns; ++run) {
        Track& track = tracks_[run][index];
        track.east = lay_axis(run, degrees, track.left);
        track.south = lay_axis(run, degrees - 90, track.top);
        const bool holds_eye = Region{-7, -7, 1, 1}.contains(track.left, track.top);
        track.own_cell = holds_eye ? &own_cells_[-track.top][8 + track.left] : &own_cells_[0][16];
      }
    }
  }

  /// Indexed by heading plus 15 times the ray.
  [[nodiscard]] const Track* run(int run) const { return tracks_[run].data(); }
  [[nodiscard]] const Sheaf& sheaf(unsigned heading) const { return sheaves_[heading % kRayGap]; }

 private:
  const Steps* lay_axis(int run, int degrees, std::int32_t& origin) {
    const Heading heading = heading_of(degrees);
    const std::int32_t cosine = direction_of(heading).east;
    Steps& steps = steps_[run][std::min<int>(heading, kHeadings - heading)];
    const auto offset = [&](int lane) {
      return sample_offset(cosine, run * kRun + std::min(lane, kRun - 1) + 1);
    };
    origin = cell_of(std::min(offset(0), offset(kRun - 1)));
    for (int lane = 0; lane < kWidth; ++lane) {
      steps.cells[lane] = static_cast<std::int8_t>(cell_of(offset(lane)) - origin);
      steps.threshold[lane] = static_cast<std::int8_t>(127 - (offset(lane) & 255));
    }
    return &steps;
  }

  std::array<std::array<Steps, kCosines>, kRuns> steps_{};
  std::array<std::array<Track, kTracks>, kRuns> tracks_{};
  std::array<Sheaf, kRayGap> sheaves_{};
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

constexpr int track_of(int ray) { return angle_of_ray(ray) - angle_of_ray(0); }

/// One eye, ready to cast.
class Looker {
 public:
  HWY_INLINE Looker(const std::uint8_t* columns, int stride, const Eye& eye)
      : place_east_(place_of(eye.x)),
        place_south_(place_of(eye.y)),
        columns_(reinterpret_cast<const std::int8_t*>(columns) +
                 (cell_of(eye.y) * stride + cell_of(eye.x))),
        stride_(stride) {}

  /// Bit i is set if sample i of the run meets something. Lanes past the run repeat its last
  /// sample, so their bits never come first.
  [[nodiscard]] HWY_INLINE std::uint32_t hits(const Track& track) const {
    ByteTable window(columns_ + (track.top * stride_ + track.left));
    window.clear(ByteTable(track.own_cell));
    const SampleLanes column = window[cells_into_window(*track.east, place_east_)];
    const SampleLanes row =
        ByteTable(kRowBits.data())[cells_into_window(*track.south, place_south_)];
    std::uint64_t bits = 0;
    hn::StoreMaskBits(Samples{}, hn::TestBit(column, row), reinterpret_cast<std::uint8_t*>(&bits));
    return static_cast<std::uint32_t>(bits);
  }

 private:
  static HWY_INLINE SampleLanes place_of(std::int32_t position) {
    return hn::Set(Samples{}, static_cast<std::int8_t>(position + 128));
  }

  SampleLanes place_east_;
  SampleLanes place_south_;
  const std::int8_t* columns_;
  int stride_;
};

/// Eyes that are cast together: one word has a bit for each of their rays.
constexpr int kBatch = 7;

/// For each ray of a batch, the samples before its first hit, or at least all that it can see.
using Cleared = std::array<std::int32_t, kBatch * kRays>;

/// Returns a bit for each ray that goes on past its first run.
HWY_INLINE std::uint64_t cast_first_run(const Tracks& tracks, const View& view, const Eye* eyes,
                                        int count, Cleared& cleared) {
  const std::uint8_t* const columns = view.columns();
  const int stride = view.stride();
  std::uint64_t open = 0;
  for (int eye = count - 1; eye >= 0; --eye) {
    const Looker looker(columns, stride, eyes[eye]);
    const Track* const first = tracks.run(0) + eyes[eye].heading;
    const auto at_end = static_cast<std::uint32_t>(eyes[eye].sight * kSamplesPerCell <= kRun);
#pragma GCC unroll 9
    for (int ray = kRays - 1; ray >= 0; --ray) {
      const std::uint32_t hits = looker.hits(first[track_of(ray)]);
      cleared[eye * kRays + ray] = std::countr_zero(hits);
      open = 2 * open + static_cast<std::uint64_t>((hits | at_end) == 0);
    }
  }
  return open;
}

/// The same for a later run of the rays in `open`.
HWY_INLINE std::uint64_t cast_later_run(const Tracks& tracks, int run, std::uint64_t open,
                                        const View& view, const Eye* eyes, Cleared& cleared) {
  std::uint64_t still_open = 0;
  for (; open != 0; open &= open - 1) {
    const unsigned bit = std::countr_zero(open);
    const Eye& eye = eyes[bit / kRays];
    const std::uint32_t hits =
        Looker(view.columns(), view.stride(), eye)
            .hits(tracks.run(run)[eye.heading + track_of(static_cast<int>(bit % kRays))]);
    cleared[bit] = run * kRun + std::countr_zero(hits);
    still_open |= static_cast<std::uint64_t>(
                      all_hold(hits == 0, eye.sight * kSamplesPerCell > (run + 1) * kRun))
                  << bit;
  }
  return still_open;
}

/// The cell of a sample along one axis, as by sample_offset. The product is taken in two parts,
/// since it has more than 32 bits.
template <class D>
HWY_INLINE hn::Vec<D> cell_along(D d, std::int32_t eye, const std::int32_t* directions,
                                 hn::Vec<D> sample) {
  constexpr int kFinerBits = kDirectionBits + 2 - kPositionBits;
  const auto direction = hn::LoadU(d, directions);
  const auto coarse = hn::ShiftRight<8>(direction) * sample;
  const auto fine = hn::And(direction, hn::Set(d, 255)) * sample;
  return hn::ShiftRight<kPositionBits>(
      hn::Set(d, eye) + hn::ShiftRight<kFinerBits - 8>(coarse + hn::ShiftRight<8>(fine)));
}

/// Cuts each ray to its eye's sight, and reads what it met.
HWY_INLINE void name_hits(const Tracks& tracks, const View& view, const Eye* eyes, Fan* fans,
                          int count, const Cleared& cleared) {
  Cleared offsets;
  Cleared lasts;
  const int stride = view.stride();
  const int nothing = view.offset_of_nothing();
  for (int eye = 0; eye < count; ++eye) {
    const Eye own = eyes[eye];
    const Sheaf& sheaf = tracks.sheaf(own.heading);
    const unsigned first = static_cast<unsigned>(own.heading) / kRayGap;
    const auto place = [&](auto d, std::size_t ray) HWY_ATTR {
      const auto limit = hn::Set(d, own.sight * kSamplesPerCell);
      const auto clear = hn::LoadU(d, &cleared[eye * kRays + ray]);
      const auto last = hn::Min(clear + hn::Set(d, 1), limit);
      const auto offset =
          cell_along(d, own.y, &sheaf.south[first + ray], last) * hn::Set(d, stride) +
          cell_along(d, own.x, &sheaf.east[first + ray], last);
      hn::StoreU(hn::IfThenElse(hn::Lt(clear, limit), offset, hn::Set(d, nothing)), d,
                 &offsets[eye * kRays + ray]);
      hn::StoreU(last, d, &lasts[eye * kRays + ray]);
    };
    const hn::CappedTag<std::int32_t, kRays - 1> most;
    for (std::size_t ray = 0; ray < kRays - 1; ray += hn::MaxLanes(most)) place(most, ray);
    place(hn::CappedTag<std::int32_t, 1>{}, kRays - 1);
  }
  const std::uint8_t* const codes = view.codes();
  for (int eye = 0; eye < count; ++eye) {
    for (int ray = 0; ray < kRays; ++ray) {
      fans[eye][ray] = {static_cast<std::int16_t>(lasts[eye * kRays + ray]),
                        View::answer_of(codes[offsets[eye * kRays + ray]])};
    }
  }
}

void fan_kernel(const View& view, const Eye* eyes, Fan* fans, std::size_t count) {
  static const auto kLaid = std::make_unique<const Tracks>();
  for (std::size_t begin = 0; begin < count; begin += kBatch) {
    const auto size = static_cast<int>(std::min<std::size_t>(kBatch, count - begin));
    Cleared cleared;
    std::uint64_t open = cast_first_run(*kLaid, view, eyes + begin, size, cleared);
    for (int run = 1; open != 0; ++run)
      open = cast_later_run(*kLaid, run, open, view, eyes + begin, cleared);
    name_hits(*kLaid, view, eyes + begin, fans + begin, size, cleared);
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
