#include "sdl_input.hpp"

#include <algorithm>

#include "gambol/core/text.hpp"

namespace gambol::player {
namespace {

/// A pad takes over from another only when pushed this far, so that one lying on the sofa cannot.
constexpr float takeover_tilt = 0.5f;
/// The motors stop by themselves after this long, should the program stall.
constexpr Uint32 rumble_lease_ms = 250;

// In the order of SDL's numbers for them.
constexpr auto mouse_buttons =
    std::to_array<std::string_view>({"", "mouse_left", "mouse_middle", "mouse_right", "mouse_back", "mouse_forward"});
constexpr auto pad_buttons = std::to_array<std::string_view>(
    {"pad_a", "pad_b", "pad_x", "pad_y", "pad_back", "", "pad_start", "pad_left_stick", "pad_right_stick",
     "pad_left_shoulder", "pad_right_shoulder", "pad_up", "pad_down", "pad_left", "pad_right"});

struct PadPrint {
  std::string_view button, playstation, nintendo;
};
constexpr auto pad_prints = std::to_array<PadPrint>({{"pad_a", "Cross", "B"},
                                                     {"pad_b", "Circle", "A"},
                                                     {"pad_x", "Square", "Y"},
                                                     {"pad_y", "Triangle", "X"},
                                                     {"pad_back", "Share", "-"},
                                                     {"pad_start", "Options", "+"},
                                                     {"pad_left_stick", "L3", "LS"},
                                                     {"pad_right_stick", "R3", "RS"},
                                                     {"pad_left_shoulder", "L1", "L"},
                                                     {"pad_right_shoulder", "R1", "R"},
                                                     {"pad_left_trigger", "L2", "ZL"},
                                                     {"pad_right_trigger", "R2", "ZR"}});

std::optional<input::Button> button_at(std::span<const std::string_view> names, std::size_t index) {
  return index < names.size() ? input::find_button(names[index]) : std::nullopt;
}

/// By scancode, which is the key's place whatever the layout.
std::optional<input::Button> button_for_key(SDL_Scancode key) {
  if (key == SDL_SCANCODE_PAGEUP) return input::find_button("page_up");
  if (key == SDL_SCANCODE_PAGEDOWN) return input::find_button("page_down");
  if (key == SDL_SCANCODE_CAPSLOCK) return input::find_button("caps_lock");
  std::string name = lower_case(SDL_GetScancodeName(key));
  std::ranges::replace(name, ' ', '_');
  return input::find_button(name);
}

/// Ignores a button that has no name of ours.
void set_known_button(input::Mapper& mapper, std::optional<input::Button> button, bool down) {
  if (button) mapper.set_button(*button, down);
}

}  // namespace

bool SdlInput::poll(SDL_Window* window, input::Mapper& mapper) {
  pointer_ = {pointer_.position_px, pointer_.down};
  interrupted_ = false;
  glm::ivec2 points{1};
  glm::ivec2 pixels{1};
  SDL_GetWindowSize(window, &points.x, &points.y);
  SDL_GL_GetDrawableSize(window, &pixels.x, &pixels.y);
  pixels_per_point_ = Vec2{pixels} / Vec2{glm::max(points, 1)};

  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_QUIT) return false;
    handle(event, mapper);
  }
  if (!labels_) read_labels();
  if (mapper.labels() != *labels_) mapper.labels() = *labels_;
  return true;
}

void SdlInput::handle(const SDL_Event& event, input::Mapper& mapper) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      if (event.key.repeat == 0)
        set_known_button(mapper, button_for_key(event.key.keysym.scancode), event.type == SDL_KEYDOWN);
      return;
    case SDL_KEYMAPCHANGED: return labels_.reset();
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEMOTION:
    case SDL_MOUSEWHEEL: return handle_mouse(event, mapper);
    case SDL_CONTROLLERBUTTONDOWN: use_pad(event.cbutton.which, mapper); [[fallthrough]];
    case SDL_CONTROLLERBUTTONUP:
      if (event.cbutton.which == pad_)
        set_known_button(mapper, button_at(pad_buttons, event.cbutton.button), event.cbutton.state == SDL_PRESSED);
      return;
    case SDL_CONTROLLERAXISMOTION: return handle_pad_axis(event.caxis, mapper);
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event.cdevice.which); return;
    case SDL_CONTROLLERDEVICEREMOVED: return remove_pad(event.cdevice.which, mapper);
    case SDL_WINDOWEVENT:
      if (event.window.event != SDL_WINDOWEVENT_FOCUS_LOST) return;
      left_stick_ = right_stick_ = Vec2{0.0f};
      pointer_.down = pointer_.released = false;
      interrupted_ = true;
      return mapper.release_all();
    default: return;
  }
}

void SdlInput::handle_mouse(const SDL_Event& event, input::Mapper& mapper) {
  const bool captured = SDL_GetRelativeMouseMode() == SDL_TRUE;
  const bool points = !captured && !mapper.listening();
  const bool reaches_mapper = captured || mapper.context() == input::Context::Menu;
  if (event.type == SDL_MOUSEMOTION) {
    if (!captured) pointer_.position_px = Vec2{event.motion.x, event.motion.y} * pixels_per_point_;
    pointer_.moved = pointer_.moved || points;
    if (reaches_mapper) mapper.move_mouse({event.motion.xrel, -event.motion.yrel});
  } else if (event.type == SDL_MOUSEWHEEL) {
    if (points) pointer_.wheel += event.wheel.preciseY;
    if (reaches_mapper) mapper.turn_wheel(event.wheel.preciseY);
  } else {
    const bool down = event.type == SDL_MOUSEBUTTONDOWN;
    if (event.button.button == SDL_BUTTON_LEFT) {
      if (points) pointer_.position_px = Vec2{event.button.x, event.button.y} * pixels_per_point_;
      pointer_.pressed = pointer_.pressed || (down && points);
      pointer_.released = pointer_.released || (!down && pointer_.down);
      pointer_.down = down && points;
    }
    set_known_button(mapper, button_at(mouse_buttons, event.button.button), down && reaches_mapper);
  }
}

void SdlInput::handle_pad_axis(const SDL_ControllerAxisEvent& event, input::Mapper& mapper) {
  const float tilt = static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
  if (pad_ == no_pad || std::abs(tilt) > takeover_tilt) use_pad(event.which, mapper);
  if (event.which != pad_) return;
  switch (event.axis) {
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT: return mapper.set_trigger(input::button_named("pad_left_trigger"), tilt);
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: return mapper.set_trigger(input::button_named("pad_right_trigger"), tilt);
    case SDL_CONTROLLER_AXIS_LEFTX: left_stick_.x = tilt; break;
    case SDL_CONTROLLER_AXIS_LEFTY: left_stick_.y = -tilt; break;
    case SDL_CONTROLLER_AXIS_RIGHTX: right_stick_.x = tilt; break;
    case SDL_CONTROLLER_AXIS_RIGHTY: right_stick_.y = -tilt; break;
    default: return;
  }
  mapper.set_sticks(left_stick_, right_stick_);
}

void SdlInput::use_pad(SDL_JoystickID pad, input::Mapper& mapper) {
  if (pad == pad_) return;
  if (pad_ != no_pad) {
    rumble({});
    mapper.release_pad();
  }
  pad_ = pad;
  left_stick_ = right_stick_ = Vec2{0.0f};
  labels_.reset();
}

void SdlInput::remove_pad(SDL_JoystickID pad, input::Mapper& mapper) {
  if (pad == pad_) {
    interrupted_ = interrupted_ || mapper.device() == input::Device::Pad;
    use_pad(no_pad, mapper);
  }
  if (SDL_GameController* open = SDL_GameControllerFromInstanceID(pad)) SDL_GameControllerClose(open);
}

void SdlInput::rumble(input::Motors motors) {
  if (std::exchange(motors_, motors) == input::Motors{} && motors == input::Motors{}) return;
  const auto speed = [](float share) { return static_cast<Uint16>(std::clamp(share, 0.0f, 1.0f) * 0xFFFF); };
  if (SDL_GameController* pad = SDL_GameControllerFromInstanceID(pad_))
    SDL_GameControllerRumble(pad, speed(motors.low), speed(motors.high), rumble_lease_ms);
}

void SdlInput::read_labels() {
  auto& printed = labels_.emplace().printed;
  for (int code = SDL_SCANCODE_A; code <= SDL_SCANCODE_SLASH; ++code) {
    const auto key = static_cast<SDL_Scancode>(code);
    const auto button = button_for_key(key);
    // Only keys that type something differ between layouts. Digits keep their own, even where they need Shift.
    if (!button || name_of(*button).size() > 1 || (key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0)) continue;
    if (const std::string_view label = SDL_GetKeyName(SDL_GetKeyFromScancode(key)); !label.empty())
      printed[*button] = label;
  }

  SDL_GameController* pad = SDL_GameControllerFromInstanceID(pad_);
  const SDL_GameControllerType type = pad != nullptr ? SDL_GameControllerGetType(pad) : SDL_CONTROLLER_TYPE_UNKNOWN;
  const bool playstation =
      type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 || type == SDL_CONTROLLER_TYPE_PS5;
  if (!playstation && type != SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO) return;
  for (const PadPrint& print : pad_prints)
    printed[input::button_named(print.button)] = playstation ? print.playstation : print.nintendo;
}

}  // namespace gambol::player
