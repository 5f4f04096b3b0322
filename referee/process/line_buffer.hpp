#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace arena {

/// Cuts a stream of bytes into lines.
class LineBuffer {
 public:
  static constexpr std::size_t max_line_bytes = 1024 * 1024;

  /// For a program that is trusted with longer lines than a bot's.
  void set_limit(std::size_t bytes) { limit_ = bytes; }

  void append(std::string_view bytes) {
    bytes_.erase(0, start_);
    searched_ -= std::exchange(start_, 0);
    bytes_ += bytes;
  }

  /// The next whole line, without its newline. It stays valid until the next `append`.
  std::optional<std::string_view> next_line() {
    searched_ = std::min(bytes_.find('\n', searched_), bytes_.size());
    if (searched_ == bytes_.size() || overflowed()) return std::nullopt;
    const std::string_view line(&bytes_[start_], searched_ - start_);
    start_ = ++searched_;
    return line;
  }

  /// Whether `next_line` has met a line over the limit. It then returns no more.
  bool overflowed() const { return searched_ - start_ > limit_; }

  std::string_view unread() const { return std::string_view(bytes_).substr(start_); }

 private:
  std::string bytes_;
  std::size_t limit_ = max_line_bytes;
  std::size_t start_ = 0;
  std::size_t searched_ = 0;
};

}  // namespace arena
