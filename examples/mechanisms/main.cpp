// Runs a scenario for a year, with the declarations that are built beside this file.

#include <iostream>

#include "hollow/io/scenario_file.hpp"
#include "hollow/world/world.hpp"

int main(int count, char** words) try {
  hollow::World world(hollow::load_scenario(count > 1 ? words[1] : "valley"));
  world.step(world.parameters().climate.year);
  const hollow::Census census = world.census();
  census.audit();
  for (const hollow::Population& kind : census.kinds) {
    std::cout << kind.name << ": " << kind.living << " alive\n";
    for (const hollow::Moments& trait : kind.traits) {
      if (kind.living > 0) std::cout << "  " << trait.name() << " " << trait.mean() << "\n";
    }
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << "\n";
  return 1;
}
