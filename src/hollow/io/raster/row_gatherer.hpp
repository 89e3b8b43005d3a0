#pragma once

#include <vector>

#include "hollow/ground/surface.hpp"
#include "hollow/io/raster/raster.hpp"

namespace hollow {

/// Lays out a raster's rows as they are read, averaging by area if the layout is smaller than the
/// file. Memory is taken as rows arrive, so that a header alone cannot claim much.
class RowGatherer {
 public:
  RowGatherer(Extent stored, const RasterLayout& layout);

  void add(const RasterRow& row);

  /// NaN where half or more of a cell has no data. Every row must have been added.
  [[nodiscard]] Surface surface() const;

 private:
  /// A stored row or column gives `near` of its weight to `index`, and `far` to the next. Weights
  /// are whole, so whole heights sum alike in any order.
  struct Share {
    int index;
    double near;
    double far;
  };
  struct Sum {
    double height = 0;
    double weight = 0;
  };

  static Share share_of(int at, int stored, int laid);
  void average(const RasterRow& row);

  Extent stored_;
  RasterLayout layout_;
  std::vector<Share> columns_;
  // One of the two is used: the first if the size is kept.
  std::vector<std::vector<float>> rows_;
  std::vector<std::vector<Sum>> sums_;
};

}  // namespace hollow
