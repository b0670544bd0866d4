#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gambol/hud/hud.hpp"

namespace gambol::hud {

/// An element with its values of the moment. It is plain data, for our UI or any other.
struct Widget {
  const ElementDef* def = nullptr;
  Phrase text;
  float value = 0.0f;
  std::optional<float> max, left_s, duration_s;
  std::string icon;
  std::optional<Color> color;
  Entity entity;
  Entity over;
  std::vector<Notice> notices;  ///< Those in this room, for a kind that shows them.
  std::vector<Widget> parts;
};

/// All that is on the HUD now, in the order of the elements. What has nothing to show is left out.
std::vector<Widget> read_hud(const world::World& world);

}  // namespace gambol::hud
