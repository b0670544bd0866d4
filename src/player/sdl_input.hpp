#pragma once

#include <SDL.h>

#include "gambol/player/window.hpp"

namespace gambol::player {

/// Turns SDL's events into what a Mapper takes. Any pad works the one player: whichever was last used on purpose.
class SdlInput {
 public:
  /// False once the user has closed the window.
  bool poll(SDL_Window* window, input::Mapper& mapper);
  void rumble(input::Motors motors);

  const Pointer& pointer() const { return pointer_; }
  bool interrupted() const { return interrupted_; }

 private:
  void handle(const SDL_Event& event, input::Mapper& mapper);
  void handle_mouse(const SDL_Event& event, input::Mapper& mapper);
  void handle_pad_axis(const SDL_ControllerAxisEvent& event, input::Mapper& mapper);
  void use_pad(SDL_JoystickID pad, input::Mapper& mapper);
  void remove_pad(SDL_JoystickID pad, input::Mapper& mapper);
  void read_labels();

  static constexpr SDL_JoystickID no_pad = -1;

  SDL_JoystickID pad_ = no_pad;
  Vec2 left_stick_{0.0f};
  Vec2 right_stick_{0.0f};
  input::Motors motors_;
  std::optional<input::Labels> labels_;  // Empty when they must be read again.
  Pointer pointer_;
  Vec2 pixels_per_point_{1.0f};
  bool interrupted_ = false;
};

}  // namespace gambol::player
