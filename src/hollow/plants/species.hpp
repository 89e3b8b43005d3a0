#pragma once

#include <string>
#include <vector>

#include "hollow/core/numbers/amount.hpp"
#include "hollow/core/parameter.hpp"
#include "hollow/plants/form.hpp"

namespace hollow {

inline constexpr int kMostSpecies = 255;

#define HOLLOW_SPECIES_PARAMETERS(X) \
  X(Count, founders, {}, between(0, 1e8).at_founding(), "plants", \
    "Plants at tick 0; unless given, they come by density") \
  X(double, density, 0.02, between(0, 1).at_founding(), "a soil cell", \
    "Founders, where no count is given") \
  X(double, share, 0.013, between(0, 1), "", "Share of the light that its crown catches") \
  X(double, thirst, 5, between(0.001, 1000), "water a gram", "Water drawn for what it catches") \
  X(double, upkeep, 0.005, between(0, 1), "a tick", "Energy that each gram costs to keep") \
  X(double, reserve, 2, between(0, 1e5), "g", "Mass that no bite can take") \
  X(double, nourishment, 1, between(0, 1), "", "Share of a bite that a creature digests") \
  X(double, shade, 0, between(0, 0.99), "", \
    "Share of the light that a grown plant takes from lower neighbours") \
  X(double, shade_borne, 0.2, between(0, 1), "", "Deepest shade in which its seed sprouts") \
  X(double, driest, 0.22, between(0, 1), "wetness", "Driest soil in which its seed sprouts") \
  X(double, wettest, 0.62, between(0, 1), "wetness", "Wettest soil in which its seed sprouts") \
  X(double, lifespan, 2, between(0.001, 1000), "years", \
    "Mean life; each plant's is up to half more or less") \
  X(double, seeding, 0.003, between(0, 1.0 / 64), "a tick", \
    "Chance that a grown plant sets a seed") \
  X(double, seed_mass, 0.5, between(0.001, 1e4), "g", "What a seed costs, and a seedling weighs") \
  X(double, dispersal, 5, between(0, 64), "cells", "Mean flight of a seed beyond the next cell") \
  X(double, mutation, 0.02, between(0, 1), "", "Usual change in each of a seed's three traits") \
  X(OptionalNumber, flavour, {}, between(0, 1).at_founding().added(), "", \
    "Its founders' place on the ring of flavours; unless given, it stays at 0") \
  X(double, flavour_mutation, 0.003, between(0, 1).added(), "", \
    "Usual change in a seed's flavour") \
  X(std::string, grammar, "[-F-F][+F+F]F", any_text(), "", "What replaces each F of its drawing") \
  X(int, turn, 13, between(0, 180), "degrees", "The turn at each + or - of its grammar") \
  X(double, segment_mass, 0.08, between(1e-6, 1e5), "g", "What a segment of its drawing costs") \
  X(int, generations, 3, between(0, kMostGenerations), "", \
    "Most rewrites of its grammar that are drawn") \
  X(double, height, 1.35, between(0.1, 4), "cells", "Size of its fullest drawing") \
  X(double, leaf, 0, between(0, 1), "cells", \
    "Radius of the leaves at its tips; with 0, its stems are green") \
  X(std::string, colour, "#c3dd6a", any_text(), "", "Its foliage in summer, as #rrggbb") \
  X(std::string, autumn, "#dcc063", any_text(), "", "Its foliage in autumn, as #rrggbb")

struct Species {
  std::string name;
  HOLLOW_PARAMETERS(HOLLOW_SPECIES_PARAMETERS)

  [[nodiscard]] Form form() const { return {grammar, turn, segment_mass, generations}; }
  [[nodiscard]] bool suits(double wetness) const { return wetness >= driest && wetness <= wettest; }
};

#define HOLLOW_FLORA_PARAMETERS(X) \
  X(double, minerals, 0.01, between(1e-6, 1).at_founding(), "minerals a gram", \
    "What living tissue borrows from its cell") \
  X(double, germination, 3e-4, between(0, 1.0 / 64), "a tick", \
    "Chance that a seed sprouts where it can") \
  X(double, seed_life, 2, between(0.001, 1000), "years", \
    "Mean time that a seed lasts in the ground") \
  X(int, crowding, 2, between(0, 8), "plants", "Most neighbours beside which a seed sprouts") \
  X(double, seed_by_mass, 0, between(0, 1).added(), "", \
    "Share of seeding that goes by the mass above its reserve, so that grazing costs seed") \
  X(double, founder_size, 1.5, between(0, 10), "reserves", "Mass of a founder; 0 founds seedlings")

/// What holds for all plants, and the species.
struct Flora {
  HOLLOW_PARAMETERS(HOLLOW_FLORA_PARAMETERS)
  std::vector<Species> species = wild_species();

  /// The minerals in living tissue follow from its mass, and are not stored.
  [[nodiscard]] Minerals minerals_in(Energy mass) const {
    return {mass.times_down(minerals).quanta};
  }

  /// Grass, moss, scrub and tree.
  static std::vector<Species> wild_species();
};

}  // namespace hollow
