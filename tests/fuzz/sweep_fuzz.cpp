#include "fuzz.hpp"
#include "hollow/io/scenario/sweep_file.hpp"

void hollow::fuzz::try_input(std::string_view bytes) { parse_sweep(bytes, "fuzz"); }
