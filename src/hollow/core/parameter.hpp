#pragma once

// A struct lists its parameters once, as rows of a macro,
//
//   #define SOIL_PARAMETERS(X) X(double, capacity, 1000, between(1, 1e5), "water", "Meaning") ...
//
// and HOLLOW_PARAMETERS turns that list into its members and into `settings()`, which drives
// parsing, --set, validation, the printed scenario and the reference page.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

namespace hollow {

/// What a parameter may be: a number in a range, one of some words, or any text.
struct Allowed {
  double least = 0;
  double most = 0;
  std::span<const std::string_view> words;
  /// The parameter shapes only the founding, so it cannot change once a valley runs.
  bool founding = false;

  /// It came after release 0.1, so a sweep's fingerprint has it only where it is changed.
  bool newer = false;
  /// Text that holds names, and that a file may give as a list.
  bool list = false;

  [[nodiscard]] constexpr Allowed at_founding() const {
    return {least, most, words, true, newer, list};
  }
  [[nodiscard]] constexpr Allowed added() const {
    return {least, most, words, founding, true, list};
  }
};

constexpr Allowed between(double least, double most) { return {least, most, {}}; }
constexpr Allowed one_of(std::span<const std::string_view> words) { return {0, 0, words}; }
constexpr Allowed any_text() { return {}; }
constexpr Allowed any_names() { return {.list = true}; }

/// A whole number that may be left unsaid.
using Count = std::optional<std::int64_t>;
/// Any number that may be.
using OptionalNumber = std::optional<double>;

/// An enumeration whose values are the places of its words in Allowed::words.
struct Choice {
  std::uint8_t* place;
};

/// One parameter of one struct.
struct Setting {
  using Target =
      std::variant<double*, int*, std::int64_t*, Count*, OptionalNumber*, std::string*, Choice>;

  std::string_view name;
  Target target;
  Allowed allowed;
  std::string_view unit;
  std::string_view meaning;
  /// Whether it has its declared default.
  bool usual = false;
  /// The trait, sense, action or process that it belongs to, if it belongs to one.
  std::string_view owner;

  [[nodiscard]] bool takes_fractions() const {
    return std::holds_alternative<double*>(target) ||
           std::holds_alternative<OptionalNumber*>(target);
  }

  template <class T>
  static Target target_of(T& member) {
    if constexpr (std::is_enum_v<T>) {
      static_assert(sizeof(T) == 1);
      return Choice{reinterpret_cast<std::uint8_t*>(&member)};
    } else {
      return &member;
    }
  }
};

// NOLINTNEXTLINE(readability-redundant-member-init): one form serves every type
#define HOLLOW_PARAMETER_MEMBER(Type, name, initial, allowed, unit, meaning) Type name = initial;
#define HOLLOW_PARAMETER_SETTING(Type, name, initial, allowed, unit, meaning) \
  {#name,   ::hollow::Setting::target_of(name),        allowed, unit, \
   meaning, name == []() -> Type { return initial; }()},

#define HOLLOW_PARAMETERS(PARAMETERS) \
  PARAMETERS(HOLLOW_PARAMETER_MEMBER) \
  std::vector<::hollow::Setting> settings() { return {PARAMETERS(HOLLOW_PARAMETER_SETTING)}; }

}  // namespace hollow
