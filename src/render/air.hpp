#pragma once

#include "lamps.hpp"
#include "shadows.hpp"

namespace gambol::render {

/// The light that a room's sun and sky shed.
struct Daylight {
  explicit Daylight(const world::RoomDef& room);

  Vec3 sun, from_above, from_below;
};

/// The sky, the fog, and the beams of spots.
class Air {
 public:
  explicit Air(Shaders& shaders);

  /// Binds the `Scene` block, which every shader reads.
  void upload(const Frame& frame, const Lens& lens, const SunCascades& sun) const;
  /// Wherever nothing has been drawn.
  void draw_sky(const world::SkyDef& sky, Features picture);
  /// Needs the picture's depth in unit::Depth.
  void draw_beams(const LampList& lamps, const Lens& lens, Features picture);

 private:
  Shaders& shaders_;
  gl::Buffer scene_;
  gl::Texture noise_;
};

}  // namespace gambol::render
