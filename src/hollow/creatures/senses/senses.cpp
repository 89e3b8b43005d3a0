#include "hollow/creatures/senses/senses.hpp"

#include <algorithm>
#include <bit>

namespace hollow {

void sense(const CreatureContext& context, const Band& band, const Herd& herd,
           Perception& perception) {
  perception.rows.resize(herd.size());
  const View& view = context.view;
  // The fans fetch what the smells will read, and the rows that the next band will see.
  const auto seen_from = [&](int row) {
    return view.offset(0, std::min(row, view.extent().height) + Bands::kLeastRows);
  };
  const auto next_of = [&](const std::uint8_t* cells) {
    return std::span(cells + seen_from(band.bottom),
                     cells + seen_from(band.bottom + view.bands().rows()));
  };
  cast_fans(context.simd, view, herd, perception.rows,
            Lookahead(herd.size(), context.vegetation.ground.moisture.in(band),
                      context.vegetation.stand.mass.in(band), context.scent.in(band),
                      next_of(view.codes()), next_of(view.columns())));
  if (context.fault == Fault::blind) blind_fans(context.view, herd, perception.rows);
  smell(context, herd, perception.rows);
  sense_body(context, herd, perception.rows);
}

void decide(std::span<const std::shared_ptr<const Controller>> controllers, const Herd& herd,
            Perception& perception, Intents& intents) {
  const int size = herd.size();
  intents.actions.assign(size, {});
  intents.outcomes.assign(size, Outcome::none);
  intents.memories.resize(size);
  perception.minds.resize(size);
  const std::span minds(perception.minds);
  const std::span genomes(herd.genome);
  const std::span memories(herd.memory);
  for (int index = 0; index < size; ++index)
    minds[index] = {genomes[index].get(), std::bit_cast<Memory>(memories[index])};

  herd.each_stretch([&](const Stretch& stretch) {
    controllers[stretch.kind]->decide(stretch.of(perception.rows), stretch.of(minds),
                                      stretch.of(intents.actions));
  });

  std::ranges::transform(minds, intents.memories.begin(), [](const Mind& mind) {
    return std::bit_cast<std::uint64_t>(mind.memory);
  });
  intents.fertile.clear();
  for (int index = 0; const Senses& row : perception.rows) {
    if (row.fertile != 0) intents.fertile.push_back(index);
    ++index;
  }
}

void fade_scent(const Band& band, Grid<Scent>& scent) {
  for (Scent& trace : std::span(scent.data() + band.begin, band.end - band.begin)) {
    // An eighth, rounded up, in steps that all fit 16-bit lanes.
    trace -= static_cast<Scent>(static_cast<Scent>(trace + 7) / 8);
  }
}

}  // namespace hollow
