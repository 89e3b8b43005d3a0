#pragma once

// What the page is shown of a world: only what is in view.

#include <string>

#include "hollow/lab/runs/summary.hpp"
#include "hollow/render/dye.hpp"

namespace hollow::viewer {

/// The cells and zoom that a request names. Throws InputError if they are beyond any screen.
Camera camera_in(const Json& keys, Extent extent);

/// The dye that a request names, with the one species to show, if it names those.
Dye dye_in(const Json& keys, const World& world);

/// What a dye's colours mean: `entries`, or a `ramp` with its `marks`.
Json legend_of(const Dye& dye);

/// For each creature in view, 24 bytes: its id (f64); x and y in cells (f32); length in 1024ths of
/// a cell and heading (u16); its coat's red, green and blue, and its figure (u8). From afar there
/// are none, since the backdrop has them.
std::string creatures_in(const World& world, const Camera& camera, const Dye& dye);

/// The valley's size, and the cast, layers, dyes and colours with which it is drawn.
Json look_of(const World& world);

/// The parameters that can change while the valley runs.
Json live_settings(const World& world);

/// A page's rays have a colour for each thing that they meet, where a picture's share them.
std::string ray_colour(Met met);

}  // namespace hollow::viewer
