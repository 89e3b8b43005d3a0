#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hollow/io/file.hpp"
#include "hollow/world/scenario.hpp"

namespace hollow {

inline constexpr std::size_t kMostSurveyBytes = std::size_t{2} << 30U;

struct BuiltIn {
  std::string_view name;
  std::string_view text;

  /// The comment on its first line.
  [[nodiscard]] std::string_view summary() const { return text.substr(2, text.find('\n') - 2); }
};

std::span<const BuiltIn> built_in_scenarios();
bool is_built_in(std::string_view name);

/// A change to a scenario from outside its file, with its value as typed.
struct Override {
  std::string key;
  std::string value;
  /// What messages call it.
  std::string origin = "--set";

  /// Splits "KEY=VALUE". Throws InputError if there is no "=".
  static Override parse(std::string_view assignment);
  /// The value, read as the type of `setting` suggests. Text needs no quotes.
  [[nodiscard]] Value value_for(const Setting& setting) const;
};

/// An event at `tick`, from the other keys of an [[events]] table. Throws InputError.
Event event_from(std::span<const std::pair<std::string, Value>> keys, std::int64_t tick);

/// Reads a built-in scenario or a TOML file, and the map or elevation that it names. Throws
/// InputError with the file, the line and the key.
Scenario load_scenario(const std::string& name_or_path, std::span<const Override> overrides = {},
                       const FileReader& read = read_file);

/// Gives the bytes of the file that a scenario names.
using SurveyReader = std::function<std::string(const Path&)>;

/// Gives the `genomes` for a kind whose `stock` names a snapshot.
using StockReader = std::function<std::string(const Kind&)>;

/// The same for text in hand. Its paths are relative to `origin`, which also names it in messages.
Scenario parse_scenario(std::string_view text, const Path& origin,
                        std::span<const Override> overrides, const SurveyReader& read,
                        const StockReader& read_stock = {});

}  // namespace hollow
