#include "hollow/creatures/senses/senses.hpp"

#include <algorithm>
#include <bit>
#include <ranges>

#include "hollow/creatures/mechanism.hpp"

namespace hollow {

void mark_for_senses(const CreatureContext& context, const Band& band, View& view) {
  for (std::size_t place = 0; const auto& [declared, first] : context.schema.senses) {
    if (declared->mark != nullptr) declared->mark({{context, band, *declared}, view.marks(place)});
    ++place;
  }
}

void sense(const CreatureContext& context, const Band& band, Perception& perception) {
  const Herd& herd = context.herds[band.index];
  const Schema& schema = context.schema;
  const auto whole = [](const Anatomy& anatomy) {
    return anatomy.wiring.sees && anatomy.wiring.smells;
  };
  // The fan and smell write over every value, so their rows need no wiping.
  if (!std::ranges::all_of(schema.anatomies, whole)) perception.rows.clear();
  perception.rows.resize(herd.size());
  perception.stride =
      (schema.sense_columns + kSenseRowPadding - 1) / kSenseRowPadding * kSenseRowPadding;
  perception.declared.assign(herd.id.size() * perception.stride, 0);
  if (herd.size() == 0) return;

  const Rows<std::int16_t> columns{perception.declared.data(), perception.stride};
  if (context.view.has_marks())
    perception.hits.resize(std::max(perception.hits.size(), herd.id.size() * kRays));
  const Rows<std::int32_t> hits{perception.hits.empty() ? nullptr : perception.hits.data(), kRays};
  for (std::size_t place = 0; const auto& [declared, first] : schema.senses) {
    declared->perceive({{context, band, *declared},
                        perception.rows,
                        columns.from(0, first),
                        declared->mark != nullptr ? context.view.marks(place) : nullptr,
                        hits});
    ++place;
  }
  sense_body(context, herd, perception.rows);
}

void decide(const Schema& schema, std::span<const std::shared_ptr<const Controller>> controllers,
            const Herd& herd, Perception& perception, Intents& intents) {
  const int size = herd.size();
  intents.actions.assign(size, {});
  intents.declared_count = static_cast<int>(schema.actions.size());
  intents.declared.assign(herd.id.size() * intents.declared_count, 0);
  intents.outcomes.assign(size, Outcome::none);
  intents.memories.resize(size);
  perception.minds.resize(size);
  const std::span minds(perception.minds);
  const std::span genomes(herd.genome);
  const std::span memories(herd.memory);
  for (int index = 0; index < size; ++index)
    minds[index] = {genomes[index].get(), std::bit_cast<Memory>(memories[index])};

  herd.each_stretch([&](const Stretch& stretch) {
    const Rows<const std::int16_t> senses{perception.declared.data(), perception.stride};
    controllers[stretch.kind]->decide_all(
        stretch.of(perception.rows), stretch.of(minds), stretch.of(intents.actions),
        {senses.from(stretch.begin), intents.declared_rows().from(stretch.begin)});
  });
  limit_actions(schema, herd, intents);
  std::ranges::transform(minds, intents.memories.begin(), [](const Mind& mind) {
    return std::bit_cast<std::uint64_t>(mind.memory);
  });
  intents.fertile.clear();
  for (int index = 0; const Senses& row : perception.rows) {
    if (row.fertile != 0) intents.fertile.push_back(index);
    ++index;
  }
}

void limit_actions(const Schema& schema, const Herd& herd, Intents& intents) {
  const auto usual = declared_actions() | std::views::take(kActionColumns);
  herd.each_stretch([&](const Stretch& stretch) {
    const Anatomy& anatomy = schema.anatomies[stretch.kind];
    for (const DeclaredAction& declared : usual) {
      if (anatomy.has(declared)) continue;
      for (Action& action : stretch.of(intents.actions)) action.*declared.member = 0;
    }
    for (const auto& [declared, column] : schema.actions) {
      const auto most = static_cast<std::int16_t>(anatomy.has(*declared) ? declared->most : 0);
      const Rows<std::int16_t> choices = intents.declared_rows().from(0, column);
      for (int index = stretch.begin; index < stretch.end; ++index)
        *choices[index] = std::clamp<std::int16_t>(*choices[index], 0, most);
    }
  });
}

void fade_scent(const Band& band, Grid<Scent>& scent) {
  for (Scent& trace : std::span(scent.data() + band.begin, band.end - band.begin)) {
    // An eighth, rounded up, in steps that all fit 16-bit lanes.
    trace -= static_cast<Scent>(static_cast<Scent>(trace + 7) / 8);
  }
}

}  // namespace hollow
