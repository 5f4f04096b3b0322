#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "referee/games/doudizhu/deal.hpp"

namespace arena::doudizhu {

struct Bid {
  static constexpr int highest = 3;

  int seat = 0;
  int stake = 0;  ///< 0 is a pass.

  std::string text() const { return "bid " + std::to_string(stake); }
};

/// The one round of bidding.
class Auction {
 public:
  explicit Auction(int first_bidder) : best_{.seat = first_bidder}, to_move_(first_bidder) {}

  /// Takes a pass, or a bid above the best, from the seat to move.
  void bid(int stake) {
    bids_.push_back({to_move_, stake});
    if (stake > best_.stake) best_ = bids_.back();
    to_move_ = seat_after(to_move_);
  }

  std::vector<Bid> legal() const {
    std::vector<Bid> bids{{to_move_, 0}};
    for (int stake = best_.stake + 1; stake <= Bid::highest; ++stake)
      bids.push_back({to_move_, stake});
    return bids;
  }

  int to_move() const { return to_move_; }
  std::span<const Bid> bids() const { return bids_; }
  bool is_over() const { return best_.stake == Bid::highest || bids_.size() == seat_count; }
  std::optional<int> landlord() const {
    return is_over() ? std::optional(best_.seat) : std::nullopt;
  }
  /// The best bid so far. If all have passed, the first bidder is held to 1.
  int stake() const { return std::max(best_.stake, is_over() ? 1 : 0); }

 private:
  std::vector<Bid> bids_;
  Bid best_;
  int to_move_;
};

}  // namespace arena::doudizhu
