#pragma once

#include "hollow/core/parameter.hpp"
#include "hollow/ground/ground.hpp"
#include "hollow/ground/relief.hpp"
#include "hollow/platform/workers.hpp"

namespace hollow {

#define HOLLOW_LANDFORM_PARAMETERS(X) \
  X(double, hills, 72, between(4, 4096).at_founding(), "cells", "Distance between seeded hills") \
  X(double, ponds, 0.05, between(0, 0.9).at_founding(), "", \
    "Share of the open ground that is water") \
  X(double, driest, 0.05, between(0, 1).at_founding(), "wetness", \
    "Water table of the driest soil") \
  X(double, wettest, 1, between(0, 1).at_founding(), "wetness", "Water table of the wettest soil")

struct Landform {
  HOLLOW_PARAMETERS(HOLLOW_LANDFORM_PARAMETERS)
};

/// Dry ground whose ponds and water table follow the drainage of `relief`.
Ground ground_from_relief(const Landform& landform, const Relief& relief, const Workers& workers);

/// Dry ground as a map draws it, rising and drying away from its water.
Ground ground_from_map(const Landform& landform, const Grid<Terrain>& map, const Workers& workers);

}  // namespace hollow
