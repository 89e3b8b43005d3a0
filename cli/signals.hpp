#pragma once

namespace hollow::cli {

/// From now on, Ctrl-C or SIGTERM only asks the command to save and stop. A closed terminal does
/// the same, unless the command was started to outlive it.
void stop_on_signals();
bool stop_wanted();

}  // namespace hollow::cli
