#pragma once

#include <cstdint>
#include <map>

#include "gl.hpp"

namespace gambol::render {

enum class Shader : std::uint8_t { Mesh, Sky, Sprite, Beam, Occlusion, Shade, Bloom, Finish, Tint };

/// Each is a macro in the shaders, 0 or 1. A software renderer runs both sides of every `if`, so whatever a picture
/// does not need has to be compiled out.
using Features = std::uint32_t;
namespace feature {
enum : Features {
  // Of a surface. The maps are in the order of Material::Map.
  ColorMap = 1U << 0U,
  MetalRoughMap = 1U << 1U,
  EmissionMap = 1U << 2U,
  NormalMap = 1U << 3U,
  OcclusionMap = 1U << 4U,
  SecondUv = 1U << 5U,
  Projected = 1U << 6U,
  Skinned = 1U << 7U,
  Morphed = 1U << 8U,
  Cutout = 1U << 9U,
  Foliage = 1U << 10U,
  Grid = 1U << 11U,
  Faceted = 1U << 12U,
  Lit = 1U << 13U,
  Shiny = 1U << 14U,
  VertexLit = 1U << 15U,
  Cutaway = 1U << 16U,
  DepthOnly = 1U << 17U,
  // Of a picture.
  Hdr = 1U << 18U,
  ToneMapped = 1U << 19U,
  Multisampled = 1U << 20U,
  Fine = 1U << 21U,
  SunShadows = 1U << 22U,
  SpotShadows = 1U << 23U,
  Lamps = 1U << 24U,
  Clouds = 1U << 25U,
  Stars = 1U << 26U,
};

constexpr Features when(bool wanted, Features features) { return wanted ? features : 0; }
}  // namespace feature

/// Texture units. A material's maps take the first five.
namespace unit {
enum : int { Sheet = 0, Records = 5, Morphs, SunShadows, SpotShadows, Cells, LampTexels, Depth, Noise, Source, Bloom };
}

namespace block {
enum : GLuint { Scene, Lamps };
}

/// Compiles each shader when a set of its features is first asked for.
class Shaders {
 public:
  /// Features that the shader does not know are ignored.
  const gl::Program& use(Shader shader, Features features);
  /// With the program in use, and no vertices but those that it makes up.
  void draw_vertices(int count) const;
  void cover_screen() const { draw_vertices(3); }

 private:
  std::map<std::pair<Shader, Features>, gl::Program> programs_;
  gl::VertexArray no_vertices_;
};

}  // namespace gambol::render
