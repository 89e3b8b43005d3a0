#include "arguments.hpp"

#include <algorithm>
#include <format>
#include <ranges>

#include "hollow/core/error.hpp"
#include "hollow/core/text.hpp"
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
    throw InputError(std::format("{} is {}, but must be {}", option, spelled(typed), shape));
  }
  std::vector<int> numbers;
  for (const auto part : std::views::split(typed, ',')) {
    read_into(&numbers.emplace_back(), "a part of " + option, std::string(std::from_range, part),
              between(0, kLongestSide));
  }
  return numbers;
}

std::optional<double> zoom_of(const Typed& scale) {
  const auto times = number_of<double>("--scale", scale, kScales.least, kScales.most);
  return times ? std::optional(*times * kCellPixels) : std::nullopt;
}

std::string ending_of(const Path& path) { return lower_cased(path.extension().string()); }

void check_png_name(const std::string& option, const Typed& path) {
  if (path && ending_of(*path) != ".png")
    throw InputError(std::format("{} is {}, but must end in .png", option, spelled(*path)));
}

std::string shell_word(const Path& path) {
  // Bare, it could be taken for an option or a built-in scenario.
  std::string text = path.string().starts_with('-') || is_built_in(path.string())
                         ? "./" + path.string()
                         : path.string();
  const auto plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("_-./").contains(static_cast<char>(letter));
  };
  if (std::ranges::all_of(text, plain)) return text;
  std::string word = "'";
  for (const char letter : text)
    word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return word + "'";
}

std::vector<Override> overrides_of(const std::vector<std::string>& changes) {
  return changes | std::views::transform(Override::parse) | std::ranges::to<std::vector>();
}

}  // namespace hollow::cli
