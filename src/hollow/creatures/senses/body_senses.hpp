#pragma once

#include <span>

#include "hollow/creatures/context.hpp"

namespace hollow {

/// Fills in what each creature of a herd knows of its own body. It is fertile when it is old
/// enough, and has enough in store to pay for a child like itself and have some left.
void sense_body(const CreatureContext& context, const Herd& herd, std::span<Senses> rows);

}  // namespace hollow
