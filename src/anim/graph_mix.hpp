#pragma once

#include <algorithm>
#include <array>

#include "gambol/anim/graph.hpp"
#include "gambol/anim/pose_jobs.hpp"

namespace gambol::anim {

/// How a motion plays at some input.
struct MotionMix {
  std::array<float, max_blend_inputs> weights{};  ///< For each point. They add up to one, if there are any.
  float cycles_per_s = 0.0f;                      ///< Of the main clock, and of the idle one.
  float idle_cycles_per_s = 0.0f;
  float clip_weight = 0.0f;  ///< Of the points that have a clip.
};

MotionMix mix_motion(const Motion& motion, const Vec2& input);

/// How far through its clip a point is, from 0 to 1.
float clip_share(const Motion& motion, const Motion::Point& point, const Playhead& head);

template <class Names>
std::optional<std::size_t> index_of_name(const Names& names, std::string_view name) {
  const auto match = std::ranges::find(names, name);
  return match == names.end() ? std::nullopt : std::optional{static_cast<std::size_t>(match - names.begin())};
}

}  // namespace gambol::anim
