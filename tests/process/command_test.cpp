#include "referee/process/command.hpp"

#include <gmock/gmock.h>

#include "tests/support/files.hpp"
#include "tests/support/playing.hpp"

namespace arena::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;

TEST(SplitWords, FollowsTheShellsQuotingAndExpandsNothing) {
  EXPECT_THAT(split_words(R"(  a\ b "c \"d\" \n" 'e\'f ''  $HOME *;|)"),
              ElementsAre("a b", R"(c "d" \n)", R"(e\f)", "", "$HOME", "*;|"));
  EXPECT_THAT(refusal([] { split_words("a 'b"); }), HasSubstr("quote is not closed"));
}

TEST(SplitWords, UndoesJoinWords) {
  const std::string alphabet = "a '\"\\$\t\n=";
  Rng rng(1);
  for (int i = 0; i < 500; ++i) {
    std::vector<std::string> words(rng.below(4));
    for (std::string& word : words) {
      for (int length = rng.below(5); length > 0; --length) word += rng.pick(alphabet);
    }
    EXPECT_EQ(split_words(join_words(words)), words);
  }
}

class ResolveCommand : public ::testing::Test {
 protected:
  std::vector<std::string> resolved(const std::string& file, std::string_view content,
                                    bool executable) {
    write_file(folder / file, content);
    if (executable) std::filesystem::permissions(folder / file, std::filesystem::perms::owner_all);
    return resolve_command({"./" + file}, folder.path()).words;
  }

  ScratchFolder folder;
};

TEST_F(ResolveCommand, GivesAScriptItsInterpreterOnlyWhereNeeded) {
  EXPECT_THAT(resolved("a", "#!/bin/sh\n", true), ElementsAre(folder / "a"));
  EXPECT_THAT(resolved("b", "#!/bin/sh -e\n", false), ElementsAre("/bin/sh", "-e", folder / "b"));
  EXPECT_THAT(resolved("c", "#!/usr/bin/env sh\r\n", true),
              ElementsAre(EndsWith("/sh"), folder / "c"));
  EXPECT_THAT(resolved("d.py", "print()\n", true),
              ElementsAre(EndsWith("/python3"), folder / "d.py"));
}

TEST_F(ResolveCommand, ExplainsBareCarriageReturnsWhereTheyWouldHideTheScript) {
  const auto is_explained = HasSubstr("end in a bare CR");
  EXPECT_THAT(refusal([&] { resolved("a.py", "#!/usr/bin/env python3\r# It's\r", true); }),
              is_explained);
  EXPECT_THAT(refusal([&] { resolved("b.sh", "#!/bin/sh\recho\r", false); }), is_explained);
  EXPECT_THAT(refusal([&] { resolve_command({"sh", "b.sh"}, folder.path()); }), is_explained);
  EXPECT_EQ(refusal([&] { resolve_command({"python3", "a.py"}, folder.path()); }), "");
  EXPECT_EQ(refusal([&] { resolved("c.py", "pass\rpass\r", false); }), "");
}

TEST_F(ResolveCommand, NamesWhatIsMissing) {
  EXPECT_THAT(refusal([&] { resolved("a", "#!/usr/bin/env nolang\n", true); }),
              HasSubstr("needs the interpreter 'nolang'"));
  EXPECT_THAT(refusal([&] { resolved("b.txt", "hello", true); }), HasSubstr("not a program"));
  EXPECT_THAT(refusal([&] { resolved("c", "\177ELF", false); }), HasSubstr("chmod +x"));
  EXPECT_THAT(refusal([&] { resolve_command({"nolang"}, folder.path()); }), HasSubstr("'nolang'"));
  EXPECT_THAT(refusal([&] { resolve_command({"python3", "-u", "gone.py"}, folder.path()); }),
              HasSubstr("no script 'gone.py'"));
}

}  // namespace
}  // namespace arena::testing
