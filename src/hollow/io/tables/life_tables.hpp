#pragma once

// The tables that follow single creatures. docs/runs.md describes their columns.

#include <span>
#include <string>
#include <string_view>

#include "hollow/world/world.hpp"

namespace hollow {

/// The pruned family tree, in the ALife Data Standard.
std::string phylogeny_table(const World& world);

inline constexpr std::string_view kLivesHeader = "tick,event,id,kind,other,cause,x,y,model\n";
std::string lives_rows(std::span<const LifeEvent> life_events, const Parameters& parameters);

inline constexpr std::string_view kPathsHeader = "tick,id,kind,x,y,heading,speed,store,model\n";
/// The creatures whose ids are multiples of `one_in`.
std::string paths_rows(const World& world, std::int64_t one_in);

}  // namespace hollow
