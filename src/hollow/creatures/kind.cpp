#include "hollow/creatures/kind.hpp"

namespace hollow {

std::vector<Kind> Kind::wild_kinds() {
  return {
      {.name = "browser", .density = 0.15},
      {.name = "hunter",
       .density = 0.003,
       .diet = Diet::creatures,
       .instinct = 1,
       .mass = 60,
       .smell = 2,
       .scent = 1,
       .top_speed = 0.3,
       .turn = 30,
       .store = 400,
       .bite_cost = 0.5,
       .frailty = 1,
       .brain_mutation = 0.015,
       .brain_step = 1,
       .maturity = 100,
       .breeds_at = 320,
       .gift = 120,
       .lifespan = 7200,
       .colour = "#d8402a"},
  };
}

}  // namespace hollow
