#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#include "hollow/core/numbers/amount.hpp"

namespace hollow {

enum class Book : std::uint8_t { water, minerals, energy };
inline constexpr std::array<Book, 3> kBooks = {Book::water, Book::minerals, Book::energy};

constexpr std::string_view name_of(Book book) {
  return std::array{"water", "minerals", "energy"}[std::to_underlying(book)];
}

constexpr Book book_of(Water /*amount*/) { return Book::water; }
constexpr Book book_of(Minerals /*amount*/) { return Book::minerals; }
constexpr Book book_of(Energy /*amount*/) { return Book::energy; }

// Every way in which something enters or leaves the valley: substance, direction, constant, name.
#define HOLLOW_FLOWS(X) \
  X(Water, in, kRain, "rain") \
  X(Water, in, kSeepage, "seepage") \
  X(Water, out, kEvaporation, "evaporation") \
  X(Water, out, kRunoff, "runoff") \
  X(Water, out, kDrought, "drought") \
  X(Water, out, kTranspiration, "transpiration") \
  X(Minerals, in, kWeathering, "weathering") \
  X(Minerals, in, kMineralsAdded, "added") \
  X(Minerals, out, kLeaching, "leaching") \
  X(Minerals, out, kSmoke, "smoke") \
  X(Minerals, out, kMineralsRemoved, "removed") \
  X(Energy, in, kLight, "light") \
  X(Energy, in, kEnergyAdded, "added") \
  X(Energy, out, kUpkeep, "plant_upkeep") \
  X(Energy, out, kLiving, "living") \
  X(Energy, out, kSeeing, "seeing") \
  X(Energy, out, kThinking, "thinking") \
  X(Energy, out, kLegs, "legs") \
  X(Energy, out, kMoving, "moving") \
  X(Energy, out, kBiting, "biting") \
  X(Energy, out, kDigestion, "digestion") \
  X(Energy, out, kRot, "rot") \
  X(Energy, out, kFire, "fire") \
  X(Energy, out, kEnergyRemoved, "removed")

enum class Way : std::int8_t { in = 1, out = -1 };

struct FlowName {
  Book book;
  Way way;
  std::string_view name;
};

#define HOLLOW_FLOW_NAME(Substance, way, constant, name) \
  FlowName{book_of(Substance{}), Way::way, name},
inline constexpr std::array kFlowNames = {HOLLOW_FLOWS(HOLLOW_FLOW_NAME)};

/// Lines that declarations may add after those.
inline constexpr std::size_t kMostDeclaredFlows = 16;

/// A line of a book. Its type keeps water out of the energy book.
template <class Substance>
struct Flow {
  int line;
};

namespace flow {
#define HOLLOW_FLOW_LINE(Substance, way, constant, name) constant,
enum class Line : std::uint8_t { HOLLOW_FLOWS(HOLLOW_FLOW_LINE) };
#define HOLLOW_FLOW_CONSTANT(Substance, way, constant, name) \
  inline constexpr Flow<Substance> constant{static_cast<int>(Line::constant)};
HOLLOW_FLOWS(HOLLOW_FLOW_CONSTANT)
}  // namespace flow

/// What has flowed along each line of the three books, in quanta.
struct Ledger {
  std::array<Total, kFlowNames.size() + kMostDeclaredFlows> lines{};

  template <class Substance>
  void enter(Flow<Substance> flow, Substance amount) {
    lines[flow.line] += amount.total();
  }
  template <class Substance>
  [[nodiscard]] auto& operator[](this auto&& self, Flow<Substance> flow) {
    return self.lines[flow.line];
  }

  /// Inflows less outflows.
  [[nodiscard]] Total net(Book book, std::span<const FlowName> names = kFlowNames) const {
    Total sum = 0;
    for (std::size_t line = 0; line < names.size(); ++line) {
      if (names[line].book == book) sum += static_cast<int>(names[line].way) * lines[line];
    }
    return sum;
  }
  Ledger& operator+=(const Ledger& other) {
    for (std::size_t line = 0; line < lines.size(); ++line) lines[line] += other.lines[line];
    return *this;
  }
  friend bool operator==(const Ledger&, const Ledger&) = default;
};

}  // namespace hollow
