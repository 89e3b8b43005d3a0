#pragma once

// HTTP on the loopback address, for one user's own browser. Boost.Beast ends here.

#include <functional>
#include <memory>
#include <string>

#include "hollow/lab/runs/summary.hpp"

namespace hollow::viewer {

struct Request {
  bool post;
  /// What follows the secret, from its slash on.
  std::string path;
  /// The query's keys, as text, or a POST's object.
  Json keys;
};

struct Reply {
  std::string type;
  std::string body;
  /// The name under which a browser is to save it, if it is a download.
  std::string file_name;
  int status = 200;

  static Reply of(const Json& json, int status = 200) {
    return {"application/json", json_text(json), "", status};
  }
};

class Server {
 public:
  using Answer = std::function<Reply(const Request&)>;

  /// Takes the port, or any free one if it is 0. Throws InputError if it cannot be had.
  explicit Server(int port);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  /// Ends the connections that are open.
  ~Server();

  /// It holds a secret, without which nothing is answered.
  [[nodiscard]] std::string address() const;
  /// From now on, calls `answer` on several threads.
  void start(Answer answer);

 private:
  struct Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace hollow::viewer
