#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "arena/bridge/transport/connection.hpp"
#include "referee/text/unicode.hpp"

namespace arena::bridge {
namespace {

class HttpConnection final : public Exchange, public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Premises& premises, Socket socket, std::unique_ptr<Ticket> ticket)
      : premises_(premises), ticket_(std::move(ticket)), stream_(std::move(socket)) {}

  void read_request() {
    parser_.emplace();
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());
    stream_.expires_after(limits::silence);
    http::async_read_header(stream_, buffer_, *parser_, then(&HttpConnection::take_request));
  }

  void read_body(std::size_t limit, std::function<void(std::string)> receiver) override {
    if (parser_->is_done()) {
      receiver("");
    } else if (!parser_->content_length()) {
      refuse({"bad_request", "a body needs a Content-Length"});
    } else if (*parser_->content_length() > limit) {
      refuse({"too_large", "it is larger than the limit of {} MiB", limit >> 20});
    } else {
      body_receiver_ = std::move(receiver);
      stream_.expires_after(limits::transfer);
      http::async_read(stream_, buffer_, *parser_, then(&HttpConnection::take_body));
    }
  }

  void respond(HttpResponse response) override {
    response_ = {static_cast<http::status>(response.status), 11, std::move(response.body)};
    response_.set(http::field::content_type, response.content_type);
    response_.set(http::field::cache_control, "no-store");
    response_.set("Content-Security-Policy", response.policy);
    response_.set("X-Content-Type-Options", "nosniff");
    response_.set("Referrer-Policy", "same-origin");
    response_.keep_alive(parser_->is_done() && parser_->get().keep_alive() &&
                         !ticket_->is_one_too_many());
    response_.prepare_payload();
    if (parser_->get().method() == http::verb::head) response_.body().clear();
    stream_.expires_after(limits::transfer);
    http::async_write(stream_, response_, then(&HttpConnection::go_on));
  }

 private:
  using Handler = std::function<void(beast::error_code, std::size_t)>;

  Handler then(void (HttpConnection::*step)(beast::error_code)) {
    return [self = shared_from_this(), step](beast::error_code error, std::size_t /*bytes*/) {
      (*self.*step)(error);
    };
  }

  void refuse(const RequestError& refusal) { respond(HttpResponse::refusing(refusal)); }

  std::optional<std::string_view> header(beast::string_view name) const {
    const auto found = parser_->get().find(name);
    if (found == parser_->get().end()) return std::nullopt;
    return std::string_view(found->value());
  }

  void take_request(beast::error_code error) {
    const bool is_broken = error.category() == make_error_code(http::error::bad_method).category();
    if (error && (!is_broken || error == http::error::end_of_stream)) return;
    try {
      if (error)
        throw RequestError("bad_request", "this is not HTTP that we accept: {}", error.message());
      admit();
      dispatch();
    } catch (const RequestError& refusal) {
      refuse(refusal);
    }
  }

  void admit() {
    premises_.gate.check(header("Host").value_or(""), header("Origin"));
    const auto forwarded = header("X-Forwarded-For");
    if (forwarded && premises_.gate.is_behind_proxy() && is_from_this_machine_) {
      // The proxy adds the last address, and the client may have made up the others.
      const std::string_view address = trimmed(forwarded->substr(forwarded->rfind(',') + 1));
      ticket_ = std::make_unique<Ticket>(premises_, std::string(address));
    }
    if (ticket_->is_one_too_many())
      throw RequestError("too_many", "too many connections; try again later");
  }

  void dispatch() {
    const auto& message = parser_->get();
    HttpRequest request{.is_post = message.method() == http::verb::post,
                        .target = Target::parse(message.target())};
    if (request.target.path == std::vector<std::string>{"ws"}) {
      if (!beast::websocket::is_upgrade(message))
        throw RequestError("bad_request", "/ws is a WebSocket");
      serve_websocket(premises_, stream_.release_socket(), std::move(ticket_), message.base());
      return;
    }
    if (!request.is_post && message.method() != http::verb::get &&
        message.method() != http::verb::head) {
      throw RequestError("bad_request", "the methods here are GET, HEAD and POST");
    }
    constexpr std::string_view scheme = "bearer ";
    if (const auto given = header("Authorization").value_or("");
        ascii_lowercase(given).starts_with(scheme)) {
      request.bearer = trimmed(given.substr(scheme.size()));
    }
    premises_.service->answer(request, shared_from_this());
  }

  void take_body(beast::error_code error) {
    const auto receiver = std::exchange(body_receiver_, nullptr);
    if (!error) receiver(std::move(parser_->get().body()));
  }

  void go_on(beast::error_code error) {
    if (error) return;
    if (std::exchange(response_, {}).keep_alive()) {
      read_request();
      return;
    }
    // Closing on unread input would reset the connection, and the client could lose the response.
    shutdown(stream_.socket().native_handle(), SHUT_WR);
    stream_.expires_after(std::chrono::seconds(2));
    discard_input(error);
  }

  void discard_input(beast::error_code error) {
    if (error) return;
    buffer_.clear();
    stream_.async_read_some(buffer_.prepare(16 << 10), then(&HttpConnection::discard_input));
  }

  Premises& premises_;
  std::unique_ptr<Ticket> ticket_;
  bool is_from_this_machine_ = ticket_->is_local();
  beast::basic_stream<asio::ip::tcp, Executor> stream_;
  beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  std::function<void(std::string)> body_receiver_;
  http::response<http::string_body> response_;
};

}  // namespace

void serve_http(Premises& premises, Socket socket, std::unique_ptr<Ticket> ticket) {
  std::make_shared<HttpConnection>(premises, std::move(socket), std::move(ticket))->read_request();
}

}  // namespace arena::bridge
