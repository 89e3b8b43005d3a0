#pragma once

// The scraps of text in which GDAL keeps facts about a raster.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hollow {

/// The number that the whole of `word` spells, with a decimal point.
std::optional<double> raster_number(std::string_view word);

/// The numbers that `text` starts with, between blanks or any of `separators`. A comma that is no
/// separator is a decimal mark.
std::vector<double> raster_numbers(std::string_view text, std::string_view separators = "");

/// The text that follows the first tag `<name ...>` to have each of `attributes`, which are written
/// as `key="value"`. Letters come back in lower case, and are to be given so.
std::optional<std::string> xml_text(std::string_view xml, std::string_view name,
                                    const std::vector<std::string_view>& attributes = {});

/// Likewise, as a number.
std::optional<double> xml_number(std::string_view xml, std::string_view name,
                                 const std::vector<std::string_view>& attributes = {});

}  // namespace hollow
