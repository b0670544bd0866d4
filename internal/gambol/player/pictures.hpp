#pragma once

#include "gambol/render/renderer.hpp"

namespace gambol::player {

/// A world as its player would see it, HUD and all: in the game's own language, with its own keys, whatever the user's
/// settings are.
render::Image screenshot(render::Renderer& renderer, const world::World& world, int width, int height,
                         const render::RenderSettings& settings = {});

/// What stands behind a game's title, so long after it appeared. `world` is the game as it begins, and `aspect` the
/// picture's width over its height.
render::Frame title_frame(const world::World& world, double age_s, float aspect);

}  // namespace gambol::player
