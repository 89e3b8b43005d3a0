#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "hollow/render/brush.hpp"
#include "hollow/render/palette.hpp"
#include "hollow/world/state.hpp"

namespace hollow {

/// What a picture shows: the valley as it looks, or one quantity. The valley's declared grids
/// follow these, in their order.
enum class Layer : std::uint8_t { valley, moisture, minerals, mass, scent };

/// By Layer.
std::vector<std::string_view> layer_names(const Parameters& parameters);

/// Throws InputError, listing the names, if there is no such layer.
Layer layer_named(std::string_view name, const Parameters& parameters = {});

/// The scale of a layer, from 0 to `top`. A wide one is drawn by its logarithm.
struct Scale {
  std::string_view title;
  double top;
  bool wide;

  [[nodiscard]] float share(double value) const;
  [[nodiscard]] std::vector<double> marks() const;
};

Scale scale_of(Layer layer, const Parameters& parameters);

/// Each runs steadily between light and dark, so it reads without telling hues apart.
const Ramp& ramp_of(Layer layer);

/// Where a cell of soil lies along a layer's ramp. The scales do not depend on the state, so two
/// pictures of one scenario can be compared.
float share_of(Layer layer, const State& state, const Parameters& parameters, Cell cell);

/// The picture with a layer's legend beneath it.
Canvas with_legend(const Canvas& picture, Layer layer, const Parameters& parameters);

}  // namespace hollow
