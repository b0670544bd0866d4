#pragma once

#include "gambol/content/toml.hpp"
#include "gambol/core/field_io.hpp"
#include "gambol/core/text.hpp"
#include "gambol/input/mapper.hpp"
#include "support/support.hpp"

namespace gambol::test {

using input::button_named;
using input::Context;
using input::Device;
using input::MenuControl;

/// The stock controls, and `attack` on the left mouse button and the right shoulder.
inline input::ControlsDef controls_with_attack() {
  input::ControlsDef controls;
  const Value file = content::load_toml(source_path("stock/defaults/controls.toml")).value();
  EXPECT_TRUE(from_value(file["controls"], controls));
  controls.bindings["attack"] = {button_named("mouse_left"), button_named("pad_right_shoulder")};
  return controls;
}

class MapperTest : public ::testing::Test {
 protected:
  input::Commands tick() { return mapper.take(world::tick_s); }
  std::vector<MenuControl> menu(float elapsed_s = world::tick_s) { return mapper.take_menu(elapsed_s); }
  void down(std::string_view button) { mapper.set_button(button_named(button), true); }
  void up(std::string_view button) { mapper.set_button(button_named(button), false); }
  void tap(std::string_view button) {
    down(button);
    up(button);
  }

  /// Writes a letter to `heard` for each event: Down, Hold, Up and Cancel.
  void follow(std::string_view control) {
    for (int event = 0; event < 4; ++event)
      mapper.subscribe(control, static_cast<input::ControlEvent>(event), [=, this](float) { heard += "DHUC"[event]; });
  }

  input::ControlsDef controls = controls_with_attack();
  input::Mapper mapper{controls};
  std::string heard;
};

}  // namespace gambol::test
