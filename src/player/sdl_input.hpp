#pragma once

#include <vector>

#include <SDL.h>

#include "gambol/input/mapper.hpp"

namespace gambol::player {

/// Turns SDL's events into what a Mapper takes. Every pad that is plugged in works the one player.
class SdlInput {
 public:
  void handle(const SDL_Event& event, input::Mapper& mapper);

 private:
  void handle_pad_axis(const SDL_ControllerAxisEvent& event, input::Mapper& mapper);

  Vec2 left_stick_{0.0f};
  Vec2 right_stick_{0.0f};
};

}  // namespace gambol::player
