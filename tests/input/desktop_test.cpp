#include <chrono>
#include <cstdlib>
#include <thread>

#include "gambol/player/window.hpp"
#include "input/support.hpp"

namespace gambol::test {
namespace {

/// A real window on an X server of its own, worked by real key events.
class Desktop : public MapperTest {
 protected:
  /// The first call runs this test again in a process that has such a server. True in that process.
  static bool has_own_display() {
    if (std::getenv("GAMBOL_TEST_OWN_DISPLAY") != nullptr) return true;
    const ::testing::TestInfo& test = *::testing::UnitTest::GetInstance()->current_test_info();
    const Output output = Folder{}.shell("GAMBOL_TEST_OWN_DISPLAY=1 SDL_VIDEODRIVER=x11 xvfb-run -a " +
                                         quote(std::filesystem::read_symlink("/proc/self/exe")) +
                                         " --gtest_filter=Desktop." + test.name());
    EXPECT_EQ(output.status, 0) << output.out << output.err;
    EXPECT_THAT(output.out, HasSubstr("[  PASSED  ] 1 test"));
    return false;
  }

  /// Runs a command, and then ticks until something holds.
  bool after(const std::string& command, const std::function<bool(const input::Commands&)>& holds) {
    EXPECT_EQ(std::system(command.c_str()), 0) << command;
    for (int attempt = 0; attempt < 3000 && window->poll(mapper); ++attempt) {
      if (holds(tick())) return true;
      std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    return false;
  }

  std::unique_ptr<player::Window> window;
};

TEST_F(Desktop, FollowsAChangeToAzertyAndLetsGoOnLosingFocus) {
  if (!has_own_display()) return;
  window = player::Window::open("desk").value();
  const std::string focus = "xdotool search --name '^desk$' windowfocus --sync";
  ASSERT_TRUE(after(focus + " key space", [&](const auto&) { return mapper.released("jump"); }));
  EXPECT_EQ(mapper.label("move"), "WASD");

  ASSERT_TRUE(after("setxkbmap fr", [&](const auto&) { return mapper.label("move") == "ZQSD"; }));
  follow("forward");
  ASSERT_TRUE(after("xdotool keydown z", [](const input::Commands& seen) { return seen.move == Vec2{0, 1}; }));

  ASSERT_TRUE(after("xdotool windowfocus $(xdotool search --maxdepth 0 '')",
                    [&](const auto&) { return window->interrupted(); }));
  EXPECT_EQ(tick(), input::Commands{});
  EXPECT_THAT(heard, ::testing::MatchesRegex("DH+C"));
}

}  // namespace
}  // namespace gambol::test
