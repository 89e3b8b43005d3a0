#pragma once

#include "hollow/core/field.hpp"
#include "hollow/platform/workers.hpp"

namespace hollow {

/// A struct of grid fields, all zero. Touching fresh memory is slow, so threads share the fields.
template <class Layer>
Layer blank(Extent extent, const Workers& workers = Workers()) {
  Layer layer;
  int fields = 0;
  Layer::each_field([&](FieldName /*name*/) { ++fields; });
  workers.each(fields, [&](int wanted) {
    int field = 0;
    const auto make = [&]<class T>(FieldName /*name*/, Grid<T>& grid) {
      if (field++ == wanted) grid = Grid<T>(extent);
    };
    Layer::each_field(make, layer);
  });
  return layer;
}

}  // namespace hollow
