#pragma once

#include <gmock/gmock.h>
#include <sys/types.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "hollow/platform/file.hpp"

namespace hollow::test {

using Json = nlohmann::json;
using testing::HasSubstr;

/// A file of the project.
Path source_path(const Path& relative);
std::string contents(const Path& path);
std::vector<std::string> split(const std::string& text, char separator);

struct Ending {
  int status;
  std::string out;
  std::string err;

  [[nodiscard]] Json json() const { return Json::parse(out); }
};

/// A test with a folder of its own, in which it can run shell commands that call `hollow`.
class InFolder : public testing::Test {
 public:
  InFolder();
  InFolder(const InFolder&) = delete;
  InFolder& operator=(const InFolder&) = delete;
  ~InFolder() override;

 protected:
  [[nodiscard]] Path path(const Path& name) const { return folder_ / name; }
  [[nodiscard]] std::string read(const Path& name) const { return contents(path(name)); }
  void write(const Path& name, const std::string& bytes) const;

  pid_t start(const std::string& command);
  [[nodiscard]] Ending finish(pid_t process) const;
  Ending shell(const std::string& command) { return finish(start(command)); }
  /// Runs `hollow ARGUMENTS --json`, which must succeed.
  Json hollow(const std::string& arguments);
  /// Runs `hollow ARGUMENTS`, which must refuse its input, and returns the message.
  std::string refusal(const std::string& arguments);

 private:
  Path folder_;
};

}  // namespace hollow::test
