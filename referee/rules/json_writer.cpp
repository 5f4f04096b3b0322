#include "referee/rules/json_writer.hpp"

#include <algorithm>
#include <charconv>

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

namespace arena {
namespace {

constexpr auto needs_escape = [] {
  std::array<bool, 256> table{};
  std::fill_n(table.begin(), ' ', true);
  table['"'] = table['\\'] = true;
  return table;
}();

std::string by_rapidjson(const auto& write) {
  rapidjson::StringBuffer buffer;
  rapidjson::Writer writer(buffer);
  write(writer);
  return {buffer.GetString(), buffer.GetSize()};
}

}  // namespace

void JsonWriter::value(std::string_view text) {
  char* place = extend(text.size() + 3);
  *place++ = '"';
  for (const char byte : text) {
    if (needs_escape[static_cast<unsigned char>(byte)]) [[unlikely]] {
      size_ -= text.size() + 3;
      raw(by_rapidjson([&](auto& writer) { writer.String(text.data(), text.size()); }));
      return;
    }
    *place++ = byte;
  }
  place[0] = '"';
  place[1] = ',';
}

void JsonWriter::write_integer(std::int64_t number) {
  std::array<char, 20> digits{};
  raw({digits.begin(), std::to_chars(digits.begin(), digits.end(), number).ptr});
}

void JsonWriter::write_fraction(double number) {
  raw(by_rapidjson([&](auto& writer) { writer.Double(number) || writer.Null(); }));
}

void JsonWriter::grow() { buffer_.resize(std::max<std::size_t>(2 * size_, 1000)); }

}  // namespace arena
