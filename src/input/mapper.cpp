#include "gambol/input/mapper.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "axes.hpp"

namespace gambol::input {
namespace {

// Between the two a stick or trigger stays as it was, so that a trembling finger does not rattle it.
constexpr float press_level = 0.5f;
constexpr float release_level = 0.3f;
constexpr float trigger_dead_zone = 0.05f;

/// This much of the mouse's motion counts as one notch of the wheel: one press of a control.
constexpr float counts_per_notch = 32.0f;
constexpr float held_zoom_notches_per_s = 8.0f;

}  // namespace

void Mapper::set_level(Button button, float level) {
  ButtonState& now = state(button);
  now.level = level;
  const bool down = level > (now.down ? release_level : press_level);
  if (down == now.down) return;

  const ControlBits before = controls_down();
  now.down = down;
  now.swallowed = false;
  if (down) {
    device_ = device_of(button);
    offer_to_menu(button);
  } else if (repeat_ && repeat_->button == button) {
    repeat_.reset();
  }
  const ControlBits after = controls_down();
  pressed_ |= after & ~before & ~closed();
  released_[static_cast<std::size_t>(device_of(button))] |= before & ~after & ~closed();
}

void Mapper::set_trigger(Button trigger, float pull) {
  set_level(trigger, pull > trigger_dead_zone ? std::min(pull, 1.0f) : 0.0f);
}

void Mapper::set_sticks(const Vec2& left, const Vec2& right) {
  const auto set_stick = [&](const std::string& stick, const Vec2& raw) {
    const Vec2 tilt = apply_dead_zone(raw, controls().stick);
    const auto set_axis = [&](float amount, const char* more, const char* less) {
      set_level(button_named(stick + (amount > 0.0f ? less : more)), 0.0f);
      set_level(button_named(stick + (amount > 0.0f ? more : less)), std::abs(amount));
    };
    // The stronger way first, since a menu follows the first that it hears.
    const bool sideways = std::abs(tilt.x) > std::abs(tilt.y);
    if (sideways) set_axis(tilt.x, "right", "left");
    set_axis(tilt.y, "up", "down");
    if (!sideways) set_axis(tilt.x, "right", "left");
  };
  set_stick("pad_left_stick_", left);
  set_stick("pad_right_stick_", right);
}

void Mapper::move_mouse(const Vec2& counts) {
  add_travel("mouse_motion_right", "mouse_motion_left", counts.x / counts_per_notch);
  add_travel("mouse_motion_up", "mouse_motion_down", counts.y / counts_per_notch);
}

void Mapper::turn_wheel(float notches) { add_travel("wheel_up", "wheel_down", notches); }

void Mapper::add_travel(std::string_view more, std::string_view less, float notches) {
  if (notches == 0.0f) return;
  const Button button = button_named(notches > 0.0f ? more : less);
  state(button_named(notches > 0.0f ? less : more)).part_notch = 0.0f;  // So a jittering mouse never adds up.
  ButtonState& moved = state(button);
  if (context() != Context::Menu) moved.travel += std::abs(notches);
  moved.part_notch += std::abs(notches);
  if (moved.part_notch < 1.0f) return;
  moved.part_notch -= std::floor(moved.part_notch);
  set_button(button, true);
  set_button(button, false);
}

void Mapper::cancel(Device device) {
  const ControlBits before = controls_down();
  for (std::size_t i = 0; i < button_names().size(); ++i) {
    if (device_of(static_cast<Button>(i)) == device) buttons_[i] = {};
  }
  pressed_ &= ~(before & ~controls_down());
  // Window systems make up a release for each button that is down, just before they tell of the loss.
  released_[static_cast<std::size_t>(device)] = 0;
  if (repeat_ && device_of(repeat_->button) == device) repeat_.reset();
}

void Mapper::release_all() {
  cancel(Device::Keyboard);
  cancel(Device::Pad);
}

void Mapper::release_pad() {
  cancel(Device::Pad);
  device_ = Device::Keyboard;
  if (listening_ == Device::Pad) stop_listening();
}

ControlBits Mapper::controls_down() const {
  const auto works = [&](Button button) { return state(button).down && !state(button).swallowed; };
  ControlBits down = 0;
  ControlBits bit = 1;
  for (const auto& [control, usual] : controls().bindings) {
    if (std::ranges::any_of(bindings_.buttons(control), works)) down |= bit;
    bit <<= 1U;
  }
  return down;
}

float Mapper::net(float ButtonState::*amount, std::string_view more, std::string_view less) const {
  const auto strongest = [&](std::string_view control) {
    float most = 0.0f;
    for (const Button button : bindings_.buttons(control)) {
      if (!state(button).swallowed) most = std::max(most, state(button).*amount);
    }
    return most;
  };
  return strongest(more) - strongest(less);
}

Vec2 Mapper::pending_look_rad(float dt_s) const {
  const auto both = [&](float ButtonState::*amount) {
    return Vec2{net(amount, look_x.more, look_x.less), net(amount, look_y.more, look_y.less)};
  };
  const Preferences& user = bindings_.preferences();
  const Vec2 tilt = clamp_length(both(&ButtonState::level), 1.0f);
  // Squaring the tilt leaves more of the stick's travel for fine aim.
  const Vec2 stick_deg = tilt * (glm::length(tilt) * controls().stick_look_deg_per_s * user.stick_sensitivity * dt_s);
  const Vec2 mouse_deg =
      both(&ButtonState::travel) * (counts_per_notch * controls().mouse_look_deg * user.mouse_sensitivity);
  Vec2 look_rad = (stick_deg + mouse_deg) * to_radians(1.0f);
  // Not a plain negation, which would make -0 of no motion.
  if (user.invert_x) look_rad.x = 0.0f - look_rad.x;
  if (user.invert_y) look_rad.y = 0.0f - look_rad.y;
  return controls().without(closed(), {.look_rad = look_rad}).look_rad;
}

Commands Mapper::take(float dt_s) {
  const auto along = [&](const Axis& axis, float held_scale) {
    return net(&ButtonState::level, axis.more, axis.less) * held_scale +
           net(&ButtonState::travel, axis.more, axis.less);
  };
  const Commands commands =
      controls().without(closed(), {.move = clamp_length(Vec2{along(move_x, 1.0f), along(move_y, 1.0f)}, 1.0f),
                                    .look_rad = pending_look_rad(dt_s),
                                    .zoom = along(zoom_axis, held_zoom_notches_per_s * dt_s),
                                    .held = controls_down(),
                                    .pressed = std::exchange(pressed_, 0),
                                    .released = released_[0] | released_[1]});
  released_ = {};
  for (ButtonState& button : buttons_) button.travel = 0.0f;
  buffer_.update(controls(), commands.pressed, closed(), dt_s);
  notify(std::exchange(last_, commands), dt_s);
  return commands;
}

std::optional<Mapper::Subscription> Mapper::subscribe(std::string_view control, ControlEvent event,
                                                      Subscriber subscriber) {
  if (controls().bit(control) == 0) return std::nullopt;
  const Subscription subscription{++subscriptions_made_};
  subscribers_[subscription] = {std::string{control}, event, std::move(subscriber)};
  return subscription;
}

void Mapper::notify(const Commands& before, float dt_s) {
  const Commands now = last_;
  const auto for_each_of = [&](ControlBits bits, const auto& change) {
    if (bits == 0) return;
    for (const auto& [control, buttons] : controls().bindings) {
      if ((bits & controls().bit(control)) != 0) change(held_s_[control]);
    }
  };
  // First the ends of what was held, then what has begun since, so that each Down has its own Up or Cancel.
  const ControlBits ended = before.held & (now.released | now.pressed | ~now.held);
  call_subscribers(ended & now.released, ControlEvent::Up);
  call_subscribers(ended & ~now.released, ControlEvent::Cancel);
  for_each_of(ended, [](float& held_s) { held_s = 0.0f; });
  call_subscribers(now.pressed, ControlEvent::Down);
  call_subscribers(now.pressed & ~now.held & now.released, ControlEvent::Up);
  call_subscribers(now.pressed & ~now.held & ~now.released, ControlEvent::Cancel);
  for_each_of(now.held, [dt_s](float& held_s) { held_s += dt_s; });
  call_subscribers(now.held, ControlEvent::Hold);
}

void Mapper::call_subscribers(ControlBits controls, ControlEvent event) {
  if (controls == 0) return;
  // By key, and a copy of each, since a subscriber may remove any of them. Those that it adds wait for the next event.
  const Subscription newest{subscriptions_made_};
  for (auto next = subscribers_.begin(); next != subscribers_.end() && next->first <= newest;) {
    const auto [subscription, listener] = *next;
    if (listener.event == event && (controls & this->controls().bit(listener.control)) != 0)
      listener.call(held_s_[listener.control]);
    next = subscribers_.upper_bound(subscription);
  }
}

}  // namespace gambol::input
