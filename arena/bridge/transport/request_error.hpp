#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "referee/rules/json.hpp"

namespace arena::bridge {

/// A request that will not be done. docs/bridge.md lists the codes.
class RequestError : public std::runtime_error {
 public:
  template <typename... Args>
  RequestError(const char* code, fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)), code_(code) {}

  std::string_view code() const { return code_; }
  int http_status() const;
  Json json() const { return {{"type", "error"}, {"code", code_}, {"message", what()}}; }

 private:
  const char* code_;
};

}  // namespace arena::bridge
