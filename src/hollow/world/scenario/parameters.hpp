#pragma once

#include <string>
#include <vector>

#include "hollow/creatures/context.hpp"
#include "hollow/creatures/kind.hpp"
#include "hollow/ground/climate.hpp"
#include "hollow/ground/soil.hpp"
#include "hollow/ground/terrain.hpp"
#include "hollow/plants/species.hpp"

namespace hollow {

/// Changes whenever the rules do, that is, whenever some scenario would give another history.
inline constexpr int kModelVersion = 3;

inline constexpr int kUsualSide = 256;
inline constexpr double kMostYears = 1e6;
inline constexpr double kLongestRun = 1e12;

#define HOLLOW_WORLD_PARAMETERS(X) \
  X(Count, width, {}, between(3, kLongestSide).at_founding(), "cells", \
    "Unless given, 256 or that of the map or elevation") \
  X(Count, height, {}, between(3, kLongestSide).at_founding(), "cells", \
    "Unless given, 256 or that of the map or elevation") \
  X(std::int64_t, seed, 1, between(0, 0x1p63), "", "Decides every chance event") \
  X(std::string, map, {}, any_text().at_founding(), "", \
    "A text map to use in place of seeded terrain") \
  X(std::string, elevation, {}, any_text().at_founding(), "", \
    "An ESRI ASCII, GeoTIFF or PNG grid of heights to use likewise") \
  X(double, mutation, 1, between(0, 4), "", \
    "Multiplies every rate of mutation; 0 switches them all off") \
  X(double, lineage_distance, 0.1, between(0.001, 1000), "", \
    "Mutation a weight that sets a new lineage apart") \
  X(std::string, processes, "fire", any_names().at_founding().added(), "", \
    "What else goes on in the valley") \
  X(Fault, fault, Fault::none, one_of(kFaultNames), "", "A mistake to run on purpose")

struct WorldParameters {
  HOLLOW_PARAMETERS(HOLLOW_WORLD_PARAMETERS)
};

enum class Log : std::uint8_t { none, lives };
inline constexpr std::array<std::string_view, 2> kLogNames = {"none", "lives"};

#define HOLLOW_RUN_PARAMETERS(X) \
  X(double, years, 10, between(0, kMostYears).at_founding(), "years", "How long to run") \
  X(Count, ticks, {}, between(0, kLongestRun).at_founding(), "ticks", \
    "How long to run, in place of years") \
  X(int, census_every, 100, between(1, 1e9).at_founding(), "ticks", \
    "Time between audits and rows of the census") \
  X(Log, log, Log::none, one_of(kLogNames).at_founding(), "", \
    "Whether lives.csv records each birth, death and kill") \
  X(Count, follow, {}, between(1, 1e12).at_founding(), "creatures", \
    "If given, paths.csv follows one creature in this many") \
  X(int, follow_every, 4, between(1, 1e9).at_founding(), "ticks", \
    "Time between the points of a path") \
  X(Count, checkpoint_every, {}, between(0, kLongestRun).at_founding(), "ticks", \
    "0 for never; unless given, as often as costs little")

/// How a valley is run and recorded. Nothing here changes its history.
struct RunParameters {
  HOLLOW_PARAMETERS(HOLLOW_RUN_PARAMETERS)
};

/// A table for each declaration of the program that has parameters, in order of name.
DeclaredParameters usual_declared_parameters();

/// The parameters of every layer. Species and kinds are kept in order of name.
struct Parameters {
  WorldParameters world;
  RunParameters run;
  Landform terrain;
  Climate climate;
  Soil soil;
  DeclaredParameters declared = usual_declared_parameters();
  Flora plants;
  std::vector<Kind> kinds = Kind::wild_kinds();

  /// The tick nearest to `years` after the founding.
  [[nodiscard]] std::int64_t ticks_in(double years) const {
    return static_cast<std::int64_t>(round_down(years * climate.year + 0.5));
  }
  [[nodiscard]] std::int64_t last_tick() const { return run.ticks.value_or(ticks_in(run.years)); }
};

/// Throws InputError if the parameters name something that is not declared.
Schema schema_of(const Parameters& parameters);

}  // namespace hollow
