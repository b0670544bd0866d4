#pragma once

#include <map>

#include "gambol/render/renderer.hpp"
#include "gambol/ui/kit.hpp"

namespace gambol::ui {

/// Draws a world's HUD.
class HudView {
 public:
  /// The renderer takes the portraits, and must outlive it. It serves one game.
  explicit HudView(render::Renderer& renderer) : renderer_(renderer) {}

  /// On the kit's canvas, which has been begun. `frame` is the moment of `world` that is on the screen, so that what
  /// floats in the world keeps to it. This may use the renderer, so call it before the frame is drawn.
  void draw(Kit& kit, const world::World& world, const render::Frame& frame);

 private:
  Picture portrait(const world::World& world, Entity entity, int side_px);

  render::Renderer& renderer_;
  std::map<std::tuple<const world::ModelDef*, std::array<int, 3>, int>, Picture> portraits_;  // By colour and size too.
};

}  // namespace gambol::ui
