#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hollow/platform/file.hpp"
#include "hollow/world/scenario/scenario.hpp"
#include "hollow/world/state.hpp"

namespace hollow {

inline constexpr std::size_t kMostScenarioBytes = std::size_t{256} << 20U;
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
/// InputError with the file, the line and the key, and for an override that could not act.
Scenario load_scenario(const std::string& name_or_path, std::span<const Override> overrides = {},
                       const FileReader& read = read_file);

/// The same, for a caller that will go on to set the keys in `varied`, and judge what can act.
Scenario load_base_scenario(const std::string& name_or_path, std::span<const Override> overrides,
                            const FileReader& read, std::span<const std::string> varied);

/// Whether events that the scenario lacks may yet be made by hand.
enum class Future : std::uint8_t { open, closed };

/// Throws InputError if one of the changes, which the scenario has, cannot act from the founding,
/// or else from `state` on. One may be switched off by another of them.
void refuse_idle(std::span<const Override> changes, const Scenario& scenario, Future future,
                 const State* state = nullptr);

/// Gives the bytes of the file that a scenario names.
using SurveyReader = std::function<std::string(const Path&)>;

/// Gives a kind the `genomes` that its `stock` names, and returns the row that they lived under.
using StockReader = std::function<Kind(Kind&)>;

/// The same for text in hand. Its paths are relative to `origin`, which also names it in messages.
Scenario parse_scenario(std::string_view text, const Path& origin,
                        std::span<const Override> overrides, const SurveyReader& read,
                        const StockReader& read_stock = {},
                        std::span<const std::string> varied = {});

/// A scenario that was saved beside a world, on the map or elevation that `land` has in hand.
Scenario parse_scenario_on(const Scenario& land, std::string_view text, const Path& origin);

}  // namespace hollow
