#include "gambol/physics/capsule.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "closest_points.hpp"

namespace gambol::physics {
namespace {

constexpr float slack_m = 1e-3f;           // Overlap that is left alone, so that resting against a wall is still.
constexpr float step_allowance_m = 0.01f;  // Lets a step of exactly the limit be climbed.
constexpr int max_pushes = 12;
constexpr int max_strides = 64;

struct Overlap {
  Contact contact;
  float depth_m = 0.0f;
};

struct Footing {
  float height = 0.0f;
  const Triangle* triangle = nullptr;

  bool is_below(float other) const { return triangle == nullptr || height < other; }
};

/// The tangent of a surface's slope.
float gradient(const Vec3& normal) { return glm::length(horizontal(normal)) / normal.y; }

class CapsuleMover {
 public:
  CapsuleMover(const CapsuleSettings& settings, const Surfaces& surfaces, const CapsuleMove& from)
      : settings_(settings),
        surfaces_(surfaces),
        min_normal_y_(exact::cos(to_radians(settings.slope_limit_deg)) - 1e-4f),
        foot_radius_m_(settings.radius_m / 2),
        move_{from.position, from.velocity_mps, from.ground} {}

  /// Goes in strides shorter than the foot. Then nothing is tunnelled, and the foot finds each step before its riser.
  CapsuleMove run(float dt_s) {
    const float longest_stride_m = foot_radius_m_ * 0.9f;
    const float needed = std::ceil(glm::length(move_.velocity_mps) * dt_s / longest_stride_m);
    const int strides = static_cast<int>(std::clamp<float>(needed, 1, max_strides));
    for (int i = 0; i < strides; ++i) {
      stride(clamp_length(move_.velocity_mps * (dt_s / static_cast<float>(strides)), longest_stride_m));
    }
    return move_;
  }

 private:
  void stride(const Vec3& offset) {
    const CapsuleMove before = move_;
    move_.position += offset;
    const bool is_clear = push_out();
    const Vec3 pushed_to = move_.position;
    stand(before);
    const bool stays_clear = is_clear && length_squared(move_.position - pushed_to) < slack_m * slack_m;
    if (const float depth_m = stays_clear ? 0.0f : deepest_overlap().depth_m; depth_m > 10 * slack_m) {
      // No room: a gap too narrow, or a step under too low a ceiling. Going back helps unless that is worse still.
      const CapsuleMove attempt = std::exchange(move_, before);
      if (deepest_overlap().depth_m >= depth_m) {
        move_ = attempt;
      } else {
        move_.velocity_mps = {0.0f, std::min(attempt.velocity_mps.y, 0.0f), 0.0f};
        move_.pushed = attempt.pushed;
      }
    }
    // Wedged between slopes that are too steep to stand on. It must be able to jump out.
    const bool held_up = offset.y < -slack_m && move_.position.y - before.position.y > offset.y * 0.05f;
    if (!move_.ground && held_up && length_squared(horizontal(move_.position - before.position)) < slack_m * slack_m) {
      land({});
    }
  }

  Overlap deepest_overlap() const {
    const Vec3 lower = move_.position + y_axis * settings_.lower_center_m();
    const Vec3 upper = move_.position + y_axis * settings_.upper_center_m();
    const Bounds around{lower - settings_.radius_m, upper + settings_.radius_m};
    Overlap deepest;
    const auto consider = [&](const ClosestPair& pair, float reach_m, const Vec3& fallback, const SurfaceOwner& owner) {
      const float depth_m = reach_m - std::sqrt(pair.distance_squared());
      if (depth_m <= deepest.depth_m) return;
      deepest = {{pair.on_other, direction_or(pair.on_segment - pair.on_other, fallback), owner}, depth_m};
    };
    for (const Triangle& triangle : surfaces_.triangles) {
      const float lower_height = glm::dot(lower - triangle.corners[0], triangle.normal);
      const float upper_height = glm::dot(upper - triangle.corners[0], triangle.normal);
      if (lower_height > settings_.radius_m || upper_height < -settings_.radius_m ||
          !triangle.bounds().overlaps(around))
        continue;
      const Vec3 side = lower_height + upper_height < 0.0f ? -triangle.normal : triangle.normal;
      consider(closest_between(lower, upper, triangle), settings_.radius_m, side, triangle.owner);
    }
    // A round thing is no step, so it meets the legs as well.
    const Vec3 shins = move_.position + y_axis * settings_.radius_m;
    for (const Rod& rod : surfaces_.rods) {
      consider(closest_between(shins, upper, rod.from, rod.to), settings_.radius_m + rod.radius_m, x_axis, rod.owner);
    }
    return deepest;
  }

  /// Deepest first: once a wall's face has pushed, the edges between its pieces no longer touch.
  /// Returns whether it got clear.
  bool push_out() {
    for (int i = 0; i < max_pushes; ++i) {
      const auto [contact, depth_m] = deepest_overlap();
      if (depth_m <= slack_m) return true;
      if (!move_.pushed && contact.owner.motion == Motion::Free) move_.pushed = contact;
      slide(contact.normal, depth_m);
    }
    return false;
  }

  void slide(Vec3 normal, float depth_m) {
    // Walking or jumping into a steep slope must not carry the character up it, so then it counts as a wall.
    const float sideways = glm::length(horizontal(normal));
    const bool as_wall = sideways > 0.3f && (move_.ground || (normal.y > 0.0f && move_.velocity_mps.y > 0.0f));
    if (as_wall) {
      normal = horizontal(normal) / sideways;
      depth_m /= sideways;
    }
    move_.position += normal * depth_m;
    const float falling_mps = std::min(move_.velocity_mps.y, 0.0f);
    const bool was_falling = move_.velocity_mps.y <= 0.0f;
    if (!as_wall && normal.y > 0.0f && sideways > 0.3f) {
      // Only the fall may be turned along a steep slope, or steering into it would hold the character up.
      const Vec3 away = horizontal(normal) / sideways;
      move_.velocity_mps -= away * std::min(glm::dot(move_.velocity_mps, away), 0.0f);
    }
    move_.velocity_mps -= normal * std::min(glm::dot(move_.velocity_mps, normal), 0.0f);
    if (was_falling && normal.y > 0.0f) move_.velocity_mps.y = std::clamp(move_.velocity_mps.y, falling_mps, 0.0f);
  }

  /// The highest walkable surface under the foot, between two heights.
  Footing find_footing(float lowest, float highest) const {
    Footing beneath;
    for (const Triangle& triangle : surfaces_.triangles) {
      if (triangle.normal.y < min_normal_y_ || !is_over(move_.position, triangle)) continue;
      const float height = plane_height(triangle, move_.position);
      if (height >= lowest && height <= highest && beneath.is_below(height)) beneath = {height, &triangle};
    }
    Footing beside;
    float beside_distance_m = 0.0f;
    for (const Triangle& triangle : surfaces_.triangles) {
      if (triangle.normal.y < min_normal_y_ || !beneath.is_below(triangle.bounds().max.y - slack_m) ||
          is_over(move_.position, triangle))
        continue;
      const Vec3 nearest = closest_from_above(move_.position, triangle);
      const float distance_m = glm::length(horizontal(nearest - move_.position));
      // A slope just ahead is carried on down to the soles, so that it does not lift them early.
      const float height = std::min(nearest.y, plane_height(triangle, move_.position));
      if (distance_m > foot_radius_m_ || height < lowest || height > highest || !beside.is_below(height)) continue;
      beside = {height, &triangle};
      beside_distance_m = distance_m;
    }
    if (beneath.triangle == nullptr) return beside;
    // What the slope underfoot is about to reach anyway is not a step.
    const float slope_reaches = beneath.height + beside_distance_m * gradient(beneath.triangle->normal) + slack_m;
    return beside.triangle != nullptr && beside.height > slope_reaches ? beside : beneath;
  }

  /// A surface too steep to stand on that the soles have got under, if there is one.
  const Triangle* steep_overhead(float soles) const {
    for (const Triangle& triangle : surfaces_.triangles) {
      if (triangle.normal.y >= min_normal_y_ || triangle.normal.y < 0.2f) continue;
      const float height = plane_height(triangle, move_.position);
      if (height > soles + slack_m && height < soles + settings_.lower_center_m() && is_over(move_.position, triangle))
        return &triangle;
    }
    return nullptr;
  }

  void stand(const CapsuleMove& before) {
    const float step_m = settings_.step_height_m + step_allowance_m;
    const float soles = move_.position.y;
    const auto search = [&] { return find_footing(before.ground ? soles - step_m : soles, soles + step_m); };
    Footing footing = search();
    const float resting = footing.triangle != nullptr ? std::max(footing.height, soles) : soles;
    if (const Triangle* steep = steep_overhead(resting)) {
      slide(steep->normal, (plane_height(*steep, move_.position) - resting) * steep->normal.y);
      footing = search();
    }
    if (footing.triangle == nullptr) return move_.ground.reset();

    const Vec3& normal = footing.triangle->normal;
    const float slope = std::max(gradient(normal), before.ground ? gradient(before.ground->normal) : 0.0f);
    const float rise_m = footing.height - move_.position.y;
    const float smooth_m =
        slope * glm::length(horizontal(move_.position - before.position)) + std::abs(soles - before.position.y);
    if (std::abs(rise_m) > smooth_m + 10 * slack_m) move_.stepped_m += rise_m;
    move_.position.y = footing.height;
    if (move_.velocity_mps.y <= 0.0f) land({normal, footing.triangle->owner});  // A jump up a slope stays a jump.
  }

  void land(const Ground& ground) {
    move_.ground = ground;
    move_.velocity_mps.y = 0.0f;
  }

  const CapsuleSettings& settings_;
  const Surfaces& surfaces_;
  float min_normal_y_;
  float foot_radius_m_;
  CapsuleMove move_;
};

}  // namespace

Bounds capsule_reach(const CapsuleSettings& settings, const CapsuleMove& from, float dt_s) {
  const float travel_m = glm::length(from.velocity_mps) * dt_s;
  const float across_m = 1.5f * settings.radius_m + travel_m;
  const float vertical_m = settings.step_height_m + 2 * step_allowance_m + 2 * travel_m;
  return {from.position - Vec3{across_m, vertical_m, across_m},
          from.position + Vec3{across_m, settings.upper_center_m() + settings.radius_m + vertical_m, across_m}};
}

CapsuleMove move_capsule(const CapsuleSettings& settings, const Surfaces& surfaces, const CapsuleMove& from,
                         float dt_s) {
  return CapsuleMover{settings, surfaces, from}.run(dt_s);
}

}  // namespace gambol::physics
