// An action: a creature pays to dig, and eats the litter that it turns up.

#include "hollow/creatures/mechanism.hpp"

namespace {

using namespace hollow;

#define DIG_PARAMETERS(X) \
  X(double, cost, 0.05, between(0, 100), "energy", "Paid for each dig") \
  X(double, haul, 0.5, between(0, 100), "g", "Most litter that a dig turns up")

struct Dig {
  HOLLOW_PARAMETERS(DIG_PARAMETERS)
};

void dig_litter(const Acting& acting) {
  const CreatureContext& context = acting.context;
  const Dig& dig = context.declared.of<Dig>();
  const Flow<Energy> digging = context.schema.flow<Energy>("digging");
  Herd& herd = acting.own_herd();
  // A herd is in no set order, so where two could contest one cell, neither digs.
  acting.each([&](int index) {
    if (acting.choice(index) == 0 ||
        context.view.crowded(cell_of(herd.x[index]), cell_of(herd.y[index])))
      return;
    acting.ledger.enter(digging, herd.store[index].take(Energy::of(dig.cost)));
    Energy& litter = context.vegetation.ground.litter[herd.cell(index, context.extent())];
    const Energy haul = litter.take(Energy::of(dig.haul));
    litter += herd.store[index].fill(haul, herd.capacity[index]);
  });
}

DeclaredAction dig_action() {
  DeclaredAction dig{{"dig", "Digs for litter", Dig{}}};
  dig.flows = {{Book::energy, Way::out, "digging"}};
  dig.most = 1;
  dig.act = dig_litter;
  return dig;
}

// NOLINTNEXTLINE(*-throwing-static-initialization, cert-err58-cpp): a clash of names should stop it
const bool kDeclared = declare(dig_action());

}  // namespace
