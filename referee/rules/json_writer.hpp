#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <ranges>
#include <string_view>

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

namespace arena {

/// Streams JSON into a reusable buffer. A view is written on every move, and building a tree first
/// would cost as much as the pipe round trip that carries it.
///
/// `value` takes null, booleans, numbers, strings, optionals and ranges of those, or a function
/// that writes one value itself:
///
///     out.object([&] {
///       out.field("counts", counts);
///       out.field("bids", [&] { out.array(bids, [&](const Bid& bid) { out.value(bid.stake); });
///       });
///     });
class JsonWriter {
 public:
  void value(std::nullptr_t) { writer_.Null(); }
  void value(std::same_as<bool> auto flag) { writer_.Bool(flag); }
  void value(std::floating_point auto number) { writer_.Double(number); }
  void value(std::string_view text) {
    writer_.String(text.empty() ? "" : text.data(), text.size());
  }
  void value(const std::invocable auto& write) { write(); }

  template <std::integral Integer>
    requires(!std::same_as<Integer, bool>)
  void value(Integer number) {
    writer_.Int64(number);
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
    writer_.StartArray();
    for (const auto& item : items) write_item(item);
    writer_.EndArray();
  }

  void object(const std::invocable auto& write_fields) {
    writer_.StartObject();
    write_fields();
    writer_.EndObject();
  }

  void field(std::string_view key, const auto& content) {
    value(key);
    value(content);
  }

  /// Writes one value that is JSON text already.
  void raw(std::string_view json) {
    // RawValue copies a byte at a time, so it is left to write only the comma or colon.
    writer_.RawValue("", 0, rapidjson::kNullType);
    json.copy(buffer_.Push(json.size()), json.size());
  }

  std::string_view text() const { return {buffer_.GetString(), buffer_.GetSize()}; }

  void clear() {
    buffer_.Clear();
    writer_.Reset(buffer_);
  }

 private:
  rapidjson::StringBuffer buffer_;
  rapidjson::Writer<rapidjson::StringBuffer> writer_{buffer_};
};

}  // namespace arena
