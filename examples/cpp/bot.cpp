// A starter bot for any game. Put your strategy in choose().

#include <iomanip>
#include <iostream>
#include <random>

#include "json.hpp"

std::mt19937 dice;

/// Returns one of `legal`. `arena games GAME` explains the observation.
std::string choose([[maybe_unused]] int seat, [[maybe_unused]] const Json& observation,
                   const std::vector<Json>& legal) {
  return legal[dice() % legal.size()].text;
}

int main() {
  int seat = 0;
  for (std::string line; std::getline(std::cin, line);) {
    const Json message = Json::parse(line);
    // std::endl flushes. Without that, the arena would never see the line.
    if (message["type"].text == "start") {
      seat = message["seat"].integer();
      dice.seed(message["seed"].integer());
      // "reuse" lets this process play the next match too, so reset any state here.
      std::cout << R"({"ready":true,"reuse":true})" << std::endl;
    } else if (message["type"].text == "turn") {
      const auto legal = message.has("legal") ? message["legal"].items : std::vector<Json>{};
      const std::string action = choose(seat, message["observation"], legal);
      std::cout << R"({"turn":)" << message["turn"].integer() << R"(,"action":)"
                << std::quoted(action) << '}' << std::endl;
    }
  }
}
