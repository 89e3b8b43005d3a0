#include "hollow/creatures/mechanism.hpp"
#include "hollow/creatures/senses/sight.hpp"

namespace hollow {
namespace {

void see(const Sensing& sensing) {
  const CreatureContext& context = sensing.context;
  const Band& band = sensing.band;
  const View& view = context.view;
  // The fans fetch what the smells will read, and the rows that the next band will see.
  const auto seen_from = [&](int row) {
    return view.offset(0, std::min(row, view.extent().height) + Bands::kLeastRows);
  };
  const auto next_of = [&](const std::uint8_t* cells) {
    return std::span(cells + seen_from(band.bottom),
                     cells + seen_from(band.bottom + view.bands().rows()));
  };
  Lookahead ahead(sensing.herd().size(), context.vegetation.ground.moisture.in(band),
                  context.vegetation.stand.mass.in(band), context.scent.in(band),
                  next_of(view.codes()), next_of(view.columns()));
  sensing.each_stretch([&](const Stretch& lookers) {
    cast_fans(context.simd, view, sensing.herd(), lookers, sensing.rows, sensing.hits, ahead);
  });
  if (context.fault == Fault::blind) blind_fans(view, sensing.herd(), sensing.rows);
}

}  // namespace

DeclaredSense fan_sense() {
  DeclaredSense fan{
      {"fan", "How far off the first thing along each of nine rays is, and its sort"}};
  fan.perceive = see;
  fan.blank = [](Senses& row) { row.rays = {}; };
  return fan;
}

}  // namespace hollow
