#include "referee/rules/json_writer.hpp"

#include <algorithm>
#include <charconv>

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

namespace arena {
namespace {

/// Copies `text` a word at a time, the last overlapping, and tells whether it needs no escapes.
template <typename Word>
bool copy_if_plain(std::string_view text, char* place) {
  constexpr Word ones = static_cast<Word>(0x0101'0101'0101'0101);
  // A byte's top bit is set only if that byte or a lower one is below the limit.
  const auto below = [](Word word, char limit) -> Word { return (word - ones * limit) & ~word; };
  Word special = 0;
  const auto copy_word = [&](std::size_t at) {
    Word word = 0;
    std::memcpy(&word, &text[at], sizeof word);
    std::memcpy(place + at, &word, sizeof word);
    special |= below(word, ' ') | below(word ^ (ones * '"'), 1) | below(word ^ (ones * '\\'), 1);
  };
  for (std::size_t at = 0; at + sizeof(Word) < text.size(); at += sizeof(Word)) copy_word(at);
  copy_word(text.size() - sizeof(Word));
  return (special & (ones * 0x80)) == 0;
}

bool copy_if_plain(std::string_view text, char* place) {
  if (text.size() >= 8) return copy_if_plain<std::uint64_t>(text, place);
  if (text.size() >= 4) return copy_if_plain<std::uint32_t>(text, place);
  return text.empty() || copy_if_plain<std::uint8_t>(text, place);
}

std::string by_rapidjson(const auto& write) {
  rapidjson::StringBuffer buffer;
  rapidjson::Writer writer(buffer);
  write(writer);
  return {buffer.GetString(), buffer.GetSize()};
}

}  // namespace

void JsonWriter::value(std::string_view text) {
  char* place = extend(text.size() + 3);
  if (copy_if_plain(text, place + 1)) {
    place[0] = place[text.size() + 1] = '"';
    place[text.size() + 2] = ',';
  } else {
    size_ -= text.size() + 3;
    raw(by_rapidjson([&](auto& writer) { writer.String(text.data(), text.size()); }));
  }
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
