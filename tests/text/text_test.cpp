#include <gtest/gtest.h>

#include "referee/text/spelling.hpp"
#include "referee/text/unicode.hpp"

namespace arena {
namespace {

TEST(Unicode, RepairsOnlyWhatIsBroken) {
  EXPECT_EQ(repaired_utf8("小明 ok"), "小明 ok");
  EXPECT_EQ(repaired_utf8("a\xFFz"), "a\uFFFDz");
  EXPECT_EQ(repaired_utf8("\xED\xA0\x80"), "\uFFFD\uFFFD\uFFFD") << "a surrogate";
  EXPECT_FALSE(is_utf8("\xE5\xB0"));
  EXPECT_TRUE(is_utf8(std::string_view("a\0b", 3)));
}

TEST(Unicode, ClipsBetweenCharacters) {
  EXPECT_EQ(clipped("小明", 6), "小明");
  EXPECT_EQ(clipped("小明", 5), "小…");
}

TEST(Unicode, SpellsOutWhatCouldSteerATerminal) {
  EXPECT_EQ(printable("\x1b[2J\n\xC2\x9B"), R"(\x1b[2J\x0a\x9b)");
  EXPECT_EQ(printable(std::string{'\xE2', '\x80', '\xAE'}), std::string("\\") + "u202e");
  EXPECT_EQ(printable_lines("a\tb\r\n"), "a\tb\\x0d\n");
}

TEST(Unicode, CountsWideCharactersTwice) { EXPECT_EQ(display_width("小明a"), 5); }

TEST(Spelling, SuggestsOnlyCloseNames) {
  const std::vector<std::string> games{"snake", "doudizhu"};
  EXPECT_EQ(nearest_name("snek", games), "snake");
  EXPECT_EQ(nearest_name("SNAKE", games), "snake");
  EXPECT_EQ(nearest_name("dou", games), "doudizhu");
  EXPECT_EQ(nearest_name("chess", games), std::nullopt);
  EXPECT_STREQ(unknown_name("game", "chess", games).what(),
               "unknown game 'chess'; choose from snake, doudizhu");
}

}  // namespace
}  // namespace arena
