#include "hollow/creatures/heredity/mating.hpp"

#include "hollow/creatures/heredity/traits.hpp"
#include "hollow/creatures/senses/nearest.hpp"

namespace hollow {

double unlikeness(const CreatureContext& context, const Place& one, const Place& other) {
  const Herd& first = context.herds[one.band];
  const Herd& second = context.herds[other.band];
  const int kind = first.kind[one.index];
  double gap = context.kinds[kind].mate_hue *
               ring_steps(first.hue[one.index], second.hue[other.index]) / 256;
  for (const Anatomy::Trait& trait : context.schema.anatomies[kind].traits) {
    gap += trait.declared->mate_weight * gap_between(*trait.declared,
                                                     first.declared[trait.column][one.index],
                                                     second.declared[trait.column][other.index]);
  }
  return gap;
}

bool are_compatible(const CreatureContext& context, const Place& one, const Place& other) {
  const auto row_of = [&](const Place& place) {
    return context.schema.anatomies[context.herds[place.band].kind[place.index]].row;
  };
  const Kind& kind = context.kinds[row_of(one)];
  return kind.reproduction == Reproduction::sexual && row_of(one) == row_of(other) &&
         (!kind.mate_gap || unlikeness(context, one, other) < *kind.mate_gap);
}

std::optional<Place> mate_for(const CreatureContext& context, const Place& seeker) {
  const Kind& kind = context.kinds[context.herds[seeker.band].kind[seeker.index]];
  return nearest_to(context, seeker, kind.mate_reach,
                    [&](const Place& other, auto /*east*/, auto /*south*/) {
                      return context.herds[other.band].age[other.index] >= kind.maturity &&
                             are_compatible(context, seeker, other);
                    });
}

}  // namespace hollow
