#pragma once

#include "gambol/render/frame.hpp"
#include "gpu_assets.hpp"
#include "shaders.hpp"

namespace gambol::render {

/// A mesh and all that is needed to shade it. Copies whose surfaces are equal can share a draw.
struct Surface {
  enum class Pass : std::uint8_t {
    Solid,
    Cutout,
    Blended,
    Faded,  ///< Solid, but on a model that is see-through. Only its nearest face shows.
  };

  /// `model` gives the material component and the opacity. Without `fine`, normal maps are left out, and
  /// matte surfaces are lit at their vertices.
  static Surface of(const Frame::Model& model, const world::Primitive& primitive, bool skinned, bool fine,
                    GpuAssets& assets);

  bool is_see_through() const { return pass == Pass::Blended || pass == Pass::Faded; }
  auto operator<=>(const Surface&) const = default;

  Pass pass = Pass::Solid;
  Features features = 0;
  std::array<Binding, world::Material::MapCount> maps;
  const GpuMesh* mesh = nullptr;
  bool two_sided = false;
  bool casts_shadow = true;
  /// The shaders' `material`:
  /// - the colour, with alpha;
  /// - the emission, and the cutoff;
  /// - metallic, roughness, the normal map's scale and the occlusion map's strength;
  /// - projected repeats in a metre, a bit for each map that uses the second coordinates, and 1 to ignore alpha.
  std::array<float, 16> numbers{};
};

}  // namespace gambol::render
