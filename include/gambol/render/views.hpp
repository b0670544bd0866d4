#pragma once

#include <optional>

#include "gambol/render/frame.hpp"

namespace gambol::render {

/// Where a point of the world falls in a picture of some size, in pixels from its top left corner. That may be outside
/// the picture. Nothing if the point is behind the eye.
std::optional<Vec2> project(const camera::View& view, const Vec2& size_px, const Vec3& point);

/// For a square picture: a humanoid's head and shoulders, or the whole of anything else, from the front and a little to
/// one side.
camera::View portrait_view(const Frame::Model& model);

}  // namespace gambol::render
