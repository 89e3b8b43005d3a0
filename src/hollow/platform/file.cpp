#include "hollow/platform/file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <format>
#include <memory>
#include <system_error>

#include "hollow/core/error.hpp"

namespace hollow {

std::string read_file(const Path& path, std::size_t most_bytes) {
  const auto refuse = [&](const std::string& why) {
    return InputError(std::format("cannot read {}: {}", path.string(), why));
  };
  const auto too_large = [&] {
    return refuse(std::format("it is over the limit of {} MB", most_bytes >> 20U));
  };
  const auto close = [](std::FILE* open) { static_cast<void>(std::fclose(open)); };
  const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.c_str(), "rb"));
  if (!file) throw refuse(std::generic_category().message(errno));

  // A pipe has no size, and is measured as it is read.
  std::error_code no_size;
  const std::size_t size = std::filesystem::file_size(path, no_size);
  if (!no_size && size > most_bytes) throw too_large();
  std::string bytes;
  bytes.reserve(no_size ? 0 : size);
  std::array<char, 1 << 16> block{};
  while (std::feof(file.get()) == 0) {
    const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
    if (std::ferror(file.get()) != 0) throw refuse(std::generic_category().message(errno));
    if (bytes.size() + count > most_bytes) throw too_large();
    bytes.append(block.data(), count);
  }
  return bytes;
}

std::string random_word() {
  std::array<std::uint64_t, 2> bits{};
  if (::getentropy(bits.data(), sizeof bits) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot draw random bytes");
  return std::format("{:016x}{:016x}", bits[0], bits[1]);
}

File::File(const Path& path, int flags, const Path& known_as)
    : path_(known_as.empty() ? path : known_as),
      descriptor_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {
  if (descriptor_ < 0) fail();
}

File::~File() { ::close(descriptor_); }

void File::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail();
    if (written > 0) bytes.remove_prefix(written);
  }
}

// Whatever goes wrong here, `sync` reports.
void File::start_sync() const { ::sync_file_range(descriptor_, 0, 0, SYNC_FILE_RANGE_WRITE); }

void File::sync() const {
  // EINVAL means a file system that has nothing to sync for this sort of file.
  if (::fsync(descriptor_) != 0 && errno != EINVAL) fail();
}

void File::fail() const {
  throw std::system_error(errno, std::generic_category(), "cannot write " + path_.string());
}

bool Replacement::is_partial(const Path& file) {
  const std::string name = file.filename().string();
  return name.starts_with(".hollow-") && name.ends_with(".partial") && name.size() == 48;
}

Replacement::Replacement(const Path& path)
    : path_(path),
      partial_(path.parent_path() / std::format(".hollow-{}.partial", random_word())),
      file_(partial_, O_WRONLY | O_CREAT | O_EXCL, path) {}

Replacement::~Replacement() { ::unlink(partial_.c_str()); }

void Replacement::commit() const {
  file_.sync();
  if (std::rename(partial_.c_str(), path_.c_str()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + path_.string());
  }
  File(std::filesystem::absolute(path_).parent_path(), O_RDONLY).sync();
}

std::string keep_copy(const Path& path, std::string_view ending) {
  const std::string bytes = read_file(path, kAnySize);
  for (int number = 1;; ++number) {
    const Path copy =
        std::format("{}{}.{}", path.string(), number > 1 ? std::format(".{}", number) : "", ending);
    if (!std::filesystem::exists(copy)) {
      write_file(copy, bytes);
    } else if (read_file(copy, kAnySize) != bytes) {
      continue;
    }
    return copy.filename().string();
  }
}

void write_file(const Path& path, std::string_view bytes) {
  const Replacement replacement(path);
  replacement.write(bytes);
  replacement.commit();
}

}  // namespace hollow
