#include "sdl_input.hpp"

#include <algorithm>

#include "gambol/core/text.hpp"

namespace gambol::player {
namespace {

/// Ignores a button that has no name of ours.
void set_button(input::Mapper& mapper, std::string_view name, bool down) {
  if (std::ranges::count(input::button_names(), name) > 0) mapper.set_button(input::button_named(name), down);
}

/// By scancode, which is the key's place whatever the layout.
std::string key_name(SDL_Scancode key) {
  if (key == SDL_SCANCODE_PAGEUP) return "page_up";
  if (key == SDL_SCANCODE_PAGEDOWN) return "page_down";
  if (key == SDL_SCANCODE_CAPSLOCK) return "caps_lock";
  std::string name = lower_case(SDL_GetScancodeName(key));
  std::ranges::replace(name, ' ', '_');
  return name;
}

template <std::size_t Count>
std::string_view name_at(const std::array<std::string_view, Count>& names, std::size_t index) {
  return index < Count ? names[index] : "";
}

// In the order of SDL's numbers for them.
constexpr auto mouse_buttons =
    std::to_array<std::string_view>({"", "mouse_left", "mouse_middle", "mouse_right", "mouse_back", "mouse_forward"});
constexpr auto pad_buttons = std::to_array<std::string_view>(
    {"pad_a", "pad_b", "pad_x", "pad_y", "pad_back", "", "pad_start", "pad_left_stick", "pad_right_stick",
     "pad_left_shoulder", "pad_right_shoulder", "pad_up", "pad_down", "pad_left", "pad_right"});

}  // namespace

void SdlInput::handle(const SDL_Event& event, input::Mapper& mapper) {
  const bool captured = SDL_GetRelativeMouseMode() == SDL_TRUE;
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return set_button(mapper, key_name(event.key.keysym.scancode), event.type == SDL_KEYDOWN);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      return set_button(mapper, name_at(mouse_buttons, event.button.button),
                        captured && event.type == SDL_MOUSEBUTTONDOWN);
    case SDL_MOUSEMOTION:
      if (captured) mapper.move_mouse({event.motion.xrel, -event.motion.yrel});
      return;
    case SDL_MOUSEWHEEL: return mapper.turn_wheel(event.wheel.preciseY);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      return set_button(mapper, name_at(pad_buttons, event.cbutton.button), event.type == SDL_CONTROLLERBUTTONDOWN);
    case SDL_CONTROLLERAXISMOTION: return handle_pad_axis(event.caxis, mapper);
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event.cdevice.which); return;
    case SDL_CONTROLLERDEVICEREMOVED:
      SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
      *this = {};
      return mapper.release_pad();
    case SDL_WINDOWEVENT:
      if (event.window.event != SDL_WINDOWEVENT_FOCUS_LOST) return;
      *this = {};
      return mapper.release_all();
    default: return;
  }
}

void SdlInput::handle_pad_axis(const SDL_ControllerAxisEvent& event, input::Mapper& mapper) {
  const float tilt = static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
  if (event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || event.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
    // Between the two it stays as it was, so that a trembling finger does not rattle it.
    const std::string_view name =
        event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? "pad_left_trigger" : "pad_right_trigger";
    if (tilt > 0.5f || tilt < 0.3f) set_button(mapper, name, tilt > 0.5f);
    return;
  }
  if (event.axis == SDL_CONTROLLER_AXIS_LEFTX) left_stick_.x = tilt;
  if (event.axis == SDL_CONTROLLER_AXIS_LEFTY) left_stick_.y = -tilt;
  if (event.axis == SDL_CONTROLLER_AXIS_RIGHTX) right_stick_.x = tilt;
  if (event.axis == SDL_CONTROLLER_AXIS_RIGHTY) right_stick_.y = -tilt;
  mapper.set_sticks(left_stick_, right_stick_);
}

}  // namespace gambol::player
