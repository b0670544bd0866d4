#include "gambol/input/controls.hpp"

#include <algorithm>

#include "axes.hpp"
#include "gambol/core/text.hpp"

namespace gambol::input {

void StickSettings::visit_fields(FieldVisitor& visit) {
  visit("dead_zone", dead_zone, {0.0, 0.5});
  visit("outer_limit", outer_limit, {0.6, 1.0});
}

Vec2 apply_dead_zone(const Vec2& stick, const StickSettings& settings) {
  const float tilt = glm::length(stick);
  if (tilt <= settings.dead_zone) return Vec2{0.0f};
  return stick / tilt * std::min(1.0f, (tilt - settings.dead_zone) / (settings.outer_limit - settings.dead_zone));
}

ControlBits ControlsDef::bit(std::string_view control) const {
  const auto match = bindings.find(control);
  const auto place = static_cast<std::size_t>(std::distance(bindings.begin(), match));
  return match != bindings.end() && place < max_controls ? ControlBits{1} << place : 0;
}

ControlBits ControlsDef::bits(std::string_view name) const {
  if (bindings.contains(name)) return bit(name);
  if (name == "all") return ~ControlBits{0};
  ControlBits group = 0;
  for (const std::string_view control : controls_in_group(name)) group |= bit(control);
  return group;
}

std::vector<std::string> ControlsDef::names() const {
  std::vector<std::string> known = keys_of(bindings);
  for (const char* group : {"all", "move", "look", "zoom"}) {
    if (!bindings.contains(group) && bits(group) != 0) known.emplace_back(group);
  }
  return known;
}

ControlBits ControlsDef::closed_in_scene() const {
  ControlBits open = 0;
  for (const std::string& name : scene) open |= bits(name);
  return ~open;
}

Vec2 ControlsDef::move(ControlBits held, const Vec2& tilt) const {
  const auto along = [&](const Axis& axis) {
    return ((held & bit(axis.more)) != 0 ? 1.0f : 0.0f) - ((held & bit(axis.less)) != 0 ? 1.0f : 0.0f);
  };
  return clamp_length(Vec2{along(move_x), along(move_y)} + tilt, 1.0f);
}

Commands ControlsDef::without(ControlBits closed, Commands commands) const {
  if (closed == 0) return commands;
  const auto limit = [&](float& amount, const Axis& axis) {
    if ((closed & bit(amount > 0.0f ? axis.more : axis.less)) != 0) amount = 0.0f;
  };
  limit(commands.move.x, move_x);
  limit(commands.move.y, move_y);
  limit(commands.look_rad.x, look_x);
  limit(commands.look_rad.y, look_y);
  limit(commands.zoom, zoom_axis);
  for (ControlBits* bits : {&commands.held, &commands.pressed, &commands.released}) *bits &= ~closed;
  return commands;
}

void ControlsDef::visit_fields(FieldVisitor& visit) {
  visit("bindings", bindings);
  visit("scene", scene);
  visit("menu", menu);
  visit("stick", stick);
  visit("mouse_look_deg", mouse_look_deg, {0.0, 10.0});
  visit("stick_look_deg_per_s", stick_look_deg_per_s, {0.0, 3600.0});
  visit("buffer_s", buffer_s, {0.0, 10.0});
}

void PressBuffer::update(const ControlsDef& controls, ControlBits pressed, ControlBits closed, float dt_s) {
  // Half a tick of slack, so that a whole number of ticks is not cut short by rounding.
  std::erase_if(
      left_s_, [&](const auto& press) { return press.second < dt_s / 2 || (closed & controls.bit(press.first)) != 0; });
  for (auto& [control, left_s] : left_s_) left_s = std::max(left_s - dt_s, 0.0f);
  if (pressed == 0) return;
  for (const auto& [control, buttons] : controls.bindings) {
    if ((pressed & ~closed & controls.bit(control)) != 0) left_s_[control] = controls.buffer_s;
  }
}

}  // namespace gambol::input
