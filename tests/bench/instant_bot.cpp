// A snake bot that takes next to no time, so that a benchmark sees only the arena. It plays on a
// board without inner walls, where it can live long without reading the observation: it runs up and
// down its own half of the board. With the argument "echo" it answers any line, for the baseline.

#include <unistd.h>

#include <array>
#include <charconv>
#include <string>
#include <string_view>

namespace {

void send(std::string_view line) {
  if (write(STDOUT_FILENO, line.data(), line.size()) < 0) _exit(1);
}

int number_after(std::string_view key, std::string_view line) {
  int number = 0;
  std::from_chars(line.begin() + line.find(key) + key.size(), line.end(), number);
  return number;
}

/// Ten cells along a column, one across, and back. The two snakes meet on turn 66.
std::string_view direction(int seat, int turn) {
  if (turn % 11 == 10) return seat == 0 ? "right" : "left";
  return (turn / 11 + seat) % 2 == 0 ? "up" : "down";
}

void answer(std::string_view line, int& seat) {
  if (line.starts_with(R"({"type":"start")")) {
    seat = number_after(R"("seat":)", line);
    send("{\"ready\":true,\"reuse\":true}\n");
  } else if (line.starts_with(R"({"type":"turn")")) {
    const int turn = number_after(R"("turn":)", line);
    send(R"({"turn":)" + std::to_string(turn) + R"(,"action":")" +
         std::string(direction(seat, turn)) + "\"}\n");
  }
}

}  // namespace

int main(int argc, char** /*argv*/) {
  std::array<char, 65536> chunk{};
  std::string unread;
  int seat = 0;
  for (ssize_t size = 0; (size = read(STDIN_FILENO, chunk.data(), chunk.size())) > 0;) {
    unread.append(chunk.data(), size);
    for (std::size_t end = 0; (end = unread.find('\n')) != std::string::npos;
         unread.erase(0, end + 1)) {
      argc > 1 ? send("{\"turn\":0,\"action\":\"up\"}\n") : answer({unread.data(), end}, seat);
    }
  }
}
