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
  int samples = 4;           ///< For each pixel, to smooth edges.
  int shadow_pixels = 4096;  ///< Along a side of the sun's shadow map. Zero for no shadows.

  static RenderSettings for_quality(Quality quality);
  static RenderSettings for_this_machine() { return for_quality(default_quality()); }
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

 private:
  class Passes;
  std::unique_ptr<Passes> passes_;
};

}  // namespace gambol::render
