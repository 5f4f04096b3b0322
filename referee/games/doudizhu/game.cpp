#include "referee/games/doudizhu/game.hpp"

#include "referee/games/doudizhu/position.hpp"

namespace arena::doudizhu {
namespace {

class DoudizhuGame final : public Game {
 public:
  DoudizhuGame()
      : Game({
            .name = "doudizhu",
            .summary = "A landlord and two peasants race to play out their hidden hands",
            .min_seats = seat_count,
            .max_seats = seat_count,
            .hidden = true,
        }) {}

  std::unique_ptr<State> start(int /*seats*/, const Json& /*options*/,
                               std::uint64_t seed) const override {
    Rng rng(seed);
    const Deal nothing_dealt{.first_bidder = rng.below(seat_count)};
    return std::make_unique<Position>(nothing_dealt.completed(rng));
  }
};

}  // namespace

const Game& game() {
  static const DoudizhuGame instance;
  return instance;
}

}  // namespace arena::doudizhu
