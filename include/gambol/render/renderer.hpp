#pragma once

#include <memory>

#include "gambol/render/frame.hpp"
#include "gambol/render/image.hpp"

namespace gambol::render {

struct RenderSettings {
  int samples = 4;           ///< For each pixel, to smooth edges.
  int shadow_pixels = 4096;  ///< Along a side of the sun's shadow map. Zero for no shadows.

  /// What the current OpenGL context can draw at a playable rate.
  static RenderSettings for_this_machine();
};

/// Draws frames with OpenGL 3.3. A context must be current for as long as it lives.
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

 private:
  class Passes;
  std::unique_ptr<Passes> passes_;
};

}  // namespace gambol::render
