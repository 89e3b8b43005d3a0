#pragma once

// Reading what was typed after an option. Each function throws InputError, naming the option.

#include <optional>
#include <string>
#include <vector>

#include "hollow/io/scenario_file.hpp"

namespace hollow::cli {

using Typed = std::optional<std::string>;

/// Checks `typed`, if it was given, as a scenario's key would be, and puts it in `target`.
void read_into(const Setting::Target& target, const std::string& option, const Typed& typed,
               const Allowed& allowed);

template <class Number>
std::optional<Number> number_of(const std::string& option, const Typed& typed, double least,
                                double most) {
  Number number{};
  read_into(&number, option, typed, between(least, most));
  return typed ? std::optional(number) : std::nullopt;
}

/// Whole numbers parted by commas, as many as `shape` ("X,Y") has.
std::vector<int> numbers_of(const std::string& option, const std::string& typed,
                            std::string_view shape);

/// Pixels to a cell.
std::optional<double> zoom_of(const Typed& scale);

/// The extension, with its dot, in lower case.
std::string ending_of(const Path& path);

/// The path as a shell would take it back.
std::string shell_word(const Path& path);

/// Refuses a name that does not end in .png, which could be one of the user's other files.
void check_png_name(const std::string& option, const Typed& path);

std::vector<Override> overrides_of(const std::vector<std::string>& changes);

}  // namespace hollow::cli
