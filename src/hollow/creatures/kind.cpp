#include "hollow/creatures/kind.hpp"

namespace hollow {

std::vector<Kind> Kind::wild_kinds() {
  return {
      {.name = "browser", .density = 0.05},
      {.name = "hunter",
       .density = 0.003,
       .diet = Diet::creatures,
       .mass = 60,
       .top_speed = 0.3,
       .store = 400,
       .bite_cost = 0.5,
       .frailty = 1,
       .breeds_at = 320,
       .gift = 120,
       .lifespan = 7200,
       .colour = "#d8402a"},
  };
}

}  // namespace hollow
