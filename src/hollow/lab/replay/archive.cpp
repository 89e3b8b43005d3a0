#include "hollow/lab/replay/archive.hpp"

#include <algorithm>

#include "hollow/lab/audited.hpp"

namespace hollow {

void NullArchive::advance(World& tip, std::int64_t ticks) {
  step_audited(tip, std::min(ticks, ticks_at_once(tip)));
}

void NullArchive::intervene(World& tip, std::span<const Event> events) {
  tip.intervene(events);
  tip.clear_journal();
  tip.census().audit();
}

void NullArchive::complete(World& tip) { tip.census().audit(); }

}  // namespace hollow
