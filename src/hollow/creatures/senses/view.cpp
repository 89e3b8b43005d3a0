#include "hollow/creatures/senses/view.hpp"

#include <bit>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "hollow/creatures/senses/view.cpp"
#include <hwy/foreach_target.h>

#include "hollow/core/layout/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {
namespace {

// No vector may be wider than the apron, into which the last one of a row runs.
using Bytes = hn::CappedTag<std::uint8_t, View::kApron>;
constexpr int kByteLanes = hn::MaxLanes(Bytes{});

void mark_rows(const Terrain* terrain, const SpeciesMark* plants, int width, int rows, int stride,
               std::uint8_t* codes) {
  const Bytes d;
  const auto code = [&](Met met) HWY_ATTR { return hn::Set(d, View::code_of(met)); };
  for (int x = 0; x < width; x += kByteLanes) {
    const auto on_grid = hn::FirstN(d, std::min(width - x, kByteLanes));
    for (int y = 0; y < rows; ++y) {
      const int cell = y * width + x;
      const auto ground = hn::LoadU(d, reinterpret_cast<const std::uint8_t*>(terrain + cell));
      const auto is = [&](Terrain sort) HWY_ATTR {
        return hn::And(hn::Eq(ground, hn::Set(d, static_cast<std::uint8_t>(sort))), on_grid);
      };
      const auto soil =
          hn::IfThenZeroElse(hn::Eq(hn::LoadU(d, plants + cell), hn::Zero(d)), code(Met::plant));
      const auto solid = hn::IfThenElse(is(Terrain::water), code(Met::water), code(Met::rock));
      hn::StoreU(hn::IfThenElse(is(Terrain::soil), soil, solid), d, codes + (y * stride + x));
    }
  }
}

void weave_rows(const std::uint8_t* codes, int stride, int width, int top, int bottom,
                std::uint8_t* columns) {
  const Bytes d;
  for (int x = 0; x < width; x += kByteLanes) {
    auto column = hn::Zero(d);
    for (int y = bottom + 6; y >= top; --y) {
      const int offset = y * stride + x;
      column =
          hn::Add(hn::Add(column, column), hn::Min(hn::LoadU(d, codes + offset), hn::Set(d, 1)));
      if (y < bottom) hn::StoreU(column, d, columns + offset);
    }
  }
}

}  // namespace
}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hollow {

HWY_EXPORT(mark_rows);
HWY_EXPORT(weave_rows);

View::View(const Bands& bands)
    : bands_(bands),
      stride_(((extent().width - 1) / kApron + 3) * kApron),
      origin_(kApron * stride_ + kApron),
      codes_(static_cast<std::size_t>(stride_) * (extent().height + 2 * kApron),
             code_of(Met::rock)),
      columns_(codes_.size(), 0xFF),
      chains_(bands.size()) {
  codes_.front() = code_of(Met::nothing);
}

void View::mark(Simd simd, const Band& band, const Grid<Terrain>& terrain,
                const Grid<SpeciesMark>& plants, const Herd& herd) {
  std::uint8_t* const codes = codes_.data() + origin_;
  HOLLOW_KERNEL(simd, mark_rows)(&terrain[band.begin], &plants[band.begin], extent().width,
                                 band.bottom - band.top, stride_, codes + offset(0, band.top));
  Chains& chains = chains_[band.index];
  const int bits = std::bit_width(herd.id.size()) + 2;
  chains.spare_bits = 32 - bits;
  chains.firsts.assign(std::size_t{1} << bits, kNobody);
  chains.links.resize(herd.size());
  // Copies, since a store of one byte could not be proved to leave the originals alone.
  const std::span firsts(chains.firsts);
  const std::span xs(herd.x);
  const std::span ys(herd.y);
  const int stride = stride_;
  for (int index = 0; Chains::Link& link : std::span(chains.links)) {
    const int cell = cell_of(ys[index]) * stride + cell_of(xs[index]);
    link = {cell, std::exchange(firsts[chain_of(cell, 32 - bits)], index++)};
    const std::uint8_t code = codes[cell];
    codes[cell] = (code & ~kAnswer) | static_cast<unsigned>(Met::creature) |
                  (kCrowded * static_cast<unsigned>(answer_of(code) == Met::creature));
  }
}

std::array<std::span<const std::byte>, 3> View::memory_of(const Band& band) const {
  const Chains& chains = chains_[band.index];
  return {std::as_bytes(std::span(codes() + offset(0, band.top), codes() + offset(0, band.bottom))),
          std::as_bytes(std::span(chains.firsts)), std::as_bytes(std::span(chains.links))};
}

void View::take(Simd simd, const Grid<Terrain>& terrain, const Grid<SpeciesMark>& plants,
                std::span<const Herd> herds) {
  for (int band = 0; band < bands_.size(); ++band)
    mark(simd, bands_[band], terrain, plants, herds[band]);
  for (int band = 0; band < bands_.size(); ++band) weave(simd, bands_[band]);
}

void View::weave(Simd simd, const Band& band) {
  // The columns that start in the apron above the first band reach down into it.
  const int top = band.index == 0 ? -7 : band.top;
  HOLLOW_KERNEL(simd, weave_rows)
  (codes(), stride_, extent().width, top, band.bottom, columns_.data() + origin_);
}

}  // namespace hollow
#endif
