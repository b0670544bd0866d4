#pragma once

#include <set>

#include "gambol/world/probe.hpp"

/// What the debugger does in the game's own picture.
namespace gambol::debugger {

/// Turns and moves a camera for one frame, by the mouse and keys as Dear ImGui has them.
void fly(camera::View& view);
/// A view of the whole of an entity, from the way that `from` faces.
camera::View view_of(const world::World& world, Entity entity, const camera::View& from);
/// What is under a point of the window. Null if there is only sky.
Entity pick(const world::World& world, const camera::View& view, const Vec2& point);

/// Of all the overlays that a game has, in order and once each.
std::set<std::string_view> overlay_names(const world::GameDef& game);
/// Draws those that are named, and a box round `selected`, behind the panels.
void draw_overlays(const world::World& world, const camera::View& view, const std::set<std::string, std::less<>>& names,
                   Entity selected);

}  // namespace gambol::debugger
