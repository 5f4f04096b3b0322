#include "arena/bridge/transport/gate.hpp"

#include <arpa/inet.h>
#include <unistd.h>

#include <array>

#include "arena/bridge/transport/request_error.hpp"
#include "referee/text/unicode.hpp"
#include "referee/text/usage_error.hpp"

namespace arena::bridge {
namespace {

std::string without_port(const std::string& authority) {
  const std::size_t last = authority.find_last_not_of("0123456789");
  return last != std::string::npos && authority[last] == ':' ? authority.substr(0, last)
                                                             : authority;
}

bool is_ip_address(const std::string& name) {
  in6_addr parsed{};
  if (name.starts_with('[') && name.ends_with(']')) {
    return inet_pton(AF_INET6, name.substr(1, name.size() - 2).c_str(), &parsed) == 1;
  }
  return inet_pton(AF_INET, name.c_str(), &parsed) == 1;
}

/// As a browser would write it: with no path, and no port where that is the default.
std::string origin_of(const std::string& url) {
  std::string origin = ascii_lowercase(url);
  const bool is_secure = origin.starts_with("https://");
  const std::size_t host = origin.find("://") + 3;
  if (!(is_secure || origin.starts_with("http://")) || host == origin.size()) {
    throw UsageError("the public URL {} should look like https://arena.example", in_quotes(url));
  }
  origin.resize(std::min(origin.find('/', host), origin.size()));
  if (origin.ends_with(is_secure ? ":443" : ":80")) origin.resize(origin.rfind(':'));
  return origin;
}

}  // namespace

Gate::Gate(const std::string& bound_host, bool is_loopback, const std::string& public_url)
    : is_loopback_(is_loopback) {
  names_.insert(ascii_lowercase(bound_host));
  if (std::array<char, 256> own{}; !is_loopback && gethostname(own.data(), own.size() - 1) == 0) {
    names_.insert({ascii_lowercase(own.data()), ascii_lowercase(own.data()) + ".local"});
  }
  if (public_url.empty()) return;
  public_origin_ = origin_of(public_url);
  names_.insert(without_port(public_origin_.substr(public_origin_.find("://") + 3)));
}

/// A number cannot be pointed at another machine as a name can, so any will do on a network.
bool Gate::is_ours(const std::string& name) const {
  return names_.contains(name) || (!is_loopback_ && is_ip_address(name));
}

void Gate::check(std::string_view host, std::optional<std::string_view> origin) const {
  const std::string authority = ascii_lowercase(host);
  if (!is_ours(without_port(authority))) {
    throw RequestError("forbidden",
                       "this server does not answer to {}; to allow it, give --public-url",
                       in_quotes(host));
  }
  if (!origin) return;
  const std::string page = ascii_lowercase(*origin);
  if (page == "http://" + authority || (is_behind_proxy() && page == public_origin_)) return;
  throw RequestError("forbidden", "pages from {} may not use this server; see --public-url",
                     in_quotes(*origin));
}

}  // namespace arena::bridge
