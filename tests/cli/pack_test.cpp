#include <nlohmann/json.hpp>

#include "support/support.hpp"

namespace gambol::test {
namespace {

/// Every file and folder below one, with its contents' checksum.
std::string inventory(const Folder& folder, const std::string& path) {
  return folder.shell("find " + path + " | sort; find " + path + " -type f -exec cksum {} + | sort").out;
}

TEST(Pack, RunsByItselfWhereverItIsMoved) {
  const Folder folder;
  const Output packed = folder.shell(R"sh(set -e
    gambol new "l'été \$x" >&2 && gambol pack "l'été \$x" --out out/first
    gambol run "l'été \$x" --ticks 90 --bot walk --save walked.save >&2
    mv out/first 'a: b é' && mv "l'été \$x" elsewhere && ln -s 'a: b é/play' shortcut)sh");
  ASSERT_EQ(packed.status, 0) << packed.err;
  EXPECT_THAT(packed.out, HasSubstr("out/first/play"));
  const std::string before = inventory(folder, "'a: b é'");

  EXPECT_EQ(folder.shell("./shortcut --version").out, folder.gambol("--version").out);
  EXPECT_EQ(folder.shell("./shortcut --frobnicate").status, 2);
  const Output played = folder.shell("LD_DEBUG=libs LD_DEBUG_OUTPUT=loaded ./shortcut --load walked.save --json");
  ASSERT_EQ(played.status, 0) << played.err;
  EXPECT_EQ(played.json()["tick"], 90);
  EXPECT_NE(folder.read("gambol-screenshot.png"), "");
  for (const char* library : {"libSDL2", "libBulletDynamics", "liblua", "libfreetype", "libopenal", "libpulsecommon"}) {
    EXPECT_THAT(folder.shell(std::string{"grep -h 'calling init.*"} + library + "' loaded.*").out, HasSubstr("a: b é/"))
        << library;
  }
  EXPECT_THAT(folder.shell("FONTCONFIG_FILE=\"$PWD/a: b é/share/fonts.conf\" fc-list").out,
              HasSubstr("a: b é/share/fonts/OpenSans-Regular.ttf"));
  EXPECT_EQ(inventory(folder, "'a: b é'"), before);
}

TEST(Pack, FollowsNoEdits) {
  const TestGame game{{{"game.toml", "script = 'game.lua'"}, {"game.lua", R"(
    return { on_tick = function() if game.tick % 20 == 0 then print("old") end end })"}}};
  // Both are edited at once. By the time that `gambol play` has long taken it up, the pack still has not.
  const Output output = game.shell(R"sh(
    gambol pack . --out out >/dev/null
    export SDL_VIDEODRIVER=offscreen ALSOFT_DRIVERS=null
    out/play --no-title 2>packed.log & packed=$!
    gambol play . --no-title 2>own.log & own=$!
    trap 'kill $packed $own; wait' EXIT
    await() { for _ in $(seq 2000); do (($(grep -c "$1" "$2") >= $3)) && return; sleep 0.1; done; exit 1; }
    await old packed.log 1; await old own.log 1
    sed -i s/old/new/ game.lua out/share/gambol/games/*/game.lua
    await new own.log 1
    await old packed.log $(($(grep -c old packed.log) + 3)))sh");
  EXPECT_EQ(output.status, 0) << output.err << game.read("own.log");
  EXPECT_THAT(game.read("packed.log"), Not(HasSubstr("new")));
}

TEST(Pack, CarriesALicenceForAllThatItBorrowsAndNoDriverOrCLibrary) {
  const TestGame game;
  const Output output = game.gambol("pack . --out out --json");
  ASSERT_EQ(output.status, 0) << output.err;
  EXPECT_EQ(output.err, "");
  EXPECT_THAT(game.shell("ls out/lib").out,
              Not(::testing::ContainsRegex("ld-linux|lib(c|m|stdc..|GL|EGL|gbm|drm)\\.so")));
  // What a library needs and the pack lacks must be something that the graphics driver brings to a desktop.
  EXPECT_EQ(game.shell(R"sh(
    needs() { readelf -d "$@" | sed -n 's/.*NEEDED.*\[\(.*\)\]/\1/p' | sort -u; }
    ldd $(dpkg -L libglx-mesa0 libegl-mesa0 libgl1-mesa-dri | grep -E 'mesa.so.0$|swrast_dri.so') /usr/bin/apt-get >desktop
    ls out/lib /lib/*/lib{dl,pthread,rt}.so.? >>desktop
    for library in $(needs out/bin/gambol out/lib/*); do grep -qF "$library" desktop || echo "$library"; done)sh")
                .out,
            "");

  const std::string index = game.read("out/licences/README.txt");
  const Json listed = output.json();
  EXPECT_THAT(listed["libraries"], ::testing::Contains("libSDL2-2.0.so.0"));
  for (const char* kind : {"libraries", "fonts"}) {
    for (const std::string name : listed[kind]) {
      const std::size_t start = index.find("Licence: ", index.find("/" + name + "\n"));
      ASSERT_NE(start, std::string::npos) << name;
      const std::string licence = index.substr(start + 9, index.find('\n', start) - start - 9);
      EXPECT_THAT(game.read("out/licences/" + licence), ::testing::ContainsRegex("[Cc]opyright")) << name;
    }
  }
  EXPECT_EQ(game.read("out/licences/gambol.txt"), read_text(source_path("LICENSE")).value());
  for (const char* name : {"libimgui-dev.txt", "libglm-dev.txt", "common/LGPL-2.1", "common/Apache-2.0"})
    EXPECT_NE(game.read(Path{"out/licences"} / name), "") << name;
}

TEST(Pack, WarnsOfWhatNoPackageLicenses) {
  const TestGame game;
  const Output output = game.shell(R"sh(mkdir .own && cp $(ldd "$(which gambol)" | grep -o '/.*libfmt[^ ]*') .own
                                        LD_LIBRARY_PATH=$PWD/.own gambol pack . --out out --json)sh");
  ASSERT_EQ(output.json()["warnings"].size(), 1U) << output.err;
  EXPECT_THAT(output.err, HasSubstr("as lib/libfmt"));
}

TEST(Pack, CarriesOnlyTheFontsThatTheGamesWordsNeed) {
  const auto fonts = [](const Files& files) {
    return TestGame{files}.gambol("pack . --out o --json").json()["fonts"].dump();
  };
  EXPECT_THAT(fonts({}),
              AllOf(HasSubstr("OpenSans-Regular"), HasSubstr("OpenSans-ExtraBold"), Not(HasSubstr("Emoji"))));
  EXPECT_THAT(fonts({{"text/ja.toml", R"(hello = "\u68ee")"}, {"notes.lua", "-- 🔥"}}),
              AllOf(HasSubstr("Emoji"), ::testing::ContainsRegex("DroidSansFallback|CJK")));
}

TEST(Pack, LeavesOutWhatIsOnlyForTheAuthor) {
  const Folder folder{{{"private/key", "secret"}}};
  const Output output = folder.shell(R"sh(set -e
    gambol new g >&2 && cd g && mkdir .git art
    touch .git/config art/hero.blend bug.replay game.toml~ LICENSE art/logo.png && chmod 600 LICENSE
    ln -s ../private outside && ln -s ../private/key key && ln -s .. art/loop && ln -s art pictures
    gambol pack . --out old >&2 && gambol pack . --out new >&2
    cd new/share/gambol/games/g && find . -type f -perm 644 -not -name '*.toml' -not -name '*.lua' | sort && ls)sh");
  ASSERT_EQ(output.status, 0) << output.err;
  EXPECT_THAT(output.out, AllOf(::testing::StartsWith("./LICENSE\n./art/logo.png\n./pictures/logo.png\nLICENSE\n"),
                                Not(HasSubstr("playtests")), Not(HasSubstr("old"))));
  EXPECT_THAT(
      folder.shell("ls g/new/share/gambol/stock").out,
      AllOf(HasSubstr("models"), Not(HasSubstr("template")), Not(HasSubstr("editor")), Not(HasSubstr("blender"))));
}

TEST(Pack, RefusesAndLeavesAllAsItWas) {
  const TestGame good{{{"work/full/notes", "mine"}, {"work/file", "mine"}}};
  ASSERT_EQ(good.shell("mkdir work/empty && ln -s nowhere work/link").status, 0);
  const std::string before = inventory(good, "work");
  const auto refusal = [&](const std::string& command) {
    const Output output = good.shell(command);
    EXPECT_EQ(output.status, 1) << command;
    EXPECT_EQ(inventory(good, "work"), before) << command;
    return output.err;
  };
  for (const std::string taken : {"full", "file", "link", "absent/../full", "absent/.."})
    EXPECT_THAT(refusal("gambol pack . --out work/" + taken), HasSubstr("something here already")) << taken;
  EXPECT_THAT(refusal("gambol pack . --out work/file/below"), HasSubstr("cannot make the folder"));
  EXPECT_THAT(refusal("trap '' XFSZ; ulimit -f 1000; gambol pack . --out work/empty"), HasSubstr("free space"));

  const auto pack_other = [&](const Files& files) {
    return refusal("gambol pack " + quote(TestGame{files}.path()) + " --out work/new/deep");
  };
  EXPECT_THAT(pack_other({{"game.toml", "titel = 'x'"}}), HasSubstr("did you mean 'title'?"));
  EXPECT_THAT(pack_other({{"playtests/broken.lua", "if"}}), HasSubstr("broken.lua:1"));
  EXPECT_THAT(pack_other({{"game.toml", "script = '.hidden/game.lua'"}, {".hidden/game.lua", "return {}"}}),
              HasSubstr(".hidden/game.lua"));
  for (const char* usage : {"pack .", "pack . --out ''", "pack --out work/new"})
    EXPECT_EQ(good.gambol(usage).status, 2) << usage;
}

}  // namespace
}  // namespace gambol::test
