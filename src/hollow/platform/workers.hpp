#pragma once

#include <functional>
#include <memory>

namespace hollow {

inline constexpr int kMostThreads = 1024;

/// The threads of one valley. Work that one of them did in one loop goes to it again in the next,
/// where it can, so that its cache stays warm.
class Workers {
 public:
  explicit Workers(int threads = 1);
  Workers(Workers&& other) noexcept;
  Workers& operator=(Workers&& other) noexcept;
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers();

  /// The cores that this process may use.
  static int cores();

  [[nodiscard]] int threads() const { return threads_; }
  /// Within `each`, which thread this is: from 0 to threads() - 1.
  [[nodiscard]] int thread() const;

  /// Calls `work(i)` for each i in [0, count), in any order, and returns when all are done.
  template <class Work>
  void each(int count, const Work& work) const {
    if (threads_ > 1) {
      share(count, std::cref(work));
    } else {
      for (int i = 0; i < count; ++i) work(i);
    }
  }

 private:
  void share(int count, const std::function<void(int)>& work) const;

  struct Pool;
  int threads_;
  std::unique_ptr<Pool> pool_;
};

}  // namespace hollow
