#include "viewer/server.hpp"

#include <algorithm>
#include <boost/asio.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/url.hpp>
#include <boost/url/src.hpp>
#include <format>
#include <thread>

#include "hollow/core/error.hpp"
#include "hollow/platform/file.hpp"

namespace hollow::viewer {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using HttpRequest = http::request<http::string_body>;
using namespace std::chrono_literals;

constexpr std::size_t kMostBodyBytes = 16 << 10;
/// Room for the cookies that other programs on localhost have left in the browser.
constexpr std::uint32_t kMostHeaderBytes = 63 << 10;
constexpr int kThreads = 8;
constexpr auto kWithError = asio::as_tuple(asio::use_awaitable);

Reply refusal(int status, std::string_view why) { return Reply::of({{"error", why}}, status); }

/// Any port will do, so that the viewer can be reached through a tunnel.
bool is_local(std::string_view host) {
  const std::size_t colon = host.rfind(':');
  if (colon != std::string_view::npos &&
      host.find_first_not_of("0123456789", colon + 1) == std::string_view::npos)
    host = host.substr(0, colon);
  return host == "127.0.0.1" || host == "localhost" || host == "[::1]";
}

/// It takes as long wherever the first difference lies.
bool starts_with_secret(std::string_view target, std::string_view root) {
  if (target.size() < root.size()) return false;
  int differences = 0;
  for (std::size_t place = 0; place < root.size(); ++place)
    differences |= target[place] ^ root[place];
  return differences == 0;
}

std::optional<Reply> refusal_of(const HttpRequest& request, std::string_view path) {
  const std::string host(request[http::field::host]);
  if (!is_local(host)) return refusal(403, "the viewer answers only at localhost");
  const std::string_view site = request["Sec-Fetch-Site"];
  if ((request.count(http::field::origin) > 0 &&
       request[http::field::origin] != "http://" + host) ||
      (path.starts_with("/api/") && !site.empty() && site != "same-origin" && site != "none"))
    return refusal(403, "the viewer answers only its own page");
  if (request.method() == http::verb::get) return std::nullopt;
  if (request.method() != http::verb::post) return refusal(405, "use GET or POST");
  if (!request[http::field::content_type].starts_with("application/json") ||
      request.count(http::field::content_encoding) > 0 || !request.has_content_length())
    return refusal(415, "send plain JSON, with its length");
  return std::nullopt;
}

Reply reply_to(const HttpRequest& request, const std::string& root, const Server::Answer& answer) {
  if (!starts_with_secret(request.target(), root))
    return refusal(403, "open the whole address that `hollow view` printed, with its secret");
  const auto url = boost::urls::parse_origin_form(request.target().substr(root.size() - 1));
  if (!url) return refusal(400, "the address is malformed");
  Request plain{request.method() == http::verb::post, url->path(), Json::object()};
  if (std::optional<Reply> refused = refusal_of(request, plain.path)) return std::move(*refused);
  for (const auto& parameter : url->params()) plain.keys[parameter.key] = parameter.value;
  if (plain.post) plain.keys = Json::parse(request.body(), nullptr, false);
  if (!plain.keys.is_object()) return refusal(400, "the request must be a JSON object");
  try {
    return answer(plain);
  } catch (const InputError& error) {
    return refusal(400, error.what());
  } catch (const AuditError& error) {
    return refusal(400, std::format("the audit failed: {}", error.what()));
  } catch (const std::exception& error) {
    return refusal(500, error.what());
  }
}

http::response<http::string_body> response_of(Reply reply) {
  http::response<http::string_body> response(static_cast<http::status>(reply.status), 11,
                                             std::move(reply.body));
  response.set(http::field::content_type, reply.type);
  if (!reply.file_name.empty())
    response.set(http::field::content_disposition,
                 std::format("attachment; filename=\"{}\"", reply.file_name));
  response.set("Content-Security-Policy",
               "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'");
  response.set("X-Content-Type-Options", "nosniff");
  response.set("Cross-Origin-Resource-Policy", "same-origin");
  response.set("Referrer-Policy", "same-origin");
  response.set(http::field::cache_control, "no-store");
  response.keep_alive(false);
  response.prepare_payload();
  return response;
}

}  // namespace

struct Server::Listener {
  /// One request to a connection. A slow one holds no thread.
  asio::awaitable<void> converse(tcp::socket socket) const {
    socket.set_option(tcp::no_delay(true));
    boost::beast::tcp_stream stream(std::move(socket));
    boost::beast::flat_buffer buffer;
    http::request_parser<http::string_body> parser;
    parser.header_limit(kMostHeaderBytes);
    parser.body_limit(kMostBodyBytes);
    stream.expires_after(5s);
    const auto error = std::get<0>(co_await http::async_read(stream, buffer, parser, kWithError));
    const auto response =
        response_of(error ? refusal(error == http::error::body_limit ? 413 : 400, error.message())
                          : reply_to(parser.get(), root, answer));
    stream.expires_after(120s);
    co_await http::async_write(stream, response, asio::use_awaitable);

    // Closing with bytes unread would reset the connection, and could lose the reply.
    stream.socket().shutdown(tcp::socket::shutdown_send);
    stream.expires_after(1s);
    while (true) co_await stream.async_read_some(buffer.prepare(4096), asio::use_awaitable);
  }

  asio::awaitable<void> accept() {
    while (true) {
      auto [error, socket] = co_await acceptor.async_accept(asio::make_strand(context), kWithError);
      if (error) {
        co_await asio::steady_timer(context, 100ms).async_wait(asio::use_awaitable);
      } else {
        const auto strand = socket.get_executor();
        asio::co_spawn(strand, converse(std::move(socket)), asio::detached);
      }
    }
  }

  /// The secret, between slashes.
  std::string root = std::format("/{}/", random_word());
  Answer answer;
  asio::io_context context;
  tcp::acceptor acceptor{context};
  std::vector<std::jthread> threads;
};

Server::Server(int port) : listener_(std::make_unique<Listener>()) {
  try {
    listener_->acceptor =
        tcp::acceptor(listener_->context,
                      {asio::ip::address_v4::loopback(), static_cast<asio::ip::port_type>(port)});
  } catch (const boost::system::system_error& error) {
    throw InputError(
        std::format("cannot listen on port {}: {}; choose another with --port, or leave it out",
                    port, error.code().message()));
  }
}

Server::~Server() { listener_->context.stop(); }

std::string Server::address() const {
  return std::format("http://127.0.0.1:{}{}", listener_->acceptor.local_endpoint().port(),
                     listener_->root);
}

void Server::start(Answer answer) {
  Listener& listener = *listener_;
  listener.answer = std::move(answer);
  asio::co_spawn(listener.context, listener.accept(), asio::detached);
  for (int thread = 0; thread < kThreads; ++thread)
    listener.threads.emplace_back([&listener] { listener.context.run(); });
}

}  // namespace hollow::viewer
