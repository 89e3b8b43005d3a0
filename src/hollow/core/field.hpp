#pragma once

// State is arrays of fields. A struct lists its fields once, as rows of a macro,
//
//   #define GROUND_FIELDS(X) X(Water, moisture, "What the soil holds") ...
//
// and the macros here turn that list into its members and into `each_field`, which the digest and
// the snapshot walk.

#include <string_view>
#include <vector>

#include "hollow/core/layout/grid.hpp"

namespace hollow {

struct FieldName {
  std::string_view name;
  std::string_view meaning;
};

#define HOLLOW_GRID_MEMBER(Type, name, meaning) ::hollow::Grid<Type> name;
#define HOLLOW_COLUMN_MEMBER(Type, name, meaning) std::vector<Type> name;
// NOLINTNEXTLINE(readability-redundant-member-init): one form serves every type
#define HOLLOW_VALUE_MEMBER(Type, name, meaning) Type name{};
#define HOLLOW_VISIT_FIELD(Type, name, meaning) \
  visit(::hollow::FieldName{#name, meaning}, holders.name...);

/// Declares `each_field(visit, a, b...)`, which calls `visit(name, a.field, b.field...)`.
#define HOLLOW_EACH_FIELD(FIELDS) \
  template <class Visit, class... Holders> \
  static void each_field(Visit visit, Holders&... holders) { \
    FIELDS(HOLLOW_VISIT_FIELD) \
  }

#define HOLLOW_GRID_FIELDS(FIELDS) FIELDS(HOLLOW_GRID_MEMBER) HOLLOW_EACH_FIELD(FIELDS)
#define HOLLOW_COLUMN_FIELDS(FIELDS) FIELDS(HOLLOW_COLUMN_MEMBER) HOLLOW_EACH_FIELD(FIELDS)

}  // namespace hollow
