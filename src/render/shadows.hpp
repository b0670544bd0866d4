#pragma once

#include "mesh_pass.hpp"

namespace gambol::render {

/// The sun's shadow maps: discs ahead of the camera, each wider and coarser than the last.
struct SunCascades {
  static constexpr int most = 3;

  SunCascades(const Frame& frame, const Lens& lens, const RenderSettings& settings);

  std::vector<ShadowView> views;  ///< Empty if the sun casts no shadows.
  Mat4 to_sun{1.0f};              ///< These two are as in shaders/common.glsl.
  std::array<Vec4, most> cascades{};
};

/// Depth maps of one size, in the layers of one texture.
class ShadowMaps {
 public:
  ShadowMaps(int unit, GLint format) : unit_(unit), format_(format) {}

  /// `casters` has a list for each view. Leaves the texture bound to its unit.
  void draw(int pixels, std::span<const ShadowView> views, std::span<const std::vector<DrawList::Batch>> casters,
            MeshPass& meshes);

 private:
  int unit_;
  GLint format_;
  int pixels_ = 0;
  int layers_ = 0;
  gl::Texture texture_;
  gl::Framebuffer framebuffer_;
};

}  // namespace gambol::render
