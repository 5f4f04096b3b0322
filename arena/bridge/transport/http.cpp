#include "arena/bridge/transport/http.hpp"

#include <charconv>

#include "referee/text/numbers.hpp"
#include "referee/text/unicode.hpp"

namespace arena::bridge {
namespace {

/// Returns what comes before the first separator, and leaves what comes after it.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view head = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(head.size() + 1, text.size()));
  return head;
}

std::string unescaped(std::string_view text, char plus) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '%') {
      bytes += text[at] == '+' ? plus : text[at];
      continue;
    }
    const std::string_view digits = text.substr(at + 1, 2);
    unsigned char byte = 0;
    if (std::from_chars(digits.begin(), digits.end(), byte, 16).ptr - digits.begin() != 2) {
      throw RequestError("bad_request", "the URL has a % without two hexadecimal digits");
    }
    bytes += static_cast<char>(byte);
    at += 2;
  }
  if (!is_utf8(bytes)) throw RequestError("bad_request", "the URL is not UTF-8");
  return bytes;
}

}  // namespace

Target Target::parse(std::string_view text) {
  if (!text.starts_with('/')) throw RequestError("bad_request", "a path starts with /");
  text.remove_prefix(1);
  Target target;
  for (std::string_view path = take_until(text, '?'); !path.empty();) {
    target.path.push_back(unescaped(take_until(path, '/'), '+'));
  }
  while (!text.empty()) {
    std::string_view pair = take_until(text, '&');
    const std::string name = unescaped(take_until(pair, '='), ' ');
    target.query[name] = unescaped(pair, ' ');
  }
  return target;
}

std::optional<std::string> Target::text(const std::string& name) const {
  const auto found = query.find(name);
  return found == query.end() ? std::nullopt : std::optional(found->second);
}

bool Target::is_on(const std::string& name) const {
  const std::string value = text(name).value_or("0");
  return value != "0" && value != "false";
}

std::optional<std::int64_t> Target::integer(const std::string& name, std::int64_t min,
                                            std::int64_t max) const {
  const auto given = text(name);
  if (!given) return std::nullopt;
  const auto number = parse_number<std::int64_t>(*given);
  if (number && *number >= min && *number <= max) return number;
  throw RequestError("bad_request", "{} takes a whole number from {} to {}, not {}", name, min, max,
                     in_quotes(*given));
}

HttpResponse HttpResponse::json(std::string text) {
  return {.content_type = "application/json", .body = std::move(text)};
}

HttpResponse HttpResponse::refusing(const RequestError& refusal) {
  HttpResponse response = json(refusal.json().dump(-1, ' ', false, Json::error_handler_t::replace));
  response.status = refusal.http_status();
  return response;
}

}  // namespace arena::bridge
