#include "input/support.hpp"

namespace gambol::test {
namespace {

TEST_F(MapperTest, RebindsOneDeviceAndLeavesTheOther) {
  ASSERT_TRUE(mapper.bindings().rebind("jump", button_named("j")));
  for (const char* button : {"space", "j", "pad_a"}) {
    tap(button);
    EXPECT_EQ(tick().pressed != 0, button != std::string{"space"}) << button;
  }
  mapper.bindings().rebind("jump", button_named("space"));
  EXPECT_EQ(mapper.bindings().preferences(), input::Preferences{});
}

TEST_F(MapperTest, ShowsAConflictOnBothSidesUntilItIsMended) {
  input::Bindings& bindings = mapper.bindings();
  EXPECT_THAT(bindings.conflicts("jump", button_named("e")), ElementsAre("interact"));
  bindings.rebind("jump", button_named("e"));
  EXPECT_THAT(bindings.conflicts("jump", Device::Keyboard), ElementsAre("interact"));
  EXPECT_THAT(bindings.conflicts("interact", Device::Keyboard), ElementsAre("jump"));
  EXPECT_THAT(bindings.conflicts("interact", Device::Pad), IsEmpty());
  bindings.reset();
  EXPECT_THAT(bindings.conflicts("interact", Device::Keyboard), IsEmpty());

  controls.bindings["attack"] = {button_named("e")};
  EXPECT_THAT(bindings.conflicts("interact", Device::Keyboard), IsEmpty()) << "the game meant this one";
}

TEST_F(MapperTest, SwapsTwoButtonsAndRefusesThoseThatPause) {
  input::Bindings& bindings = mapper.bindings();
  bindings.rebind("jump", button_named("e"), input::OnConflict::Swap);
  EXPECT_EQ(mapper.label("jump"), "E");
  EXPECT_EQ(mapper.label("interact"), "Space");
  EXPECT_FALSE(bindings.rebind("jump", button_named("escape")));
  EXPECT_FALSE(bindings.rebind("jmup", button_named("j")));
  EXPECT_THAT(keys_of(bindings.preferences().bindings), ElementsAre("interact", "jump"));
}

TEST_F(MapperTest, ListensForOneButtonOfOneDevice) {
  mapper.push(Context::Menu);
  mapper.listen(Device::Keyboard);
  mapper.move_mouse({500, 0});
  tap("pad_b");
  EXPECT_FALSE(mapper.take_heard());
  down("s");
  EXPECT_EQ(mapper.take_heard(), button_named("s"));
  EXPECT_FALSE(mapper.listening());

  mapper.listen(Device::Pad);
  tap("escape");
  EXPECT_FALSE(mapper.listening());
  EXPECT_FALSE(mapper.take_heard());
  EXPECT_THAT(menu(1.0f), IsEmpty());
}

TEST_F(MapperTest, KeepsPreferencesThroughTheirFieldListAndAChangeToTheGame) {
  mapper.bindings().preferences() = {.mouse_sensitivity = 2.5f, .invert_y = true, .rumble = 0.0f};
  mapper.bindings().rebind("jump", button_named("pad_y"));
  mapper.bindings().rebind("attack", button_named("space"));
  controls.bindings.erase("attack");
  input::Mapper later{controls};
  ASSERT_TRUE(from_value(to_value(mapper.bindings().preferences()), later.bindings().preferences()));
  EXPECT_EQ(later.bindings().preferences(), mapper.bindings().preferences());
  EXPECT_EQ(later.bindings().button("jump", Device::Pad), button_named("pad_y"));
  EXPECT_THAT(later.bindings().conflicts("jump", Device::Keyboard), IsEmpty());
}

TEST_F(MapperTest, LabelsByTheDeviceThatWasLastUsedOnPurpose) {
  const auto labels = [&] {
    return mapper.label("sprint") + ", " + mapper.label("move") + ", " + mapper.label("look") + ", " +
           mapper.label("zoom") + ", " + mapper.label(MenuControl::Back);
  };
  mapper.set_sticks({0.3f, 0}, {0, 0});
  EXPECT_EQ(labels(), "Left Shift, WASD, Mouse, Wheel, Esc");
  mapper.set_sticks({1, 0}, {0, 0});
  mapper.move_mouse({2, 1});
  EXPECT_EQ(labels(), "LS, Left Stick, Right Stick, , B");
  mapper.move_mouse({60, 0});
  mapper.bindings().rebind("back", button_named("page_down"));
  EXPECT_EQ(mapper.label("move"), "W/A/Page Down/D");
  EXPECT_EQ(mapper.label("nothing"), "");
}

TEST_F(MapperTest, GoesByAKeysPlaceAndShowsWhatIsPrintedOnIt) {
  input::Mapper azerty{controls};
  azerty.labels().printed = {{button_named("w"), "Z"}, {button_named("a"), "Q"}, {button_named("q"), "A"}};
  azerty.set_button(button_named("w"), true);
  EXPECT_EQ(azerty.take(world::tick_s).move, Vec2(0, 1));
  EXPECT_EQ(azerty.label("forward"), "Z");
  EXPECT_EQ(azerty.label("left"), "Q");
  for (input::Mapper* each : {&mapper, &azerty}) each->bindings().rebind("jump", button_named("q"));
  EXPECT_EQ(azerty.label("jump"), "A");
  EXPECT_EQ(to_value(azerty.bindings().preferences()), to_value(mapper.bindings().preferences()));
}

}  // namespace
}  // namespace gambol::test
