#include "gambol/input/mapper.hpp"

#include "support/support.hpp"

namespace gambol::test {
namespace {

using input::button_named;

class MapperTest : public ::testing::Test {
 protected:
  input::Commands tick() { return mapper.take(world::tick_s); }

  input::ControlsDef controls{.bindings = {{"forward", {button_named("w")}},
                                           {"left", {button_named("a")}},
                                           {"jump", {button_named("space"), button_named("pad_a")}}}};
  input::Mapper mapper{controls};
};

TEST_F(MapperTest, ShowsAPressAndReleaseBetweenTwoTicksOnce) {
  mapper.set_button(button_named("space"), true);
  mapper.set_button(button_named("space"), false);
  EXPECT_EQ(tick(), (input::Commands{.pressed = controls.bit("jump"), .released = controls.bit("jump")}));
  EXPECT_EQ(tick(), input::Commands{});
}

TEST_F(MapperTest, LetsGoOfEverythingWhenFocusIsLost) {
  mapper.set_button(button_named("w"), true);
  EXPECT_EQ(tick().move, Vec2(0, 1));
  mapper.release_all();
  EXPECT_EQ(tick(), input::Commands{.released = controls.bit("forward")});
  EXPECT_EQ(tick(), input::Commands{});
}

TEST_F(MapperTest, KeepsTheKeyboardWhenAPadIsUnplugged) {
  mapper.set_sticks({1, 0}, {0, 1});
  mapper.set_button(button_named("w"), true);
  mapper.set_button(button_named("pad_a"), true);
  tick();
  mapper.release_pad();
  EXPECT_EQ(tick(),
            (input::Commands{.move = {0, 1}, .held = controls.bit("forward"), .released = controls.bit("jump")}));
}

TEST_F(MapperTest, IsNoFasterOnADiagonal) {
  mapper.set_button(button_named("w"), true);
  mapper.set_button(button_named("a"), true);
  EXPECT_NEAR(glm::length(tick().move), 1.0f, 1e-6f);
}

TEST(DeadZone, IsRoundAndRescaled) {
  const input::StickSettings plain{0.2f, 1.0f};
  EXPECT_EQ(input::apply_dead_zone({0.1f, 0.1f}, plain), Vec2(0));
  EXPECT_LT(glm::distance(input::apply_dead_zone({-0.1f, 0.9f}, plain), Vec2(-0.0974f, 0.8765f)), 1e-4f);
  EXPECT_NEAR(glm::length(input::apply_dead_zone({1, 1}, plain)), 1.0f, 1e-4f);
  EXPECT_NEAR(glm::length(input::apply_dead_zone({0.68f, 0.68f}, {0.2f, 0.95f})), 1.0f, 1e-4f);
}

}  // namespace
}  // namespace gambol::test
