#include "hollow/plants/species.hpp"

namespace hollow {

std::vector<Species> Flora::wild_species() {
  return {
      {.name = "grass", .density = 0.12},
      {.name = "moss",
       .density = 0.05,
       .share = 0.008,
       .thirst = 12,
       .upkeep = 0.01,
       .reserve = 1,
       .shade_borne = 1,
       .driest = 0.68,
       .wettest = 1,
       .lifespan = 1,
       .seed_mass = 0.2,
       .dispersal = 3},
      {.name = "scrub",
       .density = 0.07,
       .share = 0.012,
       .thirst = 2,
       .upkeep = 0.001,
       .reserve = 30,
       .nourishment = 0.8,
       .shade = 0.1,
       .driest = 0,
       .wettest = 0.3,
       .lifespan = 5,
       .seeding = 0.001,
       .seed_mass = 2},
      {.name = "tree",
       .density = 0.03,
       .share = 0.03,
       .thirst = 4.5,
       .upkeep = 0.0003,
       .reserve = 400,
       .nourishment = 0.4,
       .shade = 0.4,
       .driest = 0.56,
       .wettest = 0.78,
       .lifespan = 15,
       .seeding = 0.0005,
       .seed_mass = 10,
       .dispersal = 8},
  };
}

}  // namespace hollow
