#include <algorithm>
#include <utility>

#include "gambol/input/mapper.hpp"

namespace gambol::input {

void Mapper::push(Context context) {
  contexts_.push_back(context);
  on_context_change();
}

void Mapper::pop() {
  if (contexts_.empty()) return;
  contexts_.pop_back();
  on_context_change();
}

void Mapper::on_context_change() {
  // What no tick has taken would otherwise happen when the menu closes, however much later that is.
  pressed_ &= ~closed();
  for (ControlBits& released : released_) released &= last_.held | pressed_;
  for (ButtonState& button : buttons_) button.travel = 0.0f;
  repeat_.reset();
  stop_listening();
}

void Mapper::set_enabled(std::string_view name, bool enabled) {
  disabled_ = enabled ? disabled_ & ~controls().bits(name) : disabled_ | controls().bits(name);
}

ControlBits Mapper::closed() const {
  if (context() == Context::Menu) return ~ControlBits{0};
  return context() == Context::Scene ? disabled_ | controls().closed_in_scene() : disabled_;
}

void Mapper::offer_to_menu(Button button) {
  const MenuDef& menu = controls().menu;
  const std::string_view name = name_of(button);
  const bool pauses = menu.binds(MenuControl::Pause, button);
  if (context() != Context::Menu) {
    state(button).swallowed = pauses;
    if (pauses) menu_controls_.push_back(MenuControl::Pause);
    return;
  }
  if (listening_) {
    state(button).swallowed = true;
    if (!pauses && (device_of(button) != *listening_ || name.starts_with("mouse_motion_"))) return;
    if (!pauses) heard_ = button;
    return stop_listening();
  }

  const std::optional<MenuControl> control = menu.meaning(button);
  const bool navigates = control && *control <= MenuControl::Right;
  state(button).swallowed = (control && !navigates) || name.starts_with("mouse_");
  if (!control) return;
  if (navigates) {
    // A stick held at a slant is one direction, not two.
    if (repeat_ && name.find("_stick_") != std::string_view::npos) return;
    repeat_ = Repeat{button, *control, menu.repeat_delay_s};
  }
  menu_controls_.push_back(*control);
}

std::vector<MenuControl> Mapper::take_menu(float elapsed_s) {
  // The frame in which it went down does not count, and a slow frame repeats once: neither may skip an item unseen.
  if (repeat_ && !std::exchange(repeat_->fresh, false)) {
    repeat_->left_s -= elapsed_s;
    if (repeat_->left_s <= 0.0f) {
      repeat_->left_s = std::max(repeat_->left_s + controls().menu.repeat_every_s, 0.0f);
      menu_controls_.push_back(repeat_->control);
    }
  }
  return std::exchange(menu_controls_, {});
}

void Mapper::listen(Device device) {
  listening_ = device;
  heard_.reset();
  repeat_.reset();
}

std::optional<Button> Mapper::take_heard() { return std::exchange(heard_, std::nullopt); }

}  // namespace gambol::input
