#pragma once

#include "draw_list.hpp"

namespace gambol::render {

/// The point and spot lights that reach into one picture. The view is cut into cells, and a pixel pays only for the
/// lamps of its own.
struct LampList {
  static constexpr int most = 255;
  static constexpr int most_shadowed = 4;
  static constexpr glm::ivec3 cell_counts{32, 18, 16};

  /// As in shaders/lamps.glsl.
  struct Lamp {
    Vec3 position{0.0f};
    float per_range = 1.0f;
    Vec3 color{0.0f};
    float cone_scale = 0.0f;
    Vec3 direction = z_axis;
    float cone_offset = 1.0f;
  };
  struct Beam {
    int lamp;
    float cone_cosine;
    float strength;
  };

  LampList(const Frame& frame, const Lens& lens, const RenderSettings& settings);

  /// What they shed on a speck in the air. It ignores shadows.
  Vec3 light_at(const Vec3& position) const;
  Features features() const;

  std::vector<Lamp> lamps;
  std::vector<Vec4> spheres;             ///< The middle and radius of what each that has no shadows lights.
  std::vector<ShadowView> shadow_views;  ///< Of the first lamps.
  std::vector<Beam> beams;
  std::vector<std::int32_t> cells;  ///< As in shaders/lighting.glsl. Empty if no lamp is in any.
};

class LampBuffers {
 public:
  /// Binds them for the shaders.
  void upload(const LampList& list) const;

 private:
  gl::Buffer block_;
  gl::BufferTexture cells_, texels_;
};

}  // namespace gambol::render
