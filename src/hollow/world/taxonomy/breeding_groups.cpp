// Creatures with nearly the same traits are put in one bin, so that the work does not grow with the
// square of their number. Each bin starts as a group. The smallest group then joins the one that
// holds most of its possible mates, until every share is under its limit.

#include "hollow/world/taxonomy/breeding_groups.hpp"

#include <algorithm>

#include "hollow/creatures/heredity/mating.hpp"

namespace hollow {
namespace {

constexpr std::size_t kMostBins = 1024;
constexpr double kBinsInAGap = 5;

std::int64_t id_at(const CreatureContext& context, const Place& place) {
  return context.herds[place.band].id[place.index];
}

void sort_by_size(const CreatureContext& context, std::vector<BreedingGroup>& groups) {
  std::ranges::sort(groups, {}, [&](const BreedingGroup& group) {
    return std::pair(-std::ssize(group.members), id_at(context, group.typical));
  });
}

/// `fineness` is bins to a unit of unlikeness. A bin's typical member is its oldest.
std::vector<BreedingGroup> binned(const CreatureContext& context, int kind, double fineness) {
  std::vector<BreedingGroup> bins;
  std::map<std::uint64_t, std::size_t> places;
  for (int band = 0; const Herd& herd : context.herds) {
    for (int index = 0; index < herd.size(); ++index) {
      if (herd.kind[index] != kind) continue;
      auto key = static_cast<std::uint64_t>(fineness * context.kinds[kind].mate_hue *
                                            herd.hue[index] / 256);
      for (const Anatomy::Trait& trait : context.schema.anatomies[kind].traits) {
        const double value = herd.declared[trait.column][index] / kTraitParts;
        key = key * 1'000'003 +
              static_cast<std::uint64_t>(fineness * trait.declared->mate_weight * value);
      }
      const auto [entry, fresh] = places.try_emplace(key, bins.size());
      if (fresh) bins.push_back({.typical = {band, index}});
      BreedingGroup& bin = bins[entry->second];
      bin.members.push_back({band, index});
      ++bin.labels[herd.declared[context.schema.species_column][index]];
      if (herd.id[index] < id_at(context, bin.typical)) bin.typical = {band, index};
    }
    ++band;
  }
  sort_by_size(context, bins);
  return bins;
}

/// How many compatible pairs there are between each two groups.
class Pairs {
 public:
  Pairs(const CreatureContext& context, std::span<const BreedingGroup> groups)
      : size_(groups.size()), pairs_(size_ * size_) {
    for (std::size_t one = 0; one < size_; ++one) {
      for (std::size_t other = 0; other <= one; ++other) {
        if (one == other || are_compatible(context, groups[one].typical, groups[other].typical))
          row(one)[other] = row(other)[one] =
              std::ssize(groups[one].members) * std::ssize(groups[other].members);
      }
    }
  }

  std::span<std::int64_t> row(std::size_t group) {
    return std::span(pairs_).subspan(group * size_, size_);
  }

  void join(std::size_t from, std::size_t into) {
    for (std::size_t other = 0; other < size_; ++other)
      row(into)[other] += std::exchange(row(from)[other], 0);
    for (std::size_t other = 0; other < size_; ++other)
      row(other)[into] += std::exchange(row(other)[from], 0);
  }

 private:
  std::size_t size_;
  std::vector<std::int64_t> pairs_;
};

/// The group that one should join, or else itself.
std::size_t partner_of(std::size_t one, std::span<const std::int64_t> pairs,
                       std::span<const BreedingGroup> groups, const GeneFlowLimits& limits) {
  const auto all = static_cast<double>(std::ranges::fold_left(pairs, std::int64_t{0}, std::plus{}));
  const std::int32_t label = groups[one].label();
  std::size_t best = one;
  std::int64_t most = 0;
  for (std::size_t other = 0; other < groups.size(); ++other) {
    if (other == one || pairs[other] <= most) continue;
    const double limit = groups[other].label() == label ? limits.split : limits.merge;
    if (static_cast<double>(pairs[other]) < limit * all) continue;
    best = other;
    most = pairs[other];
  }
  return best;
}

}  // namespace

std::int32_t BreedingGroup::label() const {
  return std::ranges::max_element(labels, {}, [](const auto& entry) { return entry.second; })
      ->first;
}

std::vector<BreedingGroup> breeding_groups(const CreatureContext& context, int kind,
                                           const GeneFlowLimits& limits) {
  const Kind& row = context.kinds[kind];
  double fineness = row.chooses_mates() ? kBinsInAGap / row.mate_gap.value_or(1) : 0;
  std::vector<BreedingGroup> groups = binned(context, kind, fineness);
  while (groups.size() > kMostBins) groups = binned(context, kind, fineness /= 2);

  Pairs pairs(context, groups);
  // One that has been tried is tried again if a group that it touches grows.
  std::vector<char> untried(groups.size(), 1);
  while (true) {
    std::optional<std::size_t> smallest;
    for (std::size_t one = 0; one < groups.size(); ++one) {
      if (untried[one] != 0 &&
          (!smallest || groups[one].members.size() <= groups[*smallest].members.size()))
        smallest = one;
    }
    if (!smallest) break;
    untried[*smallest] = 0;
    const std::size_t partner = partner_of(*smallest, pairs.row(*smallest), groups, limits);
    if (partner == *smallest) continue;
    // The earlier was the fuller bin, and so has the more typical member.
    const std::size_t into = std::min(*smallest, partner);
    const std::size_t from = std::max(*smallest, partner);
    const BreedingGroup joining = std::exchange(groups[from], {});
    groups[into].members.append_range(joining.members);
    for (const auto& [label, count] : joining.labels) groups[into].labels[label] += count;
    pairs.join(from, into);
    untried[from] = 0;
    for (std::size_t other = 0; other < groups.size(); ++other) {
      if (pairs.row(into)[other] > 0) untried[other] = 1;
    }
  }
  std::erase_if(groups, [](const BreedingGroup& group) { return group.members.empty(); });
  sort_by_size(context, groups);
  return groups;
}

}  // namespace hollow
