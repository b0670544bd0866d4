#pragma once

#include <memory>

#include "gambol/render/frame.hpp"
#include "gambol/render/image.hpp"

namespace gambol::render {

enum class Quality : std::uint8_t { Low, Medium, High };

inline std::span<const std::string_view> enum_names(Quality /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"low", "medium", "high"});
  return names;
}

/// High, or low if the current OpenGL context draws in software.
Quality default_quality();

/// The defaults are those of high quality.
struct RenderSettings {
  int samples = 4;               ///< For each pixel, to smooth edges.
  int sun_shadow_maps = 3;       ///< Up to three. More reach further, and are sharper close by.
  int spot_shadow_maps = 4;      ///< Up to four. The nearest spots get them.
  int shadow_px = 2048;          ///< Along a side of each of the sun's maps. A spot's has half as many.
  int lights = 255;              ///< Up to 255. The nearest of those that reach into view are drawn.
  float scatter_reach = 220.0f;  ///< How far away a scattered copy still shows, as a multiple of its size.
  /// In a crowd, a figure gives way to a coarser one that strays from it by no more than this. Zero keeps all whole.
  float crowd_error_px = 0.0f;
  /// Light worked out for each pixel, normal maps, smooth filtering, soft shadows, more than one shadow map of a kind,
  /// shadows in beams, and particles that fade where they meet a surface.
  bool fine = true;
  bool ambient_occlusion = true;
  bool bloom = true;
  bool tone_mapping = true;

  static RenderSettings for_quality(Quality quality);
  static RenderSettings for_this_machine() { return for_quality(default_quality()); }
};

/// What went into a picture. Shadow maps are not counted.
struct Statistics {
  int draws = 0;  ///< Of meshes.
  int copies = 0;
  std::int64_t triangles = 0;
  int sprites = 0;
  int lights = 0;
  int meshes = 0;  ///< These two are all that the GPU holds.
  int textures = 0;
};

/// Draws frames with OpenGL 3.3. A context must be current for as long as it lives.
/// Each call sets all the state that it needs, and leaves its target bound with the viewport covering it and depth
/// testing, culling and blending off, so that a HUD can be drawn on top.
class Renderer {
 public:
  Renderer();
  ~Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  /// Into the context's window.
  void draw(const Frame& frame, int width, int height, const RenderSettings& settings);
  /// Into an image, which needs no window to be shown.
  Image photograph(const Frame& frame, int width, int height, const RenderSettings& settings = {});
  /// One model alone, under a light of its own, on a clear background. Alpha is not premultiplied.
  Image portrait(const Frame::Model& model, const camera::View& view, int width, int height);

  /// Of the last picture.
  const Statistics& statistics() const;

 private:
  class Passes;
  std::unique_ptr<Passes> passes_;
};

}  // namespace gambol::render
