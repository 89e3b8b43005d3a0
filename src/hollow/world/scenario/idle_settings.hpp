#pragma once

// Settings that are valid but could not act, since another decides or what they govern is absent.

#include <optional>
#include <string>

#include "hollow/world/scenario/scenario.hpp"
#include "hollow/world/state.hpp"

namespace hollow {

struct Idleness {
  enum class Sort : std::uint8_t {
    /// Another key decides the same matter.
    overruled,
    /// Another key has switched off what it governs.
    switched_off,
    /// It would act after an event that the scenario lacks.
    waiting
  };

  Sort sort;
  /// The key to blame, if there is one.
  std::string cause;
  /// "kinds.browser.density has no effect, since ...".
  std::string message;
};

/// Why a key cannot act on the scenario's history: from the founding, or else from `state` on.
std::optional<Idleness> idleness_of(std::string_view key, const Scenario& scenario,
                                    const State* state = nullptr);

/// Whether a key changes only pictures, logs or checkpoints, and never a history or its census.
bool only_for_show(std::string_view key);

}  // namespace hollow
