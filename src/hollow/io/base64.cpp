#include "hollow/io/base64.hpp"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "hollow/core/error.hpp"

namespace hollow {

namespace iterators = boost::archive::iterators;

std::string base64_of(std::string_view bytes) {
  using Digits =
      iterators::base64_from_binary<iterators::transform_width<std::string_view::iterator, 6, 8>>;
  std::string text{Digits(bytes.begin()), Digits(bytes.end())};
  return text.append((3 - bytes.size() % 3) % 3, '=');
}

std::string from_base64(std::string_view text) {
  using Octets =
      iterators::transform_width<iterators::binary_from_base64<std::string_view::iterator>, 8, 6>;
  // Boost reads on past a group that is cut short, and takes the padding for zeroes.
  if (text.size() % 4 != 0) throw InputError("its base64 is cut short");
  try {
    std::string bytes{Octets(text.begin()), Octets(text.end())};
    bytes.resize(bytes.size() - (text.ends_with("==") ? 2 : static_cast<int>(text.ends_with('='))));
    return bytes;
  } catch (const iterators::dataflow_exception&) {
    throw InputError("it is not base64");
  }
}

}  // namespace hollow
