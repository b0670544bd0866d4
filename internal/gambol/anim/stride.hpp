#pragma once

#include <optional>

#include "gambol/anim/clip.hpp"
#include "gambol/anim/humanoid.hpp"

namespace gambol::anim {

/// How a looping walk or run covers the ground.
struct Stride {
  float speed_mps = 0.0f;  ///< At which its planted feet do not slide.
  float phase = 0.0f;      ///< The share of the loop at which the left foot is furthest ahead.
};

/// Watches the feet of a creature with any number of legs. `to_upright` takes model space to metres, with +Y up and
/// +Z ahead. Nothing if they do not walk.
std::optional<Stride> measure_stride(const Skeleton& skeleton, const Figure& figure, const Clip& clip,
                                     const Mat4& to_upright);

/// As Stride::phase, for steps in any direction: the share of the loop at which the left foot reaches furthest the way
/// that it is going. Nothing if the clip takes no steps.
std::optional<float> find_footfall(const Skeleton& skeleton, const Figure& figure, const Clip& clip,
                                   const Mat4& to_upright);

}  // namespace gambol::anim
