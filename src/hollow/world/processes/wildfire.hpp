#pragma once

#include "hollow/world/process.hpp"

namespace hollow {

/// Sets a cell alight. Its plant dies, and burns with its litter.
void ignite(const ProcessContext& context, Cell cell);

}  // namespace hollow
