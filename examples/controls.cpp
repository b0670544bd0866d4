// An archer draws while a key is held, and looses when it comes up. Pausing lowers the bow. Needs only gambol::input.

#include <iostream>

#include "gambol/input/mapper.hpp"

int main() {
  using namespace gambol::input;
  const Button key = button_named("f");
  const ControlsDef controls{.bindings = {{"shoot", {key, button_named("pad_right_trigger")}}}};
  Mapper mapper{controls};

  std::string diary = "Hold " + mapper.label("shoot") + ". ";
  mapper.subscribe("shoot", ControlEvent::Up, [&](float held_s) { diary += held_s > 0.4f ? "Far. " : "Near. "; });
  mapper.subscribe("shoot", ControlEvent::Cancel, [&](float /*held_s*/) { diary += "Lowered. "; });

  for (int tick = 0; tick < 90; ++tick) {
    // A real program passes on its window's events here.
    if (tick == 0 || tick == 40 || tick == 60) mapper.set_button(key, true);
    if (tick == 30 || tick == 45) mapper.set_button(key, false);
    if (tick == 70) mapper.set_button(button_named("escape"), true);

    for (const MenuControl control : mapper.take_menu(1.0f / 60)) {
      if (control == MenuControl::Pause) mapper.push(Context::Menu);
    }
    mapper.take(1.0f / 60);
  }
  std::cout << diary << '\n';
  return diary == "Hold F. Far. Near. Lowered. " ? 0 : 1;
}
