#include "gambol/camera/two_shot.hpp"

#include <array>

#include "shared.hpp"

namespace gambol::camera {
namespace {

constexpr int angles_tried = 24;
constexpr float widest_fov_rad = to_radians(150.0f);
constexpr float sight_radius_m = 0.05f;
/// Closer together than this, the line between the two swings too wildly to go by.
constexpr float least_gap_m = 0.7f;
/// Slow enough that when one walks past the other they change sides of the picture, and the room does not spin.
constexpr float squaring_rad_per_s = to_radians(15.0f);

// It cuts where easing would whip the room round, or leave the picture bulging.
constexpr float widest_swing_rad = to_radians(75.0f);
constexpr float cut_fov_rad = to_radians(100.0f);
constexpr float cut_gain_rad = to_radians(20.0f);

// What it holds against an angle. The unit is a radian of turning away from where it meant to be.
constexpr float cost_of_hidden_subject = 6.0f;
constexpr float cost_per_slant_rad = 2.0f;
constexpr float cost_per_wider_rad = 3.0f;
constexpr float cost_worth_a_search = 0.1f;

/// The two subjects and their surroundings, for one tick.
class Pair {
 public:
  Pair(const TwoShotSettings& settings, const Subject& first, const Subject& second, const Obstacles& obstacles)
      : settings_(settings),
        obstacles_(obstacles),
        soles_{first.position, second.position},
        middles_{middle_of(first, settings.height_m), middle_of(second, settings.height_m)} {
    // Sweeps start between the two, unless something stands there.
    const Vec3 between = (middles_[0] + middles_[1]) / 2.0f;
    const bool open = obstacles.free_share(middles_[0], between, settings.radius_m * elbow_room) == 1.0f;
    anchor_ = open ? between : middles_[0];
  }

  Vec3 center() const { return (soles_[0] + soles_[1] + y_axis * (settings_.lowest_m + settings_.height_m)) / 2.0f; }

  /// The nearest yaw that is square enough to their line.
  float squared(float yaw_rad) const {
    const Vec3 line = horizontal(soles_[1] - soles_[0]);
    if (glm::length(line) < least_gap_m) return yaw_rad;
    const float from_line_rad = wrap_angle(yaw_rad - yaw_of(line));
    const float slack_rad = to_radians(settings_.slack_deg);
    const float allowed_rad = glm::clamp(glm::abs(from_line_rad), pi / 2 - slack_rad, pi / 2 + slack_rad);
    if (allowed_rad == glm::abs(from_line_rad)) return yaw_rad;
    return wrap_angle(yaw_of(line) + (from_line_rad < 0.0f ? -allowed_rad : allowed_rad));
  }

  /// Far enough back for the usual lens, whatever walls there are.
  View open_view(float yaw_rad) const {
    View view{center(), yaw_rad, to_radians(settings_.pitch_deg), 0.0f, to_radians(settings_.fov_deg)};
    const float slope = exact::tan(view.fov_rad / 2);
    float distance_m = settings_.min_distance_m;
    for (const Vec2& corner : corners(view, settings_.margin_m))
      distance_m = glm::max(distance_m, corner.x / slope - corner.y);
    view.distance_m = distance_m;
    return view;
  }

  float free_share(const View& open) const { return obstacles_.free_share(anchor_, open.eye(), settings_.radius_m); }

  /// `open`, drawn in by walls and turned to the two.
  View drawn_in(View open, float reach) const {
    const Vec3 eye = glm::mix(anchor_, open.eye(), reach);
    // Halfway between them as they look from here, which is not halfway in metres if one is nearer.
    const float first_m = glm::distance(eye, middles_[0]);
    const float share = first_m / glm::max(first_m + glm::distance(eye, middles_[1]), 1e-4f);
    open.look(eye, open.pivot + (soles_[1] - soles_[0]) * (share - 0.5f));
    return open;
  }

  View settled_view(float yaw_rad) const {
    const View open = open_view(yaw_rad);
    return drawn_in(open, free_share(open));
  }

  /// The narrowest lens that holds both, and never narrower than the usual one.
  float fov_needed_rad(const View& view) const {
    float fov_rad = to_radians(settings_.fov_deg);
    for (const Vec2& corner : corners(view, settings_.margin_m / 2))
      fov_rad = glm::max(fov_rad, 2 * exact::atan2(corner.x, corner.y));
    return glm::min(fov_rad, widest_fov_rad);
  }

  /// Tries the angles nearest to `wanted_rad` first, and stops once no further one could be better.
  float best_yaw_rad(float wanted_rad) const {
    if (cost_of_walls(wanted_rad) < cost_worth_a_search) return wanted_rad;
    float best_rad = wanted_rad;
    float least_cost = cost(wanted_rad);
    for (int step = 1; step <= angles_tried / 2; ++step) {
      const float turn_rad = static_cast<float>(step) * 2 * pi / angles_tried;
      if (turn_rad >= least_cost) break;
      for (const float yaw_rad : {wanted_rad + turn_rad, wanted_rad - turn_rad}) {
        const float total = turn_rad + cost(yaw_rad);
        if (total >= least_cost) continue;
        least_cost = total;
        best_rad = wrap_angle(yaw_rad);
      }
    }
    return best_rad;
  }

  float cost(float yaw_rad) const {
    return cost_of_walls(yaw_rad) + cost_per_slant_rad * glm::abs(wrap_angle(squared(yaw_rad) - yaw_rad));
  }

 private:
  float cost_of_walls(float yaw_rad) const {
    const View view = settled_view(yaw_rad);
    float total = cost_per_wider_rad * (fov_needed_rad(view) - view.fov_rad);
    for (const Vec3& middle : middles_) {
      if (obstacles_.free_share(view.eye(), middle, sight_radius_m) < 1.0f) total += cost_of_hidden_subject;
    }
    return total;
  }

  /// For the top and the bottom of each: the half height of the smallest picture that holds it, and its depth.
  std::array<Vec2, 4> corners(const View& view, float margin_m) const {
    const Transform camera{view.eye(), view.rotation()};
    std::array<Vec2, 4> result{};
    for (std::size_t i = 0; i < result.size(); ++i) {
      const Vec3 seen =
          camera.to_local(soles_[i / 2] + y_axis * (i % 2 == 0 ? settings_.lowest_m : settings_.height_m));
      result[i] = {glm::max((glm::abs(seen.x) + margin_m) / settings_.aspect, glm::abs(seen.y) + margin_m / 2), seen.z};
    }
    return result;
  }

  const TwoShotSettings& settings_;
  const Obstacles& obstacles_;
  std::array<Vec3, 2> soles_, middles_;
  Vec3 anchor_{0.0f};
};

void ease_shot(const TwoShotSettings& settings, const Pair& pair, float dt_s, TwoShot& shot) {
  const float turn_rad = wrap_angle(shot.goal_yaw_rad - shot.yaw_rad);
  shot.yaw_rad = wrap_angle(shot.yaw_rad + turn_rad * approach_share(settings.turn_half_life_s, dt_s));

  View open = pair.open_view(shot.yaw_rad);
  approach(shot.center, open.pivot, settings.follow_half_life_s, dt_s);
  approach(shot.distance_m, open.distance_m, settings.follow_half_life_s, dt_s);
  // However fast they go, even by teleport, it lags by only a part of the picture.
  const float most_lag_m = open.distance_m * exact::sin(open.fov_rad / 4);
  shot.center = open.pivot + clamp_length(shot.center - open.pivot, most_lag_m);
  shot.distance_m = glm::max(shot.distance_m, open.distance_m * 0.75f);
  open.pivot = shot.center;
  open.distance_m = shot.distance_m;
  approach_within(shot.reach, pair.free_share(open), settings.follow_half_life_s, dt_s);

  float fov_rad = shot.view.fov_rad;
  shot.view = pair.drawn_in(open, shot.reach);
  const float needed_rad = pair.fov_needed_rad(shot.view);
  approach(fov_rad, needed_rad, settings.follow_half_life_s, dt_s);
  shot.view.fov_rad = glm::max(fov_rad, needed_rad);
}

}  // namespace

void TwoShotSettings::visit_fields(FieldVisitor& visit) {
  visit("height_m", height_m, distance_range);
  visit("lowest_m", lowest_m, height_range);
  visit("margin_m", margin_m, height_range);
  visit("min_distance_m", min_distance_m, distance_range);
  visit("pitch_deg", pitch_deg, {-80.0, 80.0});
  visit("fov_deg", fov_deg, fov_range);
  visit("aspect", aspect, {0.2, 10.0});
  visit("slack_deg", slack_deg, {0.0, 90.0});
  visit("follow_half_life_s", follow_half_life_s, non_negative);
  visit("turn_half_life_s", turn_half_life_s, non_negative);
  visit("radius_m", radius_m, radius_range);
}

void TwoShot::visit_fields(FieldVisitor& visit) {
  visit("view", view);
  visit("center", center);
  visit("yaw_rad", yaw_rad);
  visit("open_distance_m", distance_m, non_negative);
  visit("goal_yaw_rad", goal_yaw_rad);
  visit("reach", reach, zero_to_one);
}

void reset_two_shot(const TwoShotSettings& settings, const Subject& first, const Subject& second, float yaw_rad,
                    const Obstacles& obstacles, TwoShot& shot) {
  shot = {.goal_yaw_rad = yaw_rad};
  update_two_shot(settings, first, second, for_ever_s, obstacles, shot);
  shot.cut = false;
}

void update_two_shot(const TwoShotSettings& settings, const Subject& first, const Subject& second, float dt_s,
                     const Obstacles& obstacles, TwoShot& shot) {
  const Pair pair{settings, first, second, obstacles};
  // A slant that walls have forced on it is kept for as long as it is the better of the two.
  const float slant_rad = wrap_angle(pair.squared(shot.goal_yaw_rad) - shot.goal_yaw_rad);
  const float squared_rad = shot.goal_yaw_rad + move_towards(0.0f, slant_rad, squaring_rad_per_s * dt_s);
  const bool keeps_slant = slant_rad != 0.0f && pair.cost(shot.goal_yaw_rad) < pair.cost(squared_rad);
  shot.goal_yaw_rad = pair.best_yaw_rad(keeps_slant ? shot.goal_yaw_rad : wrap_angle(squared_rad));
  shot.cut = glm::abs(wrap_angle(shot.goal_yaw_rad - shot.yaw_rad)) > widest_swing_rad;
  if (!shot.cut) ease_shot(settings, pair, dt_s, shot);
  // Someone has walked right up to the lens, and there is no time to swing away.
  shot.cut = shot.cut || (shot.view.fov_rad > cut_fov_rad &&
                          shot.view.fov_rad > pair.fov_needed_rad(pair.settled_view(shot.goal_yaw_rad)) + cut_gain_rad);
  if (shot.cut) ease_shot(settings, pair, for_ever_s, shot);
}

}  // namespace gambol::camera
