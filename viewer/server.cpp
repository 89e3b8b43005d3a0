#include "viewer/server.hpp"

#include <httplib.h>

#include <format>
#include <future>
#include <mutex>
#include <set>

#include "hollow/core/error.hpp"

namespace hollow::viewer {
namespace {

constexpr const char* kLoopback = "127.0.0.1";
constexpr std::size_t kMostBodyBytes = 16 << 10;
/// Room for the cookies that other programs on localhost have left in the browser.
constexpr std::size_t kMostRequestBytes = 128 << 10;
constexpr int kPatienceSeconds = 5;
constexpr int kThreads = 24;

/// Ends a request that is too long or too slow. The library bounds only a body's length.
class Rationed final : public httplib::Stream {
 public:
  explicit Rationed(httplib::Stream& stream) : stream_(stream) {}

  ssize_t read(char* bytes, size_t size) override {
    if (read_ > kMostRequestBytes || watch_.seconds() > kPatienceSeconds) return -1;
    const ssize_t count = stream_.read(bytes, size);
    read_ += std::max<ssize_t>(count, 0);
    return count;
  }
  ssize_t write(const char* bytes, size_t size) override { return stream_.write(bytes, size); }
  [[nodiscard]] bool is_readable() const override { return stream_.is_readable(); }
  [[nodiscard]] bool is_writable() const override { return stream_.is_writable(); }
  void get_remote_ip_and_port(std::string& ip, int& port) const override {
    stream_.get_remote_ip_and_port(ip, port);
  }
  void get_local_ip_and_port(std::string& ip, int& port) const override {
    stream_.get_local_ip_and_port(ip, port);
  }
  [[nodiscard]] socket_t socket() const override { return stream_.socket(); }

 private:
  httplib::Stream& stream_;
  std::size_t read_ = 0;
  Stopwatch watch_;
};

/// Any port will do, so that the viewer can be reached through a tunnel.
bool is_local(std::string_view host) {
  const std::size_t colon = host.rfind(':');
  if (colon != std::string_view::npos &&
      host.find_first_not_of("0123456789", colon + 1) == std::string_view::npos)
    host = host.substr(0, colon);
  return host == kLoopback || host == "localhost" || host == "[::1]";
}

std::optional<Reply> refusal_of(const httplib::Request& request) {
  const auto refusal = [](int status, const char* why) {
    return Reply::of({{"error", why}}, status);
  };
  const std::string host = request.get_header_value("Host");
  if (!is_local(host)) return refusal(403, "the viewer answers only at localhost");
  const std::string site = request.get_header_value("Sec-Fetch-Site");
  if ((request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host) ||
      (request.path.starts_with("/api/") && !site.empty() && site != "same-origin" &&
       site != "none"))
    return refusal(403, "the viewer answers only its own page");
  if (request.method == "GET") return std::nullopt;
  if (request.method != "POST") return refusal(405, "use GET or POST");
  if (!request.get_header_value("Content-Type").starts_with("application/json") ||
      request.has_header("Content-Encoding") || !request.has_header("Content-Length") ||
      request.has_header("Transfer-Encoding"))
    return refusal(415, "send plain JSON, with its length");
  return std::nullopt;
}

Request request_of(const httplib::Request& request) {
  Request plain{request.method == "POST", request.path, Json::object()};
  for (const auto& [key, value] : request.params) plain.keys[key] = value;
  if (plain.post) plain.keys = Json::parse(request.body, nullptr, false);
  if (!plain.keys.is_object()) throw InputError("the request must be a JSON object");
  return plain;
}

void send(Reply reply, httplib::Response& response) {
  response.status = reply.status;
  if (!reply.file_name.empty())
    response.set_header("Content-Disposition",
                        std::format("attachment; filename=\"{}\"", reply.file_name));
  // A provider's content is not compressed, which on loopback would only cost time.
  const auto body = std::make_shared<const std::string>(std::move(reply.body));
  response.set_content_provider(
      body->size(), reply.type,
      [body](std::size_t start, std::size_t size, httplib::DataSink& sink) {
        return sink.write(body->data() + start, size);
      });
}

}  // namespace

class Server::Listener final : public httplib::Server {
 public:
  Listener() = default;
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener() override {
    // A stop before the thread has begun to listen does nothing.
    while (listening.valid() &&
           listening.wait_for(std::chrono::milliseconds(2)) != std::future_status::ready) {
      if (svr_sock_ != INVALID_SOCKET) stop();
      const std::scoped_lock lock(mutex_);
      for (const socket_t socket : open_) shutdown(socket, SHUT_RDWR);
    }
  }

  std::future<void> listening;

 private:
  /// One request to a connection, so that an idle one holds no thread for long.
  bool process_and_close_socket(socket_t socket) override {
    note(socket, true);
    const bool done = httplib::detail::process_client_socket(
        socket, kPatienceSeconds, 0, kPatienceSeconds, 0, [&](httplib::Stream& stream) {
          Rationed rationed(stream);
          bool closed = false;
          // The library trusts a Range to lie within the reply, and no page here asks for one.
          return process_request(rationed, true, closed,
                                 [](httplib::Request& request) { request.ranges.clear(); });
        });
    note(socket, false);
    shutdown(socket, SHUT_RDWR);
    close(socket);
    return done;
  }

  void note(socket_t socket, bool open) {
    const std::scoped_lock lock(mutex_);
    if (open) {
      open_.insert(socket);
    } else {
      open_.erase(socket);
    }
  }

  std::mutex mutex_;
  std::set<socket_t> open_;
};

Server::Server(int port) : listener_(std::make_unique<Listener>()), port_(port) {
  // The library's own options would let a second viewer share the port.
  listener_->set_socket_options([](socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  listener_->set_tcp_nodelay(true);
  if (port == 0) port_ = listener_->bind_to_any_port(kLoopback);
  if (port_ < 0 || (port != 0 && !listener_->bind_to_port(kLoopback, port))) {
    throw InputError(
        std::format("cannot listen on port {}: {}; choose another with --port, or leave it out",
                    port, std::generic_category().message(errno)));
  }
}

Server::~Server() = default;

void Server::start(Answer answer) {
  Listener& listener = *listener_;
  listener.new_task_queue = [] { return new httplib::ThreadPool(kThreads); };
  listener.set_payload_max_length(kMostBodyBytes);
  listener.set_default_headers(
      {{"Content-Security-Policy",
        "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'"},
       {"X-Content-Type-Options", "nosniff"},
       {"Cross-Origin-Resource-Policy", "same-origin"},
       {"Cache-Control", "no-store"}});
  listener.set_pre_routing_handler(
      [](const httplib::Request& request, httplib::Response& response) {
        std::optional<Reply> refusal = refusal_of(request);
        if (!refusal) return httplib::Server::HandlerResponse::Unhandled;
        send(std::move(*refusal), response);
        return httplib::Server::HandlerResponse::Handled;
      });
  const auto handler = [answer = std::move(answer)](const httplib::Request& request,
                                                    httplib::Response& response) {
    try {
      send(answer(request_of(request)), response);
    } catch (const InputError& error) {
      send(Reply::of({{"error", error.what()}}, 400), response);
    } catch (const std::exception& error) {
      send(Reply::of({{"error", error.what()}}, 500), response);
    }
  };
  listener.Get(".*", handler);
  listener.Post(".*", handler);
  listener.listening =
      std::async(std::launch::async, [&listener] { listener.listen_after_bind(); });
}

}  // namespace hollow::viewer
