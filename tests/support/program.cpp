#include "support/program.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <format>
#include <fstream>
#include <sstream>

namespace hollow::test {

Path source_path(const Path& relative) { return HOLLOW_SOURCE / relative; }

std::string contents(const Path& path) { return read_file(path, std::size_t{1} << 30U); }

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

InFolder::InFolder() {
  std::string name = (std::filesystem::temp_directory_path() / "hollow-test-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw std::system_error(errno, std::generic_category());
  folder_ = name;
}

InFolder::~InFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

void InFolder::write(const Path& name, const std::string& bytes) const {
  std::filesystem::create_directories(path(name).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
}

pid_t InFolder::start(const std::string& command) {
  std::string program = "sh";
  std::string flag = "-c";
  std::string script =
      std::format("cd '{}' && PATH='{}':$PATH && exec >.out$$ 2>.err$$\n{}", folder_.string(),
                  Path(HOLLOW_PROGRAM).parent_path().string(), command);
  const std::array<char*, 4> arguments = {program.data(), flag.data(), script.data(), nullptr};
  pid_t process = 0;
  if (const int error = posix_spawnp(&process, "sh", nullptr, nullptr, arguments.data(), environ)) {
    throw std::system_error(error, std::generic_category());
  }
  return process;
}

Ending InFolder::finish(pid_t process) const {
  int status = 0;
  waitpid(process, &status, 0);
  const auto output = [&](const char* stem) {
    const Path file = path(std::format("{}{}", stem, process));
    return std::filesystem::exists(file) ? contents(file) : "";
  };
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), output(".out"),
          output(".err")};
}

Json InFolder::hollow(const std::string& arguments) {
  const Ending ending = shell("hollow " + arguments + " --json");
  EXPECT_EQ(ending.status, 0) << arguments << "\n" << ending.err;
  return ending.json();
}

std::string InFolder::refusal(const std::string& arguments) {
  const Ending ending = shell("hollow " + arguments);
  EXPECT_EQ(ending.status, 2) << arguments << "\n" << ending.err;
  return ending.err;
}

}  // namespace hollow::test
