#include "input/support.hpp"

namespace gambol::test {
namespace {

TEST_F(MapperTest, DoesNotJumpOnThePressThatClosedTheMenuButWalksAtOnce) {
  follow("jump");
  mapper.push(Context::Menu);
  down("w");
  down("space");
  EXPECT_THAT(menu(), ElementsAre(MenuControl::Up, MenuControl::Accept));
  EXPECT_EQ(tick(), input::Commands{});
  mapper.pop();
  for (int i = 0; i < 30; ++i) {
    EXPECT_EQ(tick(), (input::Commands{.move = {0, 1}, .held = controls.bit("forward")}));
    EXPECT_THAT(menu(), IsEmpty());
  }
  up("space");
  tick();
  EXPECT_EQ(heard, "");
  down("space");
  tick();
  EXPECT_EQ(heard, "DH");
}

TEST_F(MapperTest, LeavesNothingOfAMenuForTheGame) {
  tap("space");  // In the frame that paused, which no tick followed.
  mapper.move_mouse({50, 0});
  mapper.push(Context::Menu);
  mapper.move_mouse({300, 20});
  mapper.turn_wheel(3.0f);
  tap("c");
  down("mouse_left");
  mapper.pop();
  EXPECT_EQ(tick(), input::Commands{});
}

TEST_F(MapperTest, CancelsWhatWasLetGoDuringAPauseAndKeepsWhatWasNot) {
  follow("attack");
  down("mouse_left");
  down("left_shift");
  tick();
  mapper.push(Context::Menu);
  up("mouse_left");
  mapper.pop();
  EXPECT_EQ(tick(), input::Commands{.held = controls.bit("sprint")});
  EXPECT_EQ(heard, "DHC");
}

TEST_F(MapperTest, PausesOnEscapeOrStartAndGoesBackOnEscapeInAMenu) {
  tap("return");
  tap("pad_start");
  down("escape");
  EXPECT_THAT(menu(), ElementsAre(MenuControl::Pause, MenuControl::Pause));
  mapper.push(Context::Menu);
  EXPECT_THAT(menu(), IsEmpty());
  up("escape");
  tap("escape");
  tap("pad_start");
  tap("pad_right_shoulder");
  EXPECT_THAT(menu(), ElementsAre(MenuControl::Back, MenuControl::Pause, MenuControl::NextTab));
}

TEST_F(MapperTest, RepeatsAHeldDirectionAfterADelayButNeverTwiceInAFrame) {
  mapper.push(Context::Menu);
  down("down");
  std::string moves;
  for (int frame = 0; frame < 12; ++frame) moves += std::to_string(menu(0.0625f).size());
  EXPECT_EQ(moves, "100000010110");
  EXPECT_THAT(menu(5.0f), ElementsAre(MenuControl::Down));
  up("down");
  EXPECT_THAT(menu(5.0f), IsEmpty());
}

TEST_F(MapperTest, NavigatesOneWayByASlantedStickAndNotByOneHeldOverFromPlay) {
  mapper.set_sticks({0, 1}, {0, 0});
  mapper.push(Context::Menu);
  mapper.set_sticks({0, 0.9f}, {0, 0});
  EXPECT_THAT(menu(1.0f), IsEmpty());
  mapper.set_sticks({0.75f, -0.65f}, {0, 0});
  EXPECT_THAT(menu(), ElementsAre(MenuControl::Right));
}

TEST_F(MapperTest, StacksAMenuOnAScene) {
  const auto try_all = [&] {
    tap("e");
    tap("space");
    mapper.move_mouse({10, 0});
    const input::Commands commands = tick();
    return std::pair{commands.pressed, commands.look_rad.x > 0.0f};
  };
  mapper.push(Context::Scene);
  mapper.push(Context::Menu);
  EXPECT_EQ(try_all(), std::pair(input::ControlBits{0}, false));
  mapper.pop();
  EXPECT_EQ(try_all(), std::pair(controls.bit("interact"), false));
  mapper.pop();
  mapper.pop();  // Play stays.
  EXPECT_EQ(try_all(), std::pair(controls.bit("interact") | controls.bit("jump"), true));
}

TEST_F(MapperTest, DisablesOneControlAGroupOrAll) {
  follow("jump");
  down("space");
  mapper.set_sticks({0.6f, 0.8f}, {1, 0});
  tick();
  mapper.set_enabled("jump", false);
  mapper.set_enabled("forward", false);
  EXPECT_LT(glm::distance(tick().move, Vec2(0.6f, 0)), 1e-5f);
  EXPECT_EQ(heard, "DHC");
  mapper.set_enabled("all", false);
  EXPECT_EQ(tick(), input::Commands{});
  mapper.set_enabled("look", true);
  EXPECT_GT(tick().look_rad.x, 0.0f);
  EXPECT_EQ(tick().move, Vec2(0));
}

}  // namespace
}  // namespace gambol::test
