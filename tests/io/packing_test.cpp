#include <gtest/gtest.h>

#include "support/forgery.hpp"
#include "support/property.hpp"

namespace hollow::test {
namespace {

TEST(Unpacker, GivesBackPiecesOfAnySizeAcrossFrames) {
  std::string content(std::size_t{5} << 20U, '\0');
  for (std::size_t place = 0; place < content.size(); place += 997)
    content[place] = static_cast<char>(place % 251);
  const std::string file = packed(content);
  for_all(15, [&](Draw& draw) {
    Unpacker unpacker(file);
    std::string read(content.size(), 'x');
    for (std::span<char> rest = read; !rest.empty();) {
      unpacker.expect(rest.size());
      const std::size_t size =
          std::min<std::size_t>(rest.size(), (draw.bulk_below(6) << 19U) + draw.bulk_below(3) / 2);
      unpacker.read(std::as_writable_bytes(rest.first(size)));
      rest = rest.subspan(size);
    }
    return read == content;
  });
}

}  // namespace
}  // namespace hollow::test
