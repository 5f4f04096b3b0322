#pragma once

// What this folder's sources share. It brings in Beast, so nothing outside may include it.

#include <map>
#include <set>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/basic_stream.hpp>
#include <boost/beast/http/message.hpp>

#include "arena/bridge/transport/gate.hpp"
#include "arena/bridge/transport/transport.hpp"

namespace arena::bridge {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;

using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<asio::ip::tcp, Executor>;

/// A WebSocket, as the listener supervises it.
class Supervised : public Client {
 public:
  virtual void drop_if_stalled() = 0;
};

/// What all the connections of one listener share. It outlives them.
struct Premises {
  Gate gate;
  int max_connections = 0;
  Service* service = nullptr;
  int connections = 0;
  std::map<std::string, int> connections_by_address;
  std::set<Supervised*> sockets;
};

/// Counts a connection against its address for as long as it lasts.
class Ticket {
 public:
  Ticket(Premises& premises, std::string address);
  Ticket(const Ticket&) = delete;
  Ticket& operator=(const Ticket&) = delete;
  ~Ticket();

  const std::string& address() const { return address_; }
  bool is_local() const { return is_loopback_address(address_); }
  bool is_one_too_many() const;

 private:
  Premises& premises_;
  std::string address_;
};

/// Each serves the connection until it ends.
void serve_http(Premises& premises, Socket socket, std::unique_ptr<Ticket> ticket);
void serve_websocket(Premises& premises, Socket socket, std::unique_ptr<Ticket> ticket,
                     const http::request_header<>& upgrade);

}  // namespace arena::bridge
