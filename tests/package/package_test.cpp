#include <fmt/format.h>

#include "gambol/core/desktop.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

Path build_folder() { return program_path().parent_path().parent_path(); }

/// It is moved once installed, so nothing can rely on the prefix.
std::string install_gambol() {
  return fmt::format("cmake --install {} --prefix first >/dev/null && mv first prefix\n", quote(build_folder()));
}

/// A project whose program `my_game` is one of the examples, and whose last lines are a block of docs/embedding.md.
Files host_project(const std::string& example, const std::string& heading, const std::string& more = {}) {
  const std::string page = read_text(source_path("docs/embedding.md")).value();
  const std::size_t start = page.find("# " + heading + "\n");
  return {{"host/main.cpp", read_text(source_path("examples") / example).value()},
          {"host/stack.cpp", read_text(source_path("examples/action_stack.cpp")).value()},
          {"host/CMakeLists.txt",
           "cmake_minimum_required(VERSION 3.16)\nproject(host CXX)\nadd_executable(my_game main.cpp)\n" +
               page.substr(start, page.find("```", start) - start) + more}};
}

/// `configure` runs CMake as on a machine with none of the libraries of the player, physics or scripts.
const std::string without_heavy_libraries = R"sh(
set -e
mkdir known
for library in libxxhash libzstd; do ln -s "$(pkg-config --variable pcfiledir $library)/$library.pc" known; done
configure() {
  PKG_CONFIG_PATH= PKG_CONFIG_LIBDIR=$PWD/known cmake -G Ninja -DCMAKE_PREFIX_PATH="$PWD/prefix" \
    -DCMAKE_DISABLE_FIND_PACKAGE_{Bullet,SDL2,OpenGL,Lua,CLI11,nlohmann_json,GTest,benchmark}=ON \
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 --no-warn-unused-cli "$@"
}
)sh";

const std::string more_host_targets = R"(
add_executable(stack stack.cpp)
target_link_libraries(stack PRIVATE gambol::actions)
add_library(plugin MODULE main.cpp)
target_link_libraries(plugin PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,gambol::anim>")
)";

void expect_light_host_to_work(const Folder& folder) {
  const Output ran = folder.shell("cmake --build built -j 2 >&2 && built/my_game && built/stack");
  ASSERT_EQ(ran.status, 0) << ran.err;
  EXPECT_THAT(ran.out, AllOf(HasSubstr("waved"), HasSubstr("Only the wind")));
  EXPECT_THAT(folder.shell("ldd built/my_game built/stack").out,
              AllOf(HasSubstr("libc.so"), Not(::testing::ContainsRegex("SDL|libGL|epoxy|Bullet|lua"))));
  EXPECT_THAT(folder
                  .shell("grep -E '\"command\".*CMakeFiles/(my_game|stack).dir' built/compile_commands.json "
                         "| grep -c -e -ffp-contract=off")
                  .out,
              "2\n");
  EXPECT_THAT(folder.shell("grep -E '\"command\".*CMakeFiles/my_game.dir' built/compile_commands.json").out,
              AllOf(HasSubstr("/include"), Not(HasSubstr("/internal"))));
}

TEST(Package, GivesAnimAndActionsToAHostWithNoSdlOpenGlBulletOrLua) {
  const Folder folder{host_project("procedural_body.cpp", "With an installed Gambol", more_host_targets)};
  const Output configured = folder.shell(install_gambol() + without_heavy_libraries + "configure -S host -B built");
  ASSERT_EQ(configured.status, 0) << configured.err;
  expect_light_host_to_work(folder);
}

TEST(Package, NamesWhatAComponentLacks) {
  const Folder folder{{{"host/CMakeLists.txt", R"(
    cmake_minimum_required(VERSION 3.16)
    project(host CXX)
    find_package(gambol REQUIRED)
    message(STATUS "anim ${gambol_anim_FOUND}, player ${gambol_player_FOUND}")
    find_package(gambol REQUIRED COMPONENTS anim physics script physic OPTIONAL_COMPONENTS audio))"}}};
  const Output output =
      folder.shell(install_gambol() + without_heavy_libraries + "configure -S host -B built 2>&1 | tr -s ' \n' ' '");
  EXPECT_THAT(output.out,
              AllOf(HasSubstr("anim 1, player 0"),
                    HasSubstr("gambol::physics lacks libraries; on Debian, install libbullet-dev "),
                    HasSubstr("liblua5.4-dev"), HasSubstr("no module 'physic'"), Not(HasSubstr("gambol::audio"))));
}

TEST(Package, RunsAWholeGameInAHost) {
  const Folder folder{host_project("mechanic.cpp", "With games")};
  const Output built = folder.shell(install_gambol() + R"(set -e
    mkdir root && ln -s ../prefix/lib root/lib  # As /lib is a link to /usr/lib.
    cmake -G Ninja -S host -B built -DCMAKE_PREFIX_PATH="$PWD/root" >&2 && cmake --build built >&2
    ln -s prefix/share/doc/gambol/examples examples
    built/my_game)");
  ASSERT_EQ(built.status, 0) << built.err;

  const Output commands = folder.shell(R"(set -e
    built/my_game new mine --from examples/mechanic >&2
    grep -rq 'Runs down unless wound' mine/.gambol
    built/my_game run mine --ticks 330 --events events --record replay >&2
    built/my_game replay replay >&2
    built/my_game pack mine --out packed >&2
    packed/bin/gambol check packed/share/gambol/games/mine >&2
    cat events)");
  EXPECT_EQ(commands.status, 0) << commands.err;
  EXPECT_THAT(commands.out, HasSubstr("ran_down"));
  EXPECT_THAT(folder.shell("gambol check mine").err, HasSubstr("clockwork"));

  EXPECT_THAT(folder.shell("rm -r built/share && built/my_game").err, HasSubstr("call gambol_link_stock()"));
}

TEST(FetchContent, GivesAnimAndActionsToAHostWithNoSdlOpenGlBulletOrLua) {
  const Folder folder{host_project("procedural_body.cpp", "From source", more_host_targets)};
  // The repository is made afresh, since the checkout may have changes, or no history.
  const Output configured = folder.shell(without_heavy_libraries + "source=" + quote(source_path("")) + R"sh(
    git init -q -b main origin
    cp -r "$source"/{CMakeLists.txt,LICENSE,cmake,include,internal,src} origin
    git -C origin add . && git -C origin -c user.name=test -c user.email= -c commit.gpgsign=false commit -qm Gambol
    sed -i 's|/path/to/gambol|${CMAKE_SOURCE_DIR}/../origin|' host/CMakeLists.txt
    configure -S host -B built | grep 'left out'
    if configure -S origin -B whole 2>refusal; then exit 1; fi)sh");
  ASSERT_EQ(configured.status, 0) << configured.err;
  EXPECT_THAT(configured.out, AllOf(HasSubstr("libbullet-dev"), HasSubstr("libsdl2-dev"), HasSubstr("liblua5.4-dev")));
  EXPECT_THAT(folder.read("refusal"), AllOf(HasSubstr("libbullet-dev"), HasSubstr("-DGAMBOL_BUILD_PROGRAM=OFF")));
  expect_light_host_to_work(folder);
  EXPECT_EQ(folder.shell("find built -name '*.a' -printf '%f\\n' | sort").out,
            "libgambol_actions.a\nlibgambol_anim.a\nlibgambol_core.a\n");
}

TEST(Install, NamesNoFolderOfThisMachine) {
  if (read_text(build_folder() / "CMakeCache.txt").value().find("CMAKE_BUILD_TYPE:STRING=Debug") != std::string::npos)
    GTEST_SKIP() << "a debug build names its sources on purpose";
  const Folder folder;
  ASSERT_EQ(folder.shell(install_gambol()).status, 0);
  EXPECT_EQ(folder.shell("find prefix -type l").out, "");
  for (const Path& path :
       {source_path("src/"), source_path("include/"), source_path("internal/"), build_folder(), folder.path()})
    EXPECT_EQ(folder.shell("grep -rlF " + quote(path) + " prefix").out, "") << path;
}

TEST(DebianPackage, HoldsAWorkingProgramAndSaysWhatThatNeeds) {
  const Folder folder;
  const Output made = folder.shell("cpack -B \"$PWD\" --config " + quote(build_folder() / "CPackConfig.cmake") +
                                   " >&2 && dpkg-deb --extract gambol_*.deb root && dpkg-deb -f gambol_*.deb Depends");
  ASSERT_EQ(made.status, 0) << made.err;
  for (const char* package : {"libc6 (>=", "libsdl2-2.0-0", "libbullet3.24", "liblua5.4-0", "librecast1", "libopenal1",
                              "libegl1", "fonts-open-sans", "libglm-dev", "libhwy-dev"})
    EXPECT_THAT(made.out, HasSubstr(package));
  EXPECT_THAT(made.out, Not(HasSubstr("libsdl2-dev")));

  const Output ran = folder.shell(R"(set -e; PATH=$PWD/root/usr/bin:$PATH
    gambol new mine && gambol test mine && gambol pack gym --out packed && packed/play --version
    ls root/usr/lib/{,*/}cmake/gambol/gambol-config.cmake 2>/dev/null | grep -q .)");
  EXPECT_EQ(ran.status, 0) << ran.err;
  for (const std::string& game : runtime::bundled_games())
    EXPECT_NE(folder.read(Path{"root/usr/share/gambol/games"} / game / "game.toml"), "") << game;
}

}  // namespace
}  // namespace gambol::test
