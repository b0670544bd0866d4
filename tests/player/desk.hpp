#pragma once

#include <SDL.h>
#include <SDL_opengl.h>

#include "gambol/player/shell.hpp"
#include "ui/support.hpp"

namespace gambol::test {

/// Sets a variable of the environment for as long as it lives.
class Variable {
 public:
  Variable(const char* name, const std::string& value) : name_(name) {
    if (const char* before = std::getenv(name)) before_ = before;
    ::setenv(name, value.c_str(), 1);
  }
  ~Variable() { before_ ? ::setenv(name_, before_->c_str(), 1) : ::unsetenv(name_); }
  Variable(const Variable&) = delete;
  Variable& operator=(const Variable&) = delete;

 private:
  const char* name_;
  std::optional<std::string> before_;
};

/// A user with an empty home, a window, a keyboard, a mouse and a pad. All that they do goes through SDL.
class Desk : public ::testing::Test {
 protected:
  static constexpr glm::ivec2 window_px{400, 300};

  /// Runs a frame of whatever is being tested.
  virtual void frame(double elapsed_s) = 0;
  virtual player::Shell& shell() = 0;

  void SetUp() override {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    window = player::Window::open("desk").value();
    SDL_SetWindowSize(SDL_GL_GetCurrentWindow(), window_px.x, window_px.y);
  }

  void wait(double seconds) {
    for (int i = 0; i < std::lround(seconds / 0.25); ++i) frame(0.25);
  }
  static void send(SDL_Event event) { SDL_PushEvent(&event); }
  static void set_key(SDL_Scancode key, bool down) {
    send({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {key}}});
  }
  void type(std::initializer_list<SDL_Scancode> keys) {
    for (const SDL_Scancode key : keys) {
      set_key(key, true);
      set_key(key, false);
      frame(0.02);
    }
  }

  SDL_Joystick* pad() {
    if (pad_ != nullptr) return pad_;
    const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                              .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                              .naxes = SDL_CONTROLLER_AXIS_RIGHTY + 1,
                                              .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                              .userdata = &rumbling,
                                              .Rumble = [](void* felt, Uint16 low, Uint16 high) {
                                                *static_cast<bool*>(felt) = low + high > 0;
                                                return 0;
                                              }};
    pad_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    frame(0.0);
    return pad_;
  }
  void push(SDL_GameControllerButton button) {
    for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
      SDL_JoystickSetVirtualButton(pad(), button, state);
      frame(state == SDL_PRESSED ? 0.02 : 0.0);
    }
  }

  void click_at(const Vec2& point) {
    const glm::ivec2 pixel{point * shell().begin_frame().canvas().scale()};
    send({.motion = {.type = SDL_MOUSEMOTION, .x = pixel.x, .y = pixel.y, .xrel = 9}});
    for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP})
      send({.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = pixel.x, .y = pixel.y}});
    frame(0.02);
  }
  ui::Rect zone_of(int item, ui::Menu::Zone::Part part = {}, int choice = 0) {
    for (const ui::Menu::Zone& zone : shell().menu().place().zones) {
      if (zone.part == part && (part == ui::Menu::Zone::Part::Back || (zone.item == item && zone.choice == choice)))
        return zone.rect;
    }
    throw std::runtime_error{"that is not on the page " + heading()};
  }

  /// Turns the wheel until it is in sight.
  ui::Rect scroll_to(int item) {
    const std::vector<ui::Menu::Zone>& zones = shell().menu().place().zones;
    for (int turns = 0; turns < 9 && std::ranges::count(zones, item, &ui::Menu::Zone::item) == 0; ++turns) {
      send({.wheel = {.type = SDL_MOUSEWHEEL, .y = -4, .preciseY = -4.0f}});
      frame(0.02);
    }
    return zone_of(item);
  }

  std::string heading() { return shell().in_menu() ? shell().words(shell().page().heading) : ""; }
  std::vector<std::string> labels() {
    std::vector<std::string> words;
    for (const ui::Item& item : shell().page().items) words.push_back(shell().words(item.label));
    return words;
  }
  int item(const std::string& label) {
    const std::vector<std::string> all = labels();
    if (std::ranges::count(all, label) == 0) throw std::runtime_error{heading() + " has no " + label};
    return static_cast<int>(std::ranges::find(all, label) - all.begin());
  }

  /// What is in the window.
  static render::Image look() {
    render::Image image{window_px.x, window_px.y,
                        std::vector<std::uint8_t>(std::size_t{4} * window_px.x * window_px.y)};
    const auto read_pixels = std::bit_cast<decltype(&glReadPixels)>(SDL_GL_GetProcAddress("glReadPixels"));
    for (int y = 0; y < image.height; ++y) {
      read_pixels(0, image.height - 1 - y, image.width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                  &image.pixels[std::size_t{4} * image.width * y]);
    }
    return image;
  }

  Folder home;
  Variable data_home{"XDG_DATA_HOME", home.path().string()};
  Variable home_variable{"HOME", home.path().string()};
  Variable no_speakers{"ALSOFT_DRIVERS", "null"};
  bool rumbling = false;
  std::unique_ptr<player::Window> window;

 private:
  SDL_Joystick* pad_ = nullptr;
};

}  // namespace gambol::test
