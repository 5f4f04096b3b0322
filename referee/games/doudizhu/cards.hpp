#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace arena::doudizhu {

/// An index into `rank_letters`.
using Rank = int;

inline constexpr std::string_view rank_letters = "3456789TJQKA2BR";
inline constexpr int rank_count = rank_letters.size();
inline constexpr Rank ace = 11;
inline constexpr Rank two = 12;
inline constexpr Rank black_joker = 13;

/// A set of ranks, one bit each. It iterates from low to high.
struct Ranks {
  unsigned bits = 0;

  constexpr bool empty() const { return bits == 0; }
  constexpr Rank lowest() const { return std::countr_zero(bits); }
  constexpr Rank highest() const { return std::bit_width(bits) - 1; }
  constexpr Ranks from(Rank rank) const { return {bits >> rank << rank}; }
  constexpr Ranks up_to(Rank rank) const { return {bits & ((2U << rank) - 1)}; }
  constexpr Ranks without(Ranks other) const { return {bits & ~other.bits}; }

  constexpr Ranks begin() const { return *this; }
  static constexpr Ranks end() { return {}; }
  constexpr Rank operator*() const { return lowest(); }
  constexpr void operator++() { bits &= bits - 1; }
  constexpr bool operator==(const Ranks&) const = default;
};

/// Any part of the deck. Suits play no part, so it is a count for each rank, packed four bits a
/// rank into one word; most operations then treat all ranks at once.
class Cards {
 public:
  constexpr Cards() = default;

  /// That many copies of each of `length` consecutive ranks.
  static constexpr Cards of(Rank lowest, int copies = 1, int length = 1) {
    return Cards((one_of_each >> 4 * (rank_count - length) << 4 * lowest) * copies);
  }
  static constexpr Cards jokers() { return of(black_joker, 1, 2); }
  static constexpr Cards deck() { return of(0, 4, two + 1) + jokers(); }

  /// Letters in any order. Throws UsageError unless one deck holds them all.
  static Cards parse(std::string_view letters);

  /// Letters in rank order.
  std::string text() const;

  constexpr bool empty() const { return counts_ == 0; }
  constexpr int count(Rank rank) const { return (counts_ >> 4 * rank) & 0xF; }
  constexpr int size() const {
    return ((counts_ + (counts_ >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56;
  }

  /// The ranks that are held at least that many times.
  constexpr Ranks ranks_with(int copies) const {
    // The sum carries into a rank's top bit when it has enough; the shifts gather those bits.
    std::uint64_t bits = ((counts_ + (8 - copies) * one_of_each) >> 3) & one_of_each;
    bits = (bits | bits >> 3) & 0x0303030303030303;
    bits = (bits | bits >> 6) & 0x000F000F000F000F;
    bits = (bits | bits >> 12) & 0x000000FF000000FF;
    return {static_cast<std::uint16_t>(bits | bits >> 24)};
  }

  constexpr bool contains(Cards other) const {
    constexpr std::uint64_t top_bits = 8 * one_of_each;
    return (((counts_ | top_bits) - other.counts_) & top_bits) == top_bits;
  }

  /// Like subtraction, but `other` need not be contained.
  Cards without(Cards other) const;

  /// Distinct for distinct cards.
  constexpr std::uint64_t key() const { return counts_; }

  constexpr Cards operator+(Cards other) const { return Cards(counts_ + other.counts_); }
  constexpr Cards operator-(Cards other) const { return Cards(counts_ - other.counts_); }
  constexpr Cards& operator+=(Cards other) { return *this = *this + other; }
  constexpr Cards& operator-=(Cards other) { return *this = *this - other; }
  constexpr bool operator==(const Cards&) const = default;

 private:
  static constexpr std::uint64_t one_of_each = 0x111111111111111;

  explicit constexpr Cards(std::uint64_t counts) : counts_(counts) {}

  std::uint64_t counts_ = 0;
};

}  // namespace arena::doudizhu
