#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

namespace hollow {

/// Another program, found on the PATH and started without a shell. It reads what is written here,
/// and its errors go where ours do.
class Process {
 public:
  /// Throws std::system_error if it cannot be started.
  explicit Process(const std::vector<std::string>& arguments);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  /// Kills it, unless it has been waited for or let go.
  ~Process();

  /// False once it has stopped reading.
  [[nodiscard]] bool write(std::string_view bytes) const;
  /// Ends its input, and returns whether it then succeeded.
  bool wait();
  /// Leaves it to outlive this object.
  void let_go();

 private:
  pid_t id_ = 0;
  int input_ = -1;
};

}  // namespace hollow
