#include "graph_mix.hpp"

namespace gambol::anim {
namespace {

/// A gait is played faster up to this before the next one blends in, and the next is played no slower than the other.
constexpr float fastest_gait_rate = 1.35f;
constexpr float slowest_gait_rate = 0.8f;
/// Past this, legs are a blur, and a little sliding looks better.
constexpr float max_gait_rate = 2.2f;
/// A clip that is a single pose has no length to divide by.
constexpr float shortest_cycle_s = 0.01f;

/// Gradient bands (Johansen, 2009): a point's weight falls to zero on the way to each of the others. It needs no
/// triangles, and with the points in a line it is plain interpolation between neighbours.
void weigh_space(std::span<const Motion::Point> points, const Vec2& input, MotionMix& mix) {
  float total = 0.0f;
  for (std::size_t i = 0; i < points.size(); ++i) {
    float weight = 1.0f;
    for (const Motion::Point& other : points) {
      if (&other == &points[i]) continue;
      const Vec2 span = other.at - points[i].at;
      weight = std::min(weight, 1.0f - glm::dot(input - points[i].at, span) / glm::dot(span, span));
    }
    total += mix.weights[i] = std::max(weight, 0.0f);
  }
  if (total == 0.0f) total = mix.weights[0] = 1.0f;  // Only rounding does this, with an input that is very far out.
  for (float& weight : std::span{mix.weights}.first(points.size())) weight /= total;
}

/// Blends the two gaits nearest a speed, and sets the rate at which the feet keep pace with the ground.
/// Returns their share, against standing.
float weigh_gaits(std::span<const Motion::Point> gaits, float speed_mps, MotionMix& mix) {
  std::size_t lower = 0;
  while (lower + 2 < gaits.size() && speed_mps >= gaits[lower + 1].at.x) ++lower;
  const std::size_t upper = std::min(lower + 1, gaits.size() - 1);
  const float slow_mps = gaits[lower].at.x;
  const float fast_mps = gaits[upper].at.x;
  const float from_mps = std::min(slow_mps * fastest_gait_rate, glm::mix(slow_mps, fast_mps, 0.4f));
  const float to_mps = std::max(fast_mps * slowest_gait_rate, glm::mix(slow_mps, fast_mps, 0.6f));
  const float faster = to_mps > from_mps ? glm::smoothstep(from_mps, to_mps, speed_mps) : 0.0f;
  // Blending with idle shortens the stride, which suits a creep better than slow motion does.
  const float moving = std::min(speed_mps / (std::min(gaits[0].at.x, 1.5f) * 0.7f), 1.0f);
  mix.weights[lower] += moving * (1.0f - faster);
  mix.weights[upper] += moving * faster;

  const float cycle_m =
      glm::mix(slow_mps * gaits[lower].duration_s, fast_mps * gaits[upper].duration_s, faster) * moving;
  const float cycle_s = glm::mix(gaits[lower].duration_s, gaits[upper].duration_s, faster);
  mix.cycles_per_s = cycle_m > 0.0f ? std::min(speed_mps / cycle_m, max_gait_rate / cycle_s) : 0.0f;
  return moving;
}

/// Clips on one clock take as long as their weighted mean.
float clock_rate(const Motion& motion, const MotionMix& mix, Motion::Clock clock) {
  float weight = 0.0f;
  float cycle_s = 0.0f;
  for (std::size_t i = 0; i < motion.points.size(); ++i) {
    if (motion.points[i].clock != clock) continue;
    weight += mix.weights[i];
    cycle_s += mix.weights[i] * std::max(motion.points[i].duration_s, shortest_cycle_s);
  }
  return cycle_s > 0.0f ? motion.rate * weight / cycle_s : 0.0f;
}

}  // namespace

MotionMix mix_motion(const Motion& motion, const Vec2& input) {
  MotionMix mix;
  const std::span points{motion.points};
  if (points.empty()) return mix;
  if (motion.kind == Motion::Kind::Space) {
    weigh_space(points, input, mix);
    mix.cycles_per_s = clock_rate(motion, mix, Motion::Clock::Main);
  } else {
    const auto gaits = static_cast<std::size_t>(std::ranges::count(points, Motion::Clock::Main, &Motion::Point::clock));
    const float moving = gaits > 0 ? weigh_gaits(points.first(gaits), glm::abs(input.x), mix) : 0.0f;
    for (std::size_t i = gaits; i < points.size(); ++i)
      mix.weights[i] = (1.0f - moving) / static_cast<float>(points.size() - gaits);
  }
  mix.idle_cycles_per_s = clock_rate(motion, mix, Motion::Clock::Idle);

  float lacking = 0.0f;
  for (std::size_t i = 0; i < points.size(); ++i) (points[i].clip ? mix.clip_weight : lacking) += mix.weights[i];
  mix.clip_weight /= mix.clip_weight + lacking;  // Exactly one, when nothing is lacking.
  return mix;
}

float clip_share(const Motion& motion, const Motion::Point& point, const Playhead& head) {
  if (point.clock == Motion::Clock::Stopped) return point.phase;
  if (point.clock == Motion::Clock::Idle) return glm::fract(head.idle_phase);
  return motion.loop ? glm::fract(head.phase + point.phase) : head.phase;
}

}  // namespace gambol::anim
