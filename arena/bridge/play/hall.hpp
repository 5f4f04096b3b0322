#pragma once

#include "arena/bridge/clerk.hpp"
#include "arena/bridge/play/elo_book.hpp"
#include "arena/bridge/roll.hpp"
#include "arena/bridge/stage.hpp"

namespace arena::bridge {

/// The parts of the server that play relies on. They outlive every table.
struct Hall {
  const Settings& settings;
  Transport& transport;
  Roll& roll;
  Stage& stage;
  Clerk& writer;
  EloBook& book;
};

}  // namespace arena::bridge
