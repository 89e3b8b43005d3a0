#pragma once

#include <exception>
#include <stdexcept>
#include <string>
#include <utility>

namespace hollow {

/// Something that the user gave cannot be used. The message says what, and what would do.
class InputError : public std::exception {
 public:
  explicit InputError(std::string message) : message_(std::move(message)) {}

  [[nodiscard]] const char* what() const noexcept override { return message_.c_str(); }
  void locate(const std::string& place) { message_ = place + ": " + message_; }

 private:
  std::string message_;
};

/// Runs `work`, and puts `place` before the message of an InputError that it throws.
template <class Work>
auto at_place(const std::string& place, const Work& work) {
  try {
    return work();
  } catch (InputError& error) {
    error.locate(place);
    throw;
  }
}

/// A book did not close.
class AuditError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace hollow
