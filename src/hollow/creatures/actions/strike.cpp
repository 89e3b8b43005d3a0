// An action: a strike that is apart from the bite, so that one body can both graze and hunt.

#include "hollow/core/layout/sift.hpp"
#include "hollow/creatures/diet/diet.hpp"
#include "hollow/creatures/mechanism.hpp"

namespace hollow {
namespace {

#define HOLLOW_STRIKE_PARAMETERS(X) \
  X(double, cost, 0.5, between(0, 1e5), "energy", "Paid for each strike, times its carnivory") \
  X(double, defence, 1, between(0, 1), "", \
    "Share of the prey's carnivory that counts against the striker's") \
  X(double, lead, 0.15, between(0, 0.99), "", "Lead in carnivory below which a strike does no harm")

struct StrikeParameters {
  HOLLOW_PARAMETERS(HOLLOW_STRIKE_PARAMETERS)
};

/// Calls `visit(index, kind, power)` for each rested creature that chose to strike with a power
/// above `threshold`. The power is its carnivory, or 1 in a kind that lacks the trait.
void each_striker(const auto& members, double threshold, const auto& visit) {
  const auto least = static_cast<std::int32_t>(threshold * kTraitParts);
  const Herd& herd = members.herd();
  const Schema& schema = members.context.schema;
  const int column = schema.column("carnivory");
  members.each_stretch([&](const Stretch& stretch) {
    const Kind& kind = members.context.kinds[stretch.kind];
    const bool graded =
        kind.diet == Diet::plants && schema.anatomies[stretch.kind].has("carnivory");
    const std::int32_t* const powers = graded ? herd.declared[column].data() : nullptr;
    each_passing(
        stretch.begin, stretch.end,
        [&](int index) {
          return all_hold(members.choice(index) > 0, herd.rest[index] == 0,
                          !graded || powers[index] > least);
        },
        [&](int index) { visit(index, kind, graded ? powers[index] / kTraitParts : 1.0); });
  });
}

void aim_strikes(const Aiming& aiming) {
  const CreatureContext& context = aiming.context;
  const Herd& herd = aiming.herd();
  const StrikeParameters& rules = context.declared.of<StrikeParameters>();
  const auto force_of = [&](double lead) { return (lead - rules.lead) / (1 - rules.lead); };
  const Carnivory carnivory(context.kinds, context.schema);
  const Lottery lottery(context.dice.named("strike"));
  each_striker(aiming, rules.lead, [&](int index, const Kind& /*kind*/, double power) {
    // A strike that would fail whatever is in reach is spared the search.
    const double drawn = lottery.unit(herd.id[index]);
    if (drawn >= force_of(power) * kBestChanceToKill) return;
    const Place hunter{aiming.band.index, index};
    const std::optional<Place> prey = quarry_of(context, hunter, Mates::are_spared);
    if (!prey) return;
    const double guard =
        rules.defence * carnivory.of(context.herds[prey->band], prey->index) / kTraitParts;
    if (drawn >= force_of(power - guard) * chance_to_kill(context, hunter, *prey)) return;
    const std::uint32_t order = context.dice.roll(Stream::strike, herd.id[index]).words[1];
    aiming.strikes.push_back({order, herd.id[index], hunter, *prey});
  });
}

void pay_for_strikes(const Acting& acting) {
  const double cost = acting.context.declared.of<StrikeParameters>().cost;
  Herd& herd = acting.own_herd();
  Total paid = 0;
  each_striker(acting, 0, [&](int index, const Kind& kind, double power) {
    paid += herd.store[index].take(Energy::of(cost * power)).total();
    const bool fed = acting.intents.outcomes[index] == Outcome::fed;
    if (fed) herd.last_bite[index] = kFull;
    herd.rest[index] = static_cast<std::int16_t>(fed ? kind.rest_after_kill
                                                     : nearest_whole(power * kind.rest_after_miss));
  });
  acting.ledger[acting.context.schema.flow<Energy>("striking")] += paid;
}

}  // namespace

DeclaredAction strike_action() {
  DeclaredAction strike{{"strike", "Strikes at the nearest creature ahead", StrikeParameters{}}};
  strike.flows = {{Book::energy, Way::out, "striking"}};
  strike.most = 1;
  strike.aim = aim_strikes;
  strike.act = pay_for_strikes;
  return strike;
}

}  // namespace hollow
