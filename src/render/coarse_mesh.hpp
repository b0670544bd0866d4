#pragma once

#include <array>

#include "gambol/world/model_asset.hpp"

namespace gambol::render {

/// How far each grade of coarse mesh may stray from the true one, as a share of its longest side.
inline constexpr std::array coarse_errors{0.008f, 0.016f, 0.032f};

/// A stand-in with far fewer triangles, for a figure that is small on the screen. Its surface strays by about `error`,
/// as a share of its longest side. Each triangle is of one colour, and it has no morph targets.
world::Primitive coarsened(const world::Primitive& primitive, float error);

}  // namespace gambol::render
