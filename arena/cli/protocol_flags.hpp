#pragma once

#include "arena/cli/arguments.hpp"
#include "referee/foreign/bot_protocol.hpp"

namespace arena::cli {

inline Flags bot_protocol_flags() {
  return {{"protocol", "NAME", "What the bot speaks: native (default), botzone or kob"},
          {"keep-running", "", "A Botzone bot keeps one process for a whole match"}};
}

inline BotProtocol bot_protocol_of(const Arguments& arguments) {
  return bot_protocol(arguments.choice("protocol", {"native", "botzone", "kob"}),
                      arguments.has("keep-running"));
}

}  // namespace arena::cli
