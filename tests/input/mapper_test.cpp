#include "input/support.hpp"

namespace gambol::test {
namespace {

TEST_F(MapperTest, ShowsAPressAndReleaseBetweenTwoTicksOnce) {
  follow("jump");
  tap("space");
  EXPECT_EQ(tick(), (input::Commands{.pressed = controls.bit("jump"), .released = controls.bit("jump")}));
  EXPECT_TRUE(mapper.pressed("jump") && mapper.released("jump") && !mapper.held("jump"));
  EXPECT_EQ(tick(), input::Commands{});
  EXPECT_EQ(heard, "DU");
}

TEST_F(MapperTest, CancelsWhatIsHeldWhenFocusIsLost) {
  follow("attack");
  down("w");
  down("mouse_left");
  for (int number = 0; number < 30; ++number) {
    if (number == 10) mapper.release_all();
    const input::Commands commands = tick();
    EXPECT_EQ(commands.move, Vec2(0, number < 10 ? 1 : 0)) << number;
    EXPECT_EQ(commands.released, 0U);
  }
  EXPECT_EQ(heard, "DHHHHHHHHHHC");
}

TEST_F(MapperTest, KeepsTheKeyboardWhenAPadIsUnplugged) {
  mapper.set_sticks({1, 0}, {0, 1});
  down("w");
  down("pad_a");
  tick();
  mapper.release_pad();
  EXPECT_EQ(tick(), (input::Commands{.move = {0, 1}, .held = controls.bit("forward")}));
  EXPECT_EQ(mapper.device(), Device::Keyboard);
}

TEST_F(MapperTest, HoldsAControlUntilItsLastButtonComesUp) {
  follow("jump");
  down("space");
  down("pad_a");
  tick();
  up("space");
  tick();
  up("pad_a");
  down("space");
  tick();
  EXPECT_EQ(heard, "DHHUDH");
}

TEST_F(MapperTest, TellsHowLongAControlWasHeldAndLetsASubscriberLeave) {
  std::vector<float> times_s;
  std::optional<input::Mapper::Subscription> own;
  own = mapper.subscribe("jump", input::ControlEvent::Up, [&](float held_s) {
    if (times_s.size() == 1) mapper.unsubscribe(*own);
    times_s.push_back(held_s);
  });
  for (const int ticks : {30, 6, 12}) {
    down("space");
    for (int i = 0; i < ticks; ++i) tick();
    up("space");
    tick();
  }
  EXPECT_THAT(times_s, ElementsAre(::testing::FloatNear(0.5f, 1e-4f), ::testing::FloatNear(0.1f, 1e-4f)));
  EXPECT_FALSE(mapper.subscribe("jmup", input::ControlEvent::Up, [](float) {}));
}

TEST_F(MapperTest, KeepsAPressForItsBufferAndGivesItOnce) {
  for (const int late_ticks : {0, 9, 10}) {
    tap("space");
    for (int i = 0; i <= late_ticks; ++i) tick();
    EXPECT_EQ(mapper.take_press("jump"), late_ticks <= 9) << late_ticks;
    EXPECT_FALSE(mapper.take_press("jump"));
  }
}

TEST_F(MapperTest, IsNoFasterOnADiagonal) {
  down("w");
  down("a");
  EXPECT_NEAR(glm::length(tick().move), 1.0f, 1e-6f);
}

TEST(DeadZone, IsRoundAndRescaled) {
  const input::StickSettings plain{0.2f, 1.0f};
  EXPECT_EQ(input::apply_dead_zone({0.1f, 0.1f}, plain), Vec2(0));
  EXPECT_LT(glm::distance(input::apply_dead_zone({-0.1f, 0.9f}, plain), Vec2(-0.0974f, 0.8765f)), 1e-4f);
  EXPECT_NEAR(glm::length(input::apply_dead_zone({1, 1}, plain)), 1.0f, 1e-4f);
  EXPECT_NEAR(glm::length(input::apply_dead_zone({0.68f, 0.68f}, {0.2f, 0.95f})), 1.0f, 1e-4f);
}

TEST_F(MapperTest, KeepsTheDeadZoneRoundThroughTheBindings) {
  controls.stick.outer_limit = 1.0f;
  mapper.set_sticks({-0.1f, 0.9f}, {0.1f, 0.1f});
  const input::Commands commands = tick();
  EXPECT_LT(glm::distance(commands.move, Vec2(-0.0974f, 0.8765f)), 1e-4f);
  EXPECT_EQ(commands.look_rad, Vec2(0));
}

TEST_F(MapperTest, DoesNotRattleATremblingTrigger) {
  follow("sprint");
  for (const float pull : {0.45f, 0.55f, 0.45f, 0.55f, 0.2f, 0.45f}) {
    mapper.set_trigger(button_named("pad_right_trigger"), pull);
    tick();
  }
  EXPECT_EQ(heard, "DHHHU");
}

TEST_F(MapperTest, WorksAnyControlByTheWheelTheMouseOrAStick) {
  controls.bindings["attack"] = {button_named("wheel_down"), button_named("mouse_motion_left"),
                                 button_named("pad_right_stick_up")};
  follow("attack");
  for (int i = 0; i < 4; ++i) mapper.turn_wheel(-0.25f), tick();
  EXPECT_EQ(heard, "DU") << "four quarters of a notch";
  for (int i = 0; i < 100; ++i) mapper.move_mouse({i % 2 == 0 ? -3 : 3, 0}), tick();
  EXPECT_EQ(heard, "DU") << "a trembling mouse";
  mapper.move_mouse({-40, 0});
  tick();
  mapper.set_sticks({0, 0}, {0, 1});
  tick();
  EXPECT_EQ(heard, "DUDUDH");
}

TEST_F(MapperTest, LooksByMouseStickOrKeyAsTheUserPrefers) {
  const auto look_deg = [&] { return mapper.take(1.0f).look_rad * to_degrees(1.0f); };
  mapper.move_mouse({100, 50});
  EXPECT_LT(glm::distance(look_deg(), Vec2(14, 7)), 1e-3f);
  mapper.bindings().preferences() = {.mouse_sensitivity = 2.0f, .stick_sensitivity = 0.5f, .invert_y = true};
  mapper.move_mouse({100, 50});
  EXPECT_LT(glm::distance(look_deg(), Vec2(28, -14)), 1e-3f);
  mapper.set_sticks({0, 0}, {0, 1});
  EXPECT_LT(glm::distance(look_deg(), Vec2(0, -85)), 1e-3f);
  mapper.release_pad();
  mapper.bindings().rebind("look_left", button_named("j"));
  mapper.bindings().preferences().invert_x = true;
  down("j");
  EXPECT_LT(glm::distance(look_deg(), Vec2(85, 0)), 1e-3f);
}

TEST_F(MapperTest, ZoomsByTheWheelOrAHeldButton) {
  mapper.turn_wheel(-2.0f);
  EXPECT_EQ(tick().zoom, -2.0f);
  mapper.bindings().rebind("zoom_in", button_named("pad_up"));
  down("pad_up");
  EXPECT_NEAR(mapper.take(0.5f).zoom, 4.0f, 1e-5f);
}

}  // namespace
}  // namespace gambol::test
