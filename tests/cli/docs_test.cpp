#include "support/program.hpp"

namespace hollow::test {
namespace {

/// Runs a page's `console` blocks. Each line after a command must appear in what it prints, in
/// order; "..." stands for anything. A block headed by a file name, as in "```toml a.toml", is
/// written to that file first.
class Docs : public InFolder {
 protected:
  int follow(const Path& page) {
    int commands = 0;
    std::vector<std::string> fence;
    std::string block;
    for (const std::string& line : split(contents(source_path(page)), '\n')) {
      if (line.starts_with("```")) {
        if (fence.size() == 2) write(fence[1], block);
        fence = fence.empty() ? split(line, ' ') : std::vector<std::string>{};
        block.clear();
      } else if (fence.size() == 1 && fence[0] == "```console") {
        commands += static_cast<int>(line.starts_with("$ "));
        take(line);
      } else {
        block += line + '\n';
      }
    }
    return commands;
  }

 private:
  void take(const std::string& line) {
    if (line.starts_with("$ ")) {
      const Ending ending = shell(line.substr(2));
      EXPECT_EQ(ending.status, 0) << line << "\n" << ending.err;
      unread_ = ending.err + ending.out;
      return;
    }
    for (std::size_t start = 0; start < line.size();) {
      const std::string part = line.substr(start, line.find("...", start) - start);
      const std::size_t found = unread_.find(part);
      ASSERT_NE(found, std::string::npos) << part << "\nis not in\n" << unread_;
      unread_.erase(0, found + part.size());
      start += part.size() + 3;
    }
  }

  std::string unread_;
};

TEST_F(Docs, LongTheTutorialPrintsWhatItShows) { EXPECT_GT(follow("docs/tutorial.md"), 8); }

TEST_F(Docs, TheScenarioExamplesRun) { EXPECT_GT(follow("docs/scenarios.md"), 2); }

TEST_F(Docs, LongTheSweepExampleRuns) { EXPECT_GT(follow("docs/sweeps.md"), 0); }

TEST_F(Docs, TheParameterReferenceIsCurrent) {
  EXPECT_EQ(shell("hollow scenario --reference").out, contents(source_path("docs/parameters.md")))
      << "write it again with: hollow scenario --reference > docs/parameters.md";
}

}  // namespace
}  // namespace hollow::test
