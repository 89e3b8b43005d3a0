#include <algorithm>
#include <array>

#include "support/program.hpp"

namespace hollow::test {
namespace {

constexpr std::array<std::string_view, 9> kLayers = {
    "core", "platform", "ground", "plants", "creatures", "world", "render", "io", "lab"};

std::ptrdiff_t floor_of(std::string_view layer) {
  return std::ranges::find(kLayers, layer) - kLayers.begin();
}

void check_line(const std::string& line, const std::string& layer) {
  constexpr std::string_view kOurs = "#include \"hollow/";
  if (line.starts_with(kOurs)) {
    EXPECT_LE(floor_of(split(line.substr(kOurs.size()), '/').front()), floor_of(layer)) << line;
  }
  EXPECT_TRUE(layer == "platform" || !line.contains("tbb")) << line;
  for (const char* output : {"<fstream>", "<iostream>", "<cstdio>", "<filesystem>", "<print>",
                             "platform/file.hpp", "platform/process.hpp"}) {
    EXPECT_TRUE(layer == "platform" || floor_of(layer) >= floor_of("io") || !line.contains(output))
        << line;
  }
  for (const char* fickle :
       {"<random>", "unordered_", "MulAdd", "std::sin", "std::cos", "std::exp", "std::log(",
        "std::log1", "std::log2", "std::logf", "std::pow", "std::atan"}) {
    EXPECT_TRUE(floor_of(layer) >= floor_of("io") || !line.contains(fickle)) << line;
  }
}

TEST(Layers, IncludeDownwardAndKeepToWhatIsTheSameEverywhere) {
  int files = 0;
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(source_path("src/hollow"))) {
    if (!file.is_regular_file()) continue;
    SCOPED_TRACE(file.path());
    const std::string layer = *file.path().lexically_relative(source_path("src/hollow")).begin();
    ASSERT_LT(floor_of(layer), kLayers.size());
    for (const std::string& line : split(contents(file), '\n')) check_line(line, layer);
    ++files;
  }
  EXPECT_GT(files, 50);
}

}  // namespace
}  // namespace hollow::test
