#include "fuzz.hpp"

void hollow::fuzz::try_input(std::string_view bytes) { try_survey("world.map", bytes); }
