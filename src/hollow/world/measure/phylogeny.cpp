#include "hollow/world/measure/phylogeny.hpp"

#include <algorithm>
#include <functional>

#include "hollow/core/numbers/radix_sort.hpp"

namespace hollow {

int Phylogeny::find(std::int64_t wanted) const {
  const auto found = std::ranges::lower_bound(id, wanted);
  return found != id.end() && *found == wanted ? static_cast<int>(found - id.begin()) : -1;
}

void Phylogeny::record(std::span<const LifeEvent> life_events) {
  for (const LifeEvent& life_event : life_events) {
    if (life_event.death) {
      const int row = find(life_event.id);
      alive.at(row) = 0;
      died.at(row) = life_event.tick;
      continue;
    }
    const int parent = find(life_event.other);
    id.push_back(life_event.id);
    ancestor.push_back(life_event.other);
    born.push_back(life_event.tick);
    died.push_back(0);
    alive.push_back(1);
    kind.push_back(life_event.kind);
    lineage.push_back(parent < 0 ? life_event.id : lineage[parent]);
    drift.push_back(parent < 0 ? 0 : drift[parent] + life_event.distance);
  }
}

std::vector<int> Phylogeny::ancestor_rows() const {
  std::vector<int> rows(size());
  std::ranges::transform(ancestor, rows.begin(), [&](std::int64_t wanted) { return find(wanted); });
  return rows;
}

void Phylogeny::prune() {
  // An ancestor always comes before its descendants, so one pass each way is enough.
  const std::vector<int> above = ancestor_rows();
  std::vector<int> lines(size());
  for (int row = size() - 1; row >= 0; --row) {
    if (above[row] >= 0 && (alive[row] != 0 || lines[row] > 0)) ++lines[above[row]];
  }
  const auto kept = [&](int row) {
    return alive[row] != 0 || lines[row] > (above[row] < 0 ? 0 : 1);
  };
  std::vector<int> rows;
  for (int row = 0; row < size(); ++row) {
    if (above[row] >= 0 && !kept(above[row])) ancestor[row] = ancestor[above[row]];
    if (kept(row)) rows.push_back(row);
  }
  each_field(
      [&](FieldName /*name*/, auto& column) {
        for (std::size_t place = 0; place < rows.size(); ++place)
          column[place] = column[rows[place]];
        column.resize(rows.size());
      },
      *this);
}

void Phylogeny::split_lineages(std::span<const Anatomy> kinds, double distance) {
  const std::vector<int> above = ancestor_rows();
  const auto same_lineage = [&, old = lineage](int row) {
    return above[row] >= 0 && old[above[row]] == old[row];
  };
  std::vector<std::int64_t> living(kinds.size());
  std::vector<std::int64_t> descendants(size());
  for (int row = size() - 1; row >= 0; --row) {
    living[kind[row]] += alive[row];
    descendants[row] += alive[row];
    if (same_lineage(row)) descendants[above[row]] += descendants[row];
  }
  // How much of each row's drift now lies before its lineage's first member.
  std::vector<std::int64_t> behind(size());
  for (int row = 0; row < size(); ++row) {
    if (same_lineage(row)) {
      lineage[row] = lineage[above[row]];
      behind[row] = behind[above[row]];
    }
    const double far = distance * brain::kUnit * kinds[kind[row]].wiring.listed();
    if (static_cast<double>(drift[row] - behind[row]) >= far &&
        descendants[row] >= std::max<std::int64_t>(5, living[kind[row]] / 50)) {
      lineage[row] = id[row];
      behind[row] = drift[row];
    }
    drift[row] = std::max<std::int64_t>(0, drift[row] - behind[row]);
  }
}

std::vector<std::vector<Lineage>> lineages_of(const Phylogeny& phylogeny, std::size_t kinds) {
  std::vector<std::vector<std::int64_t>> founders(kinds);
  for (int row = 0; row < phylogeny.size(); ++row) {
    if (phylogeny.alive[row] != 0) founders[phylogeny.kind[row]].push_back(phylogeny.lineage[row]);
  }
  std::vector<std::vector<Lineage>> lineages(kinds);
  std::vector<std::int64_t> spare;
  for (std::size_t kind = 0; kind < kinds; ++kind) {
    radix_sort(founders[kind], spare, std::identity{});
    for (const std::int64_t founder : founders[kind]) {
      if (lineages[kind].empty() || lineages[kind].back().founder != founder)
        lineages[kind].push_back({founder, 0});
      ++lineages[kind].back().living;
    }
    std::ranges::sort(lineages[kind], {},
                      [](const Lineage& one) { return std::pair(-one.living, one.founder); });
  }
  return lineages;
}

std::string lineage_name(std::int64_t founder) {
  constexpr std::string_view kConsonants = "bdfghklmnprstvwz";
  constexpr std::string_view kVowels = "aeiou";
  std::string name;
  for (std::int64_t rest = founder; rest > 0 || name.size() < 4; rest /= 80) {
    name += kConsonants[rest % 80 % 16];
    name += kVowels[rest % 80 / 16];
  }
  name.front() = static_cast<char>(name.front() - 'a' + 'A');
  // pandas would read it as missing. No other name has five letters.
  return name == "None" ? "Nonen" : name;
}

}  // namespace hollow
