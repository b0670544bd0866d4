#include "gambol/input/mapper.hpp"

#include <algorithm>
#include <utility>

namespace gambol::input {

void Mapper::set_button(Button button, bool down) {
  down_.set(static_cast<std::size_t>(button), down);
  update_controls();
}

void Mapper::set_sticks(const Vec2& left, const Vec2& right) {
  left_stick_ = apply_dead_zone(left, controls_->stick);
  right_stick_ = apply_dead_zone(right, controls_->stick);
}

void Mapper::move_mouse(const Vec2& counts) { mouse_look_rad_ += counts * to_radians(controls_->mouse_look_deg); }

void Mapper::release_all() {
  down_.reset();
  release_pad();
}

void Mapper::release_pad() {
  for (std::size_t button = 0; button < button_names().size(); ++button) {
    if (button_names()[button].starts_with("pad_")) down_.reset(button);
  }
  set_sticks(Vec2{0.0f}, Vec2{0.0f});
  update_controls();
}

void Mapper::update_controls() {
  ControlBits held = 0;
  for (const auto& [control, buttons] : controls_->bindings) {
    if (std::ranges::any_of(buttons, [&](Button button) { return down_.test(static_cast<std::size_t>(button)); })) {
      held |= controls_->bit(control);
    }
  }
  pressed_ |= held & ~held_;
  released_ |= held_ & ~held;
  held_ = held;
}

Vec2 Mapper::stick_look_rad(float dt_s) const {
  // Squaring the tilt leaves more of the stick's travel for fine aim.
  return right_stick_ * (glm::length(right_stick_) * to_radians(controls_->stick_look_deg_per_s) * dt_s);
}

Commands Mapper::take(float dt_s) {
  return {.move = controls_->move(held_, left_stick_),
          .look_rad = std::exchange(mouse_look_rad_, Vec2{0.0f}) + stick_look_rad(dt_s),
          .zoom = std::exchange(zoom_, 0.0f),
          .held = held_,
          .pressed = std::exchange(pressed_, 0),
          .released = std::exchange(released_, 0)};
}

}  // namespace gambol::input
