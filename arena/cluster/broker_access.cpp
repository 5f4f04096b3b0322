#include "arena/cluster/broker_access.hpp"

#include <algorithm>
#include <charconv>

#include "referee/text/numbers.hpp"
#include "referee/text/unicode.hpp"
#include "referee/text/usage_error.hpp"

namespace arena::cluster {
namespace {

std::string percent_decoded(std::string_view text) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned char byte = 0;
    const bool is_escape =
        text[i] == '%' && i + 2 < text.size() &&
        std::from_chars(&text[i + 1], &text[i + 2] + 1, byte, 16).ptr == &text[i + 2] + 1;
    plain += is_escape ? static_cast<char>(byte) : text[i];
    if (is_escape) i += 2;
  }
  return plain;
}

/// The client library takes a missing host for this machine, which must never be a guess.
bool is_host_and_port(std::string_view text) {
  const std::size_t colon = text.ends_with(']') ? std::string_view::npos : text.rfind(':');
  if (colon != std::string_view::npos) {
    const int port = parse_number<int>(text.substr(colon + 1)).value_or(0);
    if (port < 1 || port > 65'535) return false;
    text = text.substr(0, colon);
  }
  const bool is_ipv6 = text.starts_with('[') && text.ends_with(']');
  if (is_ipv6) text = text.substr(1, text.size() - 2);
  return !text.empty() && std::ranges::all_of(text, [&](unsigned char c) {
    return std::isalnum(c) != 0 || c == '.' || c == '-' || c == '_' || (is_ipv6 && c == ':');
  });
}

}  // namespace

BrokerAccess BrokerAccess::from_url(std::string_view url) {
  url = trimmed(url);
  std::string scheme = "nats";
  if (const auto end = url.find("://"); end != std::string_view::npos) {
    scheme = ascii_lowercase(url.substr(0, end));
    url.remove_prefix(end + 3);
  }
  if (url.ends_with('/')) url.remove_suffix(1);

  BrokerAccess access;
  if (const auto at = url.rfind('@'); at != std::string_view::npos) {
    const std::string_view secret = url.substr(0, at);
    if (const auto colon = secret.find(':'); colon != std::string_view::npos) {
      access.user = percent_decoded(secret.substr(0, colon));
      access.password = percent_decoded(secret.substr(colon + 1));
    } else {
      access.token = percent_decoded(secret);
    }
    url.remove_prefix(at + 1);
  }
  if ((scheme != "nats" && scheme != "tls") || !is_host_and_port(url)) {
    throw UsageError("--nats takes one URL, as in nats://HOST:4222 or tls://HOST:4222");
  }
  access.address = fmt::format("{}://{}", scheme, url);
  return access;
}

}  // namespace arena::cluster
