#pragma once

#include "air.hpp"
#include "gambol/effects/drawing.hpp"

namespace gambol::render {

/// Draws the sprites, particles and trails of a frame's effects, from far to near.
class SpritePass {
 public:
  SpritePass(Shaders& shaders, GpuAssets& assets);

  /// Returns how many are in view.
  int prepare(const Frame& frame, const Lens& lens, const LampList& lamps);
  /// Those that are left and further away than this, so that see-through meshes can take their turns between.
  /// With feature::Fine it needs the picture's depth in unit::Depth.
  void draw_beyond(float distance_m, const Lens& lens, Features picture);

 private:
  struct Corner {
    Vec3 position;
    Vec2 uv;
    Vec4 color;
    float cover;       ///< How much it hides what is behind it.
    float softness_m;  ///< It fades out this close to a surface.
  };
  struct Quad {
    std::array<Corner, 4> corners;  ///< As for a strip.
    GLuint texture;
    float distance_m;
  };
  class Builder;

  Shaders& shaders_;
  GpuAssets& assets_;
  std::vector<Quad> quads_;
  std::size_t drawn_ = 0;
  gl::Texture white_;  // For a look with no sheet.
  gl::VertexArray layout_;
  gl::Buffer corners_;
};

}  // namespace gambol::render
