#include "referee/games/wuxing/game.hpp"

#include "referee/games/wuxing/position.hpp"

namespace arena::wuxing {
namespace {

class WuxingGame final : public Game {
 public:
  WuxingGame()
      : Game({
            .name = "wuxing",
            .summary = "Five elements chase and capture each other round a turning board",
            .options = {{"plies", "Actions, of both seats together, before pieces are counted",
                         OptionSpec::Integer{200, 1, 10'000}}},
        }) {}

  std::unique_ptr<State> start(int /*seats*/, const Json& options,
                               std::uint64_t seed) const override {
    return std::make_unique<Position>(Wheel(options["plies"].get<int>()), seed);
  }
};

}  // namespace

const Game& game() {
  static const WuxingGame instance;
  return instance;
}

}  // namespace arena::wuxing
