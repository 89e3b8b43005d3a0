#include "hollow/platform/folder_lock.hpp"

#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

#include <mutex>
#include <set>
#include <system_error>
#include <utility>

#include "hollow/core/error.hpp"

namespace hollow {
namespace {

/// The descriptors of this process's locks. A forked child closes its copies, or else the workers
/// of a pool would keep the locks.
struct HeldLocks {
  std::mutex mutex;
  std::set<int*> descriptors;

  static HeldLocks& all() {
    static HeldLocks held;
    static const int kHooked =
        pthread_atfork([] { held.mutex.lock(); }, [] { held.mutex.unlock(); },
                       [] {
                         for (int* descriptor : held.descriptors)
                           ::close(std::exchange(*descriptor, -1));
                         held.mutex.unlock();
                       });
    if (kHooked != 0) throw std::bad_alloc();
    return held;
  }
};

}  // namespace

FolderLock::FolderLock(const Path& folder, std::int64_t number, const std::string& refusal) {
  HeldLocks& held = HeldLocks::all();
  const std::scoped_lock guard(held.mutex);
  // NOLINTNEXTLINE(*-prefer-member-initializer): no fork may come between opening and listing it
  descriptor_ = ::open((folder / kFile).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  struct flock range{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = number, .l_len = 1};
  if (descriptor_ >= 0 && ::fcntl(descriptor_, F_OFD_SETLK, &range) == 0) {
    held.descriptors.insert(&descriptor_);
    return;
  }
  const int error = errno;
  if (descriptor_ >= 0) ::close(descriptor_);
  if (descriptor_ >= 0 && (error == EAGAIN || error == EACCES)) throw InputError(refusal);
  throw std::system_error(error, std::generic_category(), "cannot lock " + folder.string());
}

// NOLINTNEXTLINE(bugprone-exception-escape): the list exists by now
FolderLock::~FolderLock() {
  HeldLocks& held = HeldLocks::all();
  const std::scoped_lock guard(held.mutex);
  held.descriptors.erase(&descriptor_);
  ::close(descriptor_);
}

}  // namespace hollow
