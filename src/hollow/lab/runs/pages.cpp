#include "hollow/lab/runs/pages.hpp"

#include <map>

namespace hollow {

bool has_pages() { return page_file("report.js").has_value(); }

std::optional<std::string_view> page_file(std::string_view name) {
  using namespace std::string_view_literals;
  static const std::map<std::string_view, std::string_view> kFiles = {
#include "pages.inc"
  };
  const auto found = kFiles.find(name);
  return found == kFiles.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace hollow
