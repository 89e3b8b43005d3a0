#include "hollow/io/raster/row_gatherer.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace hollow {

RowGatherer::RowGatherer(Extent stored, const RasterLayout& layout)
    : stored_(stored), layout_(layout) {
  if (layout.extent == stored) {
    rows_.resize(stored.height);
    return;
  }
  sums_.resize(layout.extent.height);
  for (int x = 0; x < stored.width; ++x)
    columns_.push_back(share_of(x, stored.width, layout.extent.width));
}

RowGatherer::Share RowGatherer::share_of(int at, int stored, int laid) {
  const std::int64_t start = std::int64_t{at} * laid;
  const std::int64_t near = std::min<std::int64_t>(laid, stored - start % stored);
  return {static_cast<int>(start / stored), static_cast<double>(near),
          static_cast<double>(laid - near)};
}

void RowGatherer::add(const RasterRow& row) {
  if (rows_.empty()) return average(row);
  rows_[row.y].resize(stored_.width);
  for (int x = row.first_x; const float sample : row.samples)
    rows_[row.y][std::exchange(x, x + row.step)] = sample;
}

void RowGatherer::average(const RasterRow& row) {
  const int width = layout_.extent.width;
  const auto add_to = [](Sum& sum, Sum more, double weight) {
    sum.height += more.height * weight;
    sum.weight += more.weight * weight;
  };
  std::vector<Sum> line(width);
  for (int x = row.first_x; const float sample : row.samples) {
    const Share& column = columns_[std::exchange(x, x + row.step)];
    if (std::isnan(sample)) continue;
    add_to(line[column.index], {sample, 1}, column.near);
    if (column.far > 0) add_to(line[column.index + 1], {sample, 1}, column.far);
  }
  const Share share = share_of(row.y, stored_.height, layout_.extent.height);
  for (const auto& [y, weight] :
       {std::pair(share.index, share.near), std::pair(share.index + 1, share.far)}) {
    if (weight == 0) continue;
    sums_[y].resize(width);
    for (int x = 0; x < width; ++x) add_to(sums_[y][x], line[x], weight);
  }
}

Surface RowGatherer::surface() const {
  const Extent extent = layout_.extent;
  const auto mean = [&](Sum sum) {
    return 2 * sum.weight > stored_.cells() ? static_cast<float>(sum.height / sum.weight)
                                            : std::numeric_limits<float>::quiet_NaN();
  };
  Surface surface(extent);
  extent.region().each([&](int x, int y) {
    surface(layout_.east_first ? extent.width - 1 - x : x,
            layout_.south_first ? extent.height - 1 - y : y) =
        rows_.empty() ? mean(sums_[y][x]) : rows_[y][x];
  });
  return surface;
}

}  // namespace hollow
