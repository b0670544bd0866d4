#pragma once

#include <map>

#include "gambol/render/renderer.hpp"
#include "lens.hpp"
#include "surface.hpp"

namespace gambol::render {

/// A light's view of what may cast its shadows.
struct ShadowView {
  Mat4 to_clip{1.0f};
  float least_radius_m = 0.0f;  ///< Anything smaller would not show in its map.
  Entity ignore;                ///< A lamp is not in the way of its own light.
  std::optional<Vec3> rays;     ///< The way that its light goes, if that is the same everywhere.
};

/// The meshes that a frame's camera and lights can see, sorted into as few draws as will do.
class DrawList {
 public:
  /// One copy of a mesh, as the vertex shader takes it.
  struct Instance {
    std::array<Vec4, 3> rows{};  ///< Of its matrix.
    Vec4 color{1.0f};
    float first_joint = 0.0f;  ///< These two are places in `records`.
    float first_morph = 0.0f;
    float morph_count = 0.0f;
    float glow = 0.0f;
  };

  struct Batch {
    const Surface* surface;
    bool mirrored;
    int first;  ///< In `instances`.
    int count;
    float distance_m;
    Features lamps;  ///< Which of feature::Lamps and feature::SpotShadows may reach it.
  };

  /// Replaces what it holds, and keeps its memory. `lamps` has the middle and radius of what each that has no shadows
  /// lights.
  void fill(const Frame& frame, const Lens& lens, std::span<const ShadowView> lights, std::span<const Vec4> lamps,
            const RenderSettings& settings, GpuAssets& assets);

  std::vector<Instance> instances;
  std::vector<Vec4> records;                ///< Three rows for each joint, and a target and its weight for each morph.
  std::vector<Batch> solid;                 ///< Roughly from near to far, so that less is shaded and then hidden.
  std::vector<Batch> see_through;           ///< From far to near, one copy each.
  std::vector<std::vector<Batch>> casters;  ///< For each light.

 private:
  class Builder;

  using Surfaces = std::map<Surface, std::size_t>;  // Each has a number, in the order that they were met.

  Surfaces surfaces_;
};

}  // namespace gambol::render
