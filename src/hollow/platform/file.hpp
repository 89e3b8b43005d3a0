#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <limits>
#include <string>
#include <string_view>

namespace hollow {

using Path = std::filesystem::path;

inline constexpr std::size_t kAnySize = std::numeric_limits<std::size_t>::max();

/// Throws InputError if the file cannot be read or holds more than `most_bytes`.
std::string read_file(const Path& path, std::size_t most_bytes);

/// Stands in for `read_file`, where files are not to come straight from the disk.
using FileReader = std::function<std::string(const Path&, std::size_t)>;

/// 32 hexadecimal digits that nobody can guess. Process ids repeat across containers and hosts.
std::string random_word();

/// An open file or folder. Failures throw std::system_error, naming the path and the cause.
class File {
 public:
  /// `flags` are those of open(2). Messages call the file `known_as`, if that is given.
  File(const Path& path, int flags, const Path& known_as = {});
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  void write(std::string_view bytes) const;
  /// Has the disk start on what was written, so that `sync` has less to wait for.
  void start_sync() const;
  /// Returns once what was written is on the disk.
  void sync() const;

 private:
  [[noreturn]] void fail() const;

  Path path_;
  int descriptor_;
};

/// A file that replaces its path whole or not at all, whenever the process or the disk gives out.
class Replacement {
 public:
  /// Whether a file is one that a killed process left half written.
  static bool is_partial(const Path& file);

  explicit Replacement(const Path& path);
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement();

  void write(std::string_view bytes) const {
    file_.write(bytes);
    file_.start_sync();
  }
  /// Where the bytes wait, for another program to write them.
  [[nodiscard]] const Path& partial() const { return partial_; }
  void commit() const;

 private:
  Path path_;
  Path partial_;
  File file_;
};

void write_file(const Path& path, std::string_view bytes);

/// Copies a file that is about to be replaced to NAME.ENDING, or NAME.2.ENDING and so on if that
/// holds something else. Returns the copy's name.
std::string keep_copy(const Path& path, std::string_view ending);

}  // namespace hollow
