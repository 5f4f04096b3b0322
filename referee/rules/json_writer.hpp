#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>

namespace arena {

/// Streams JSON into a reusable buffer. A view is written on every move, and building a tree first
/// would cost as much as the pipe round trip that carries it.
///
/// `value` takes null, booleans, numbers, strings, optionals and ranges of those, or a function
/// that writes one value itself:
///
///     out.object([&] {
///       out.field("counts", counts);
///       out.field("winner", winner);
///       out.field("bids", [&] { out.array(bids, [&](Bid bid) { out.value(bid.stake); }); });
///     });
///
/// Every value is followed by a comma, which a closing bracket takes back. So there is no state to
/// keep, and a literal key is one copy. Fractions and escapes are left to RapidJSON.
class JsonWriter {
 public:
  void value(std::nullptr_t) { raw("null"); }
  void value(std::same_as<bool> auto flag) { flag ? raw("true") : raw("false"); }
  void value(std::floating_point auto number) { write_fraction(number); }
  void value(std::string_view text);
  void value(const std::invocable auto& write) { write(); }

  template <std::integral Integer>
    requires(!std::same_as<Integer, bool>)
  void value(Integer number) {
    // Most are cells, seats and counts.
    if (const auto small = static_cast<std::uint64_t>(number); small < 10) {
      append(std::array{static_cast<char>('0' + small), ','});
    } else if (small < 100) {
      append(std::array{static_cast<char>('0' + small / 10), static_cast<char>('0' + small % 10),
                        ','});
    } else {
      write_integer(number);
    }
  }

  template <typename T>
  void value(const std::optional<T>& maybe) {
    maybe ? value(*maybe) : value(nullptr);
  }

  template <std::ranges::range Range>
    requires(!std::convertible_to<Range, std::string_view>)
  void value(const Range& items) {
    array(items, [this](const auto& item) { this->value(item); });
  }

  void array(const std::ranges::range auto& items, const auto& write_item) {
    *extend(1) = '[';
    for (const auto& item : items) write_item(item);
    close(']');
  }

  void object(const std::invocable auto& write_fields) {
    *extend(1) = '{';
    write_fields();
    close('}');
  }

  void field(std::string_view key, const auto& content) {
    value(key);
    buffer_[size_ - 1] = ':';
    value(content);
  }

  /// A literal key is written as it stands, so it must need no escapes.
  template <std::size_t Size>
  void field(const char (&key)[Size], const auto& content) {  // NOLINT(modernize-avoid-c-arrays)
    char* place = extend(Size + 2);
    place[0] = '"';
    std::memcpy(place + 1, key, Size - 1);
    place[Size] = '"';
    place[Size + 1] = ':';
    value(content);
  }

  /// Writes one value that is JSON text already.
  void raw(std::string_view json) {
    char* place = extend(json.size() + 1);
    json.copy(place, json.size());
    place[json.size()] = ',';
  }

  /// Only once every bracket is closed.
  std::string_view text() const { return {buffer_.data(), size_ == 0 ? 0 : size_ - 1}; }

  void clear() { size_ = 0; }

 private:
  /// Adds room for that many bytes to the text, and returns where it starts.
  char* extend(std::size_t bytes) {
    const std::size_t start = size_;
    size_ += bytes;
    if (size_ > buffer_.size()) [[unlikely]] {
      grow();
    }
    return buffer_.data() + start;
  }

  template <std::size_t Size>
  void append(std::array<char, Size> bytes) {
    std::memcpy(extend(Size), bytes.data(), Size);
  }

  void close(char bracket) {
    if (buffer_[size_ - 1] == ',') --size_;
    append(std::array{bracket, ','});
  }

  void grow();
  void write_integer(std::int64_t number);
  void write_fraction(double number);

  std::string buffer_;
  std::size_t size_ = 0;
};

}  // namespace arena
