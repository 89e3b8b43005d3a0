#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "hollow/creatures/context.hpp"

namespace hollow {

/// A strike that will kill, unless the hunter or the prey is killed first.
struct Strike {
  /// Strikes land in the order of this random number, then of the hunters' ids.
  std::uint32_t order;
  std::int64_t hunter_id;
  Place hunter;
  Place prey;
};

enum class Mates : std::uint8_t { are_struck, are_spared };

/// The nearest creature ahead of a hunter and within its reach, among the kinds that it may strike.
std::optional<Place> quarry_of(const CreatureContext& context, const Place& hunter, Mates mates);

/// By their sizes, the prey's frailty, and how fast it is running away.
double chance_to_kill(const CreatureContext& context, const Place& hunter, const Place& prey);
inline constexpr double kBestChanceToKill = 2;

/// Each of `hunters` that is rested and chose to bite strikes at the nearest creature ahead of it
/// and within its reach. Adds the strikes that would kill, and changes nothing.
void aim(const CreatureContext& context, int band, const Stretch& hunters, const Intents& intents,
         std::vector<Strike>& strikes);

/// Lands one strike, unless either side is already dead. The hunter gains its yield, as far as its
/// store holds it, and the rest of the prey becomes litter. The prey stays in its herd, empty and
/// marked as killed, until the herd moves.
void land_strike(const CreatureContext& context, const Strike& strike, Intents& hunters,
                 Intents& preys, Accounts& accounts);

}  // namespace hollow
