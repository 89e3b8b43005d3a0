#include "hollow/creatures/declarations.hpp"

#include <stdexcept>

// What the library declares itself. Each name is that of a function in a file of its own.
#define HOLLOW_BUILT_IN(X) \
  X(DeclaredSense, fan_sense) \
  X(DeclaredSense, smell_sense) \
  X(DeclaredSense, flavour_sense) \
  X(DeclaredSense, looks_sense) \
  X(DeclaredSense, hearing_sense) \
  X(DeclaredSense, calls_sense) \
  X(DeclaredSense, appetite_sense) \
  X(DeclaredTrait, taste_trait) \
  X(DeclaredTrait, carnivory_trait) \
  X(DeclaredAction, strike_action) \
  X(DeclaredAction, call_action)

namespace hollow {

#define HOLLOW_DECLARING_FUNCTION(Sort, function) Sort function();
HOLLOW_BUILT_IN(HOLLOW_DECLARING_FUNCTION)

namespace {

struct Catalogues {
  Catalogues() {
    add(DeclaredAction{{"turn", "Degrees clockwise"}, &Action::turn});
    add(DeclaredAction{{"thrust", "255ths of its top speed"}, &Action::thrust});
    add(DeclaredAction{{"bite", "Bites a plant, or strikes if it eats creatures"}, &Action::bite});
    add(DeclaredAction{{"breed", "Has a child, if it can"}, &Action::breed});
#define HOLLOW_ADD_DECLARED(Sort, function) add(function());
    HOLLOW_BUILT_IN(HOLLOW_ADD_DECLARED)
  }

  template <class Declared>
  bool add(Declared declared) {
    if (std::ranges::contains(all, declared.name, &Declaration::name))
      throw std::logic_error(std::format("\"{}\" is declared twice", declared.name));
    all.push_back(&std::get<Catalogue<Declared>>(sorts).emplace_back(std::move(declared)));
    return true;
  }

  std::tuple<Catalogue<DeclaredTrait>, Catalogue<DeclaredSense>, Catalogue<DeclaredAction>> sorts;
  std::vector<const Declaration*> all;
};

Catalogues& catalogues() {
  static Catalogues held;
  return held;
}

}  // namespace

bool declare(DeclaredTrait trait) { return catalogues().add(std::move(trait)); }
bool declare(DeclaredSense sense) { return catalogues().add(std::move(sense)); }
bool declare(DeclaredAction action) { return catalogues().add(std::move(action)); }

const Catalogue<DeclaredTrait>& declared_traits() { return std::get<0>(catalogues().sorts); }
const Catalogue<DeclaredSense>& declared_senses() { return std::get<1>(catalogues().sorts); }
const Catalogue<DeclaredAction>& declared_actions() { return std::get<2>(catalogues().sorts); }

std::vector<const Declaration*> creature_declarations() { return catalogues().all; }

}  // namespace hollow
