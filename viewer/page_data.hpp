#pragma once

// What the page is shown of a world: only what is in view.

#include <string>

#include "hollow/lab/runs/summary.hpp"
#include "hollow/render/scene.hpp"

namespace hollow::viewer {

/// The cells and zoom that a request names. Throws InputError if they are beyond any screen.
Camera camera_in(const Json& keys, Extent extent);

/// For each creature in view, 24 bytes: its id (f64); x, y and length in cells (f32); heading
/// (u16); kind and hue (u8). From afar there are none, since the backdrop has them.
std::string creatures_in(const World& world, const Camera& camera);

/// The valley's size, and the cast, figures, layers and colours with which it is drawn.
Json look_of(const World& world);

/// The parameters that can change while the valley runs.
Json live_settings(const World& world);

/// A page's rays have a colour for each thing that they meet, where a picture's share them.
std::string ray_colour(Met met);

}  // namespace hollow::viewer
