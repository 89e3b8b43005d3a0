#pragma once

#include <memory>
#include <span>
#include <vector>

#include "hollow/io/raster/tiff_file.hpp"

namespace hollow {

/// One band of one image of a TIFF, read from the top a row at a time. It holds at most one strip,
/// or one row of tiles.
class TiffBand {
 public:
  /// Blocks that the file leaves out read as `absent`.
  TiffBand(std::string_view bytes, const std::string& origin, int image, int band, double absent);

  [[nodiscard]] const Tiff& file() const { return tiff_; }
  /// Whether the file holds any of the band's blocks.
  [[nodiscard]] bool is_stored() const;
  /// Valid until the next call.
  std::span<const double> next_row();

 private:
  using Decoder = void (*)(const char* row, int first, int step, std::span<double> samples);
  using Block = std::unique_ptr<char, void (*)(void*)>;

  [[nodiscard]] Decoder decoder() const;
  [[nodiscard]] std::uint32_t block_at(int x, int y) const;
  void load(int x, Block& block) const;

  Tiff tiff_;
  Extent extent_;
  bool tiled_;
  Decoder decode_;
  double absent_;
  int plane_ = 0;
  int first_ = 0;
  int step_ = 1;
  Extent block_;
  std::int64_t row_bytes_ = 0;
  bool by_rows_ = false;
  int y_ = 0;
  std::vector<Block> blocks_;
  std::vector<double> row_;
};

}  // namespace hollow
