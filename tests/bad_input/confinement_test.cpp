#include <fmt/format.h>

#include "support/support.hpp"

namespace gambol::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* secret = "not_for_the_game";

/// A game in game/, beside a file that it must not read.
class Neighbourhood : public Folder {
 public:
  explicit Neighbourhood(const Files& game_files = {}) {
    write({{"private/file", secret}, {"game/game.toml", ""}, {"game/levels/main.toml", flat_level}});
    for (const auto& [name, text] : game_files) write({{"game/" + name, text}});
  }

  void link(const Path& name, const Path& target) const {
    fs::create_directories((path() / "game" / name).parent_path());
    fs::remove(path() / "game" / name);
    fs::create_symlink(path() / target, path() / "game" / name);
  }
};

TEST(DownloadedGame, CannotNameAFileOutsideItsFolder) {
  for (const char* key : {"model.file", "script.file", "animator.graph", "brain.machine"}) {
    for (const char* path : {"'../private/file'", "'..\\private\\file'", "'a/../../private/file'", "'/dev/zero'",
                             "'C:\\private\\file'", R"("..\u0000/private")"}) {
      const TestGame game{{{"prefabs/thief.toml", fmt::format("inherits = 'enemy'\n{} = {}", key, path)}}};
      EXPECT_THAT(game.errors(), testing::Contains(testing::AnyOf(HasSubstr("is not inside the game's folder"),
                                                                  HasSubstr("has a control character"))))
          << key << " = " << path;
    }
  }
}

TEST(DownloadedGame, CannotReadThroughALink) {
  for (const char* name : {"game.toml", "prefabs/a.toml", "levels/b.toml", "levels/c.glb", "cues/d.cue", "text/en.toml",
                           "statuses/e.toml", "effects/f.toml", "icons/g.png", "playtests/h.lua"}) {
    const Neighbourhood folder;
    folder.link(name, "private/file");
    const Output checked = folder.gambol("check game");
    EXPECT_EQ(checked.status, 1) << name;
    EXPECT_THAT(checked.err, AllOf(HasSubstr("a link to a file outside"), Not(HasSubstr(secret)))) << name;
  }
  const Neighbourhood folder;
  folder.write({{"private/a.toml", secret}});
  folder.link("prefabs", "private");
  EXPECT_THAT(folder.gambol("check game").err, HasSubstr("a link to a file outside"));
}

TEST(DownloadedGame, CannotHaveAFileOutsideOverwrittenOrCopiedIn) {
  const Neighbourhood folder;
  folder.link(".gambol/catalog.json", "private/file");
  folder.link(".luarc.json", "private/file");
  folder.link("notes.txt", "private/file");
  EXPECT_EQ(folder.gambol("editor game").status, 1);
  EXPECT_EQ(folder.gambol("new copy --from game").status, 0);
  EXPECT_EQ(folder.read("private/file"), secret);
  EXPECT_FALSE(fs::exists(folder.path() / "copy/notes.txt"));
}

TEST(DownloadedGame, CannotHoldTheLoaderOnAPipe) {
  const Neighbourhood folder{{{"prefabs/keep.toml", ""}}};
  const Output checked = folder.shell("mkfifo game/prefabs/pipe.toml && timeout 60 gambol check game");
  EXPECT_EQ(checked.status, 1);
  EXPECT_THAT(checked.err, HasSubstr("pipe.toml: this is not an ordinary file"));
}

std::string failure_of_script(const std::string& lua) {
  const TestGame game{{{"game.toml", "script = 'a.lua'"}, {"a.lua", lua}}};
  const std::vector<std::string> errors = game.errors();
  return errors.empty() ? "" : errors.front();
}

TEST(DownloadedScript, CannotPassANumberOffAsATable) {
  EXPECT_EQ(failure_of_script(R"(local forged = setmetatable({ 1 }, { __contents = 0x4141414141414141 })
    for _, one in pairs(forged) do assert(one == 1) end
    assert(next(forged) == 1)
    return forged)"),
            "");
}

TEST(DownloadedScript, CannotLoopWhereInstructionsAreNotCounted) {
  for (const char* lua :
       {"local meta = {} local t = setmetatable({}, meta) meta.__gc = function() while true do end end return t",
        "local n = 0 table.insert(setmetatable({}, { __len = function() n = n + 1 return n > 1 and 1 << 60 or 0 end "
        "}), 1, 1)",
        "local n = 0 table.remove(setmetatable({}, { __metatable = {}, __len = function() n = n + 1 return n > 1 and 1 "
        "<< 60 or 1 end }), 1)",
        "string.find(111111111111111111, ('.-'):rep(60) .. 'x')", "string.find(('('):rep(1 << 23), '%b()')",
        "string.find(('a'):rep(1 << 24), ('a'):rep(1 << 23) .. 'b', 1, true)"}) {
    EXPECT_THAT(failure_of_script(lua), AllOf(HasSubstr("a.lua"), HasSubstr("; "))) << lua;
  }
}

TEST(DownloadedScript, CannotHangOnInstructionsThatEachTakeLong) {
  EXPECT_THAT(failure_of_script("local a, b = ('x'):rep(1 << 22), ('x'):rep(1 << 22)\nwhile a == b do end"),
              HasSubstr("a.lua:2: scripts worked for over 10 seconds in one tick; "));
}

}  // namespace
}  // namespace gambol::test
