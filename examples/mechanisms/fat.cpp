// A trait: a fat creature can store more.

#include "hollow/creatures/mechanism.hpp"

namespace {

using namespace hollow;

DeclaredTrait fat_trait() {
  DeclaredTrait fat{{"fat", "The share by which it can store more"}};
  fat.mutation = 0.02;
  fat.capacity = [](const DeclaredParameters& /*parameters*/, double value) { return 1 + value; };
  return fat;
}

// NOLINTNEXTLINE(*-throwing-static-initialization, cert-err58-cpp): a clash of names should stop it
const bool kDeclared = declare(fat_trait());

}  // namespace
