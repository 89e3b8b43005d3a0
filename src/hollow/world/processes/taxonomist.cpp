// A process: now and then the creatures are sorted into species, and the news is written.

#include <map>
#include <set>

#include "hollow/world/process.hpp"
#include "hollow/world/taxonomy/breeding_groups.hpp"
#include "hollow/world/taxonomy/great_fires.hpp"

namespace hollow {
namespace {

constexpr int kReviewPeriod = 512;
/// Runs seldom end on such a tick, at which a new species has yet to eat.
constexpr int kReviewTick = 7;

#define HOLLOW_TAXONOMY_PARAMETERS(X) \
  X(int, least, 20, between(1, 2e7), "creatures", "Fewest that are named as a new species") \
  X(double, split, 0.005, between(0, 1), "", \
    "A group splits off once the rest hold under this share of its possible mates") \
  X(double, merge, 0.05, between(0, 1), "", \
    "A species merges into another that holds this share of its possible mates") \
  X(int, great_fire, 1500, between(1, 1e8), "cells", "Smallest fire that is news")

struct TaxonomyParameters {
  HOLLOW_PARAMETERS(HOLLOW_TAXONOMY_PARAMETERS)
};

void take_in_encounters(const ProcessContext& context) {
  Encounters& all = context.state.accounts.encounters;
  for (int band = 0; band < context.state.bands.size(); ++band)
    all.absorb(context.accounts_of(band).encounters);
  context.state.taxonomy.take_in(all);
}

/// Gives the groups of one kind their species.
class Review {
 public:
  Review(const ProcessContext& context, int kind)
      : state_(context.state),
        rules_(context.parameters.declared.of<TaxonomyParameters>()),
        kind_(kind),
        groups_(breeding_groups(context.creatures, kind, {rules_.split, rules_.merge})) {
    for (const BreedingGroup& group : groups_) {
      for (const auto& [label, count] : group.labels) {
        const BreedingGroup*& heir = heirs_[label];
        if (heir == nullptr || count > heir->labels.at(label)) heir = &group;
      }
    }
    for (const BreedingGroup& group : groups_) name(group);
    end_the_absent();
  }

 private:
  /// Of the species that have most of their members in a group, the one with most there; or 0.
  [[nodiscard]] std::int64_t inherited_by(const BreedingGroup& group) const {
    std::int64_t best = 0;
    std::int64_t most = 0;
    for (const auto& [label, count] : group.labels) {
      if (label == 0 || heirs_.at(label) != &group || count <= most) continue;
      best = label;
      most = count;
    }
    // A few strays of one species do not give its name to a group that has split from another.
    return 2 * most > std::ssize(group.members) || heirs_.at(group.label()) == &group ||
                   group.label() == 0
               ? best
               : 0;
  }

  void name(const BreedingGroup& group) {
    const Herd& home = state_.herds[group.typical.band];
    const int x = cell_of(home.x[group.typical.index]);
    const int y = cell_of(home.y[group.typical.index]);
    const std::int64_t size = std::ssize(group.members);
    const bool largest = &group == groups_.data();
    std::int64_t number = inherited_by(group);
    if (number == 0 && (size >= rules_.least || largest)) {
      const std::int64_t parent = group.label();
      number = state_.taxonomy.add({.parent = parent, .kind = kind_, .origin = state_.tick});
      if (number != 0)
        state_.taxonomy.report({state_.tick, parent == 0 ? Headline::founded : Headline::arose, x,
                                y, number, parent, size});
    }
    numbers_[&group] = number;
    if (Taxon* const taxon = state_.taxonomy.find(number)) {
      taxon->peak = std::max(taxon->peak, size);
      taxon->x = x;
      taxon->y = y;
    }
    // Too few to be named go with the bulk of their old species, and founders with the largest.
    const auto renamed = [&](std::int32_t label) {
      const std::int64_t own =
          number != 0 ? number : number_of(label == 0 ? groups_.data() : heirs_.at(label));
      return own != 0 ? static_cast<std::int32_t>(own) : label;
    };
    for (const auto& [label, count] : group.labels) present_.insert(renamed(label));
    for (const auto [band, index] : group.members) {
      std::int32_t& label = state_.herds[band].declared[state_.schema.species_column][index];
      label = renamed(label);
    }
  }

  /// 0 if it has none, or has yet to be named.
  [[nodiscard]] std::int64_t number_of(const BreedingGroup* group) const {
    const auto found = numbers_.find(group);
    return found == numbers_.end() ? 0 : found->second;
  }

  void end_the_absent() {
    for (Taxon& taxon : state_.taxonomy.taxa) {
      if (taxon.kind != kind_ || taxon.end != 0 || present_.contains(taxon.number)) continue;
      const auto heir = heirs_.find(taxon.number);
      // An end of 0 would mean that it lives.
      taxon.end = std::max<std::int64_t>(state_.tick, 1);
      taxon.successor = heir == heirs_.end() ? 0 : number_of(heir->second);
      state_.taxonomy.report({state_.tick,
                              taxon.successor == 0 ? Headline::died_out : Headline::merged, taxon.x,
                              taxon.y, taxon.number, taxon.successor, taxon.peak});
    }
  }

  State& state_;
  const TaxonomyParameters& rules_;
  int kind_;
  std::vector<BreedingGroup> groups_;
  /// By species, the group that has most of its members.
  std::map<std::int64_t, const BreedingGroup*> heirs_;
  std::map<const BreedingGroup*, std::int64_t> numbers_;
  std::set<std::int64_t> present_;
};

void review_species(const ProcessContext& context) {
  take_in_encounters(context);
  if (Taxonomy& taxonomy = context.state.taxonomy; taxonomy.last_number == 0)
    taxonomy.naming = context.creatures.dice.named(kTaxonomyProcess).roll(0).words[0];
  for (int kind = 0; kind < std::ssize(context.parameters.kinds); ++kind) Review(context, kind);
}

void report_great_fires(const ProcessContext& context) {
  State& state = context.state;
  const int width = state.extent().width;
  for (const auto [cells, centre] : fresh_scars(state.ground.scorch, kReviewPeriod / kSoilPeriod)) {
    if (cells >= context.parameters.declared.of<TaxonomyParameters>().great_fire)
      state.taxonomy.report(
          {state.tick, Headline::great_fire, centre % width, centre / width, 0, 0, cells});
  }
}

void keep_records(const ProcessContext& context) {
  State& state = context.state;
  if (state.tick % context.parameters.climate.year == 0) {
    take_in_encounters(context);
    state.taxonomy.close_year(state.tick, context.parameters.plants.species.size());
  }
  if (state.tick % kReviewPeriod != kReviewTick) return;
  review_species(context);
  // Without that process, a scar never fades.
  if (state.schema.uses("fire")) report_great_fires(context);
}

void name_newcomers(const ProcessContext& context) {
  const int column = context.state.schema.species_column;
  if (std::ranges::any_of(context.state.herds, [&](const Herd& herd) {
        return std::ranges::contains(herd.declared[column], 0);
      }))
    review_species(context);
}

}  // namespace

DeclaredProcess taxonomy_process() {
  DeclaredProcess taxonomy{{kTaxonomyProcess,
                            "Names the species of creature, and records the food web and the news",
                            TaxonomyParameters{}}};
  taxonomy.columns = {{.name = kSpeciesColumn,
                       .meaning = "The number of its species",
                       .inherited = true,
                       .counted = false}};
  taxonomy.in_trials = false;
  taxonomy.run = keep_records;
  taxonomy.after_event = name_newcomers;
  return taxonomy;
}

}  // namespace hollow
