#pragma once

#include <cstdint>

#include "hollow/platform/file.hpp"

namespace hollow {

/// A claim on some work in a folder, until this object or its process ends. It is a byte-range
/// lock on a file that is used for nothing else, which is what NFS and SMB honour across hosts.
class FolderLock {
 public:
  static constexpr std::string_view kFile = ".hollow-lock";

  /// Claims with different numbers do not meet. Throws InputError, with `refusal`, if another has
  /// it.
  FolderLock(const Path& folder, std::int64_t number, const std::string& refusal);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_;
};

}  // namespace hollow
