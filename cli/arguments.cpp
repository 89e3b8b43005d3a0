#include "arguments.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "hollow/core/error.hpp"
#include "hollow/render/scene.hpp"

namespace hollow::cli {

void read_into(const Setting::Target& target, const std::string& option, const Typed& typed,
               const Allowed& allowed) {
  const Setting setting{option, target, allowed};
  if (typed) assign(setting, option, Override{option, *typed}.value_for(setting));
}

std::vector<int> numbers_of(const std::string& option, const std::string& typed,
                            std::string_view shape) {
  if (std::ranges::count(typed, ',') != std::ranges::count(shape, ',')) {
    throw InputError(fmt::format("{} is {}, but must be {}", option, spelled(typed), shape));
  }
  std::vector<int> numbers;
  for (std::size_t start = 0; start <= typed.size();) {
    const std::string part = typed.substr(start, typed.find(',', start) - start);
    read_into(&numbers.emplace_back(), "a part of " + option, part, between(0, kLongestSide));
    start += part.size() + 1;
  }
  return numbers;
}

std::optional<double> zoom_of(const Typed& scale) {
  const auto times = number_of<double>("--scale", scale, kScales.least, kScales.most);
  return times ? std::optional(*times * kCellPixels) : std::nullopt;
}

std::string ending_of(const Path& path) {
  std::string ending = path.extension().string();
  std::ranges::transform(ending, ending.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
  return ending;
}

void check_png_name(const std::string& option, const Typed& path) {
  if (path && ending_of(*path) != ".png")
    throw InputError(fmt::format("{} is {}, but must end in .png", option, spelled(*path)));
}

std::string shell_word(const Path& path) {
  // Bare, it could be taken for an option or a built-in scenario.
  std::string text = path.string().starts_with('-') || is_built_in(path.string())
                         ? "./" + path.string()
                         : path.string();
  const auto plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("_-./").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (std::ranges::all_of(text, plain)) return text;
  std::string word = "'";
  for (const char letter : text)
    word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return word + "'";
}

std::vector<Override> overrides_of(const std::vector<std::string>& changes) {
  std::vector<Override> overrides(changes.size());
  std::ranges::transform(changes, overrides.begin(), Override::parse);
  return overrides;
}

}  // namespace hollow::cli
