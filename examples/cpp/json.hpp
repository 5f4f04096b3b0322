// Just enough JSON to read the arena's lines, which are always well formed.
#pragma once

#include <algorithm>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

struct Json {
  std::string text;         ///< A string's content, or a number, true, false or null as written.
  std::vector<Json> items;  ///< An array's items, or an object's values.
  std::vector<std::string> keys;  ///< An object's keys, in the same order.

  int integer() const { return std::stoi(text); }
  double number() const { return std::stod(text); }
  bool is_true() const { return text == "true"; }
  bool is_null() const { return text == "null"; }
  bool has(std::string_view key) const { return std::count(keys.begin(), keys.end(), key) > 0; }

  const Json& operator[](std::string_view key) const {
    for (std::size_t i = 0; i < keys.size(); ++i) {
      if (keys[i] == key) return items[i];
    }
    throw std::out_of_range("no field " + std::string(key));
  }

  static Json parse(const std::string& line) {
    std::istringstream in(line);
    in.exceptions(std::ios::failbit);
    return read(in);
  }

 private:
  static Json read(std::istream& in) {
    Json value;
    char first = 0;
    in >> first;
    if (first == '"') {
      value.text = read_string(in);
    } else if (first == '[' || first == '{') {
      char separator = 0;
      while ((in >> std::ws).peek() != (first == '[' ? ']' : '}')) {
        if (!value.items.empty()) in >> separator;
        if (first == '{') {
          value.keys.push_back(read(in).text);
          in >> separator;
        }
        value.items.push_back(read(in));
      }
      in.get();
    } else {
      value.text = first;
      while (std::string_view(",]} ").find(static_cast<char>(in.peek())) == std::string::npos) {
        value.text += static_cast<char>(in.get());
      }
    }
    return value;
  }

  static std::string read_string(std::istream& in) {
    constexpr std::string_view escapes = "\"\\/bfnrt";
    std::string content;
    for (char c = 0; in.get(c) && c != '"'; content += c) {
      if (c != '\\') continue;
      in.get(c);
      if (c == 'u') {  // The arena writes only control characters this way.
        std::string digits(4, '0');
        in.read(digits.data(), 4);
        c = static_cast<char>(std::stoi(digits, nullptr, 16));
      } else {
        c = "\"\\/\b\f\n\r\t"[escapes.find(c)];
      }
    }
    return content;
  }
};
