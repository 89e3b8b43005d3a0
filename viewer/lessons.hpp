#pragma once

// The lessons page's sums. Each is worked by the valley's own code, apart from the valley on show.

#include "viewer/server.hpp"

namespace hollow::viewer {

/// One plant's mass and budget over time, with its ceiling and its form.
Reply plant_lesson(const Json& keys);

/// Each sample of each ray of one looker in the small valley, and the fan that it is given.
Reply ray_lesson(const Json& keys);
/// The ground on which that looker stands.
Reply ray_lesson_picture(const Json& keys);

/// The residuals of a terrarium's books, tick by tick, under a fault or none.
Reply books_lesson(const Json& keys);

}  // namespace hollow::viewer
