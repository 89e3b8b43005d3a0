#pragma once

// Pages that stand alone: one file, which loads nothing. They need has_pages().

#include <string>

#include "hollow/lab/runs/pages.hpp"
#include "hollow/lab/runs/summary.hpp"
#include "hollow/platform/file.hpp"
#include "hollow/render/canvas.hpp"

namespace hollow {

/// web/src/report draws `data`.
std::string report_page(const Json& data);

/// The charts come from the tables in `folder`.
std::string run_report(World& world, const Json& summary, const Canvas& picture,
                       const Path& folder);

}  // namespace hollow
