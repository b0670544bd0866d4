#include "gambol/anim/body/steps.hpp"

#include <algorithm>
#include <cmath>

#include "footholds.hpp"

namespace gambol::anim {
namespace {

// Lengths are shares of the leg. Times and speeds are for an adult's, and go with the root of its length, as a
// pendulum's do.
constexpr float adult_leg_m = 0.82f;
constexpr float sweep = 0.84f;        // How far a planted foot travels under the body.
constexpr float hurry_reach = 0.52f;  // The cycle speeds up so that no foot is left further behind than this.
constexpr float break_reach = 0.66f;  // Here it lifts, whatever the cycle says.
constexpr float stance_tolerance = 0.1f;
constexpr float slowest_cycle_s = 0.92f;
constexpr float run_cycle_s = 0.68f;
constexpr float shuffle_cycle_s = 0.6f;
constexpr float walk_duty = 0.54f;
constexpr float least_lift_m = 0.032f;
constexpr float still_mps = 0.05f;
constexpr float turn_tolerance_rad = to_radians(24.0f);
constexpr float max_twist_rad = to_radians(65.0f);
constexpr float surely_untwisted = 0.95f;  // The cosine of half of a much smaller turn than that.

// Shares of a swing.
constexpr float toe_off = 0.1f;
constexpr float commit = 0.75f;  // After this the target stays put, or the foot would have to dart.

float ease(float from, float to, float at) { return glm::smoothstep(from, to, at); }
float yaw_gap(const Quat& from, const Quat& to) { return wrap_angle(yaw_of(to) - yaw_of(from)); }

/// How much of what was left of an eased journey is covered between two moments.
float share_of_rest(float from, float to, float before, float now) {
  const float left = 1.0f - ease(from, to, before);
  return left > 1e-6f ? (ease(from, to, now) - ease(from, to, before)) / left : 1.0f;
}

class StepPlanner {
 public:
  StepPlanner(const Rig& rig, const StepSettings& settings, const Locomotion& motion, const Terrain& terrain,
              float dt_s, Steps& steps)
      : rig_(rig),
        settings_(settings),
        motion_(motion),
        terrain_(terrain),
        dt_s_(dt_s),
        steps_(steps),
        leg_m_(rig.legs[0].length_m),
        size_(std::sqrt(leg_m_ / adult_leg_m)),
        speed_mps_(motion.speed_mps()),
        moving_(speed_mps_ > still_mps) {}

  void advance() {
    choose_pace();
    if (feet_down() && (steps_.resting || !moving_)) choose_first_step();
    const float turn = steps_.resting ? 0.0f : cycles_per_s() * dt_s_;
    for (const Side side : both_sides) advance_foot(side, turn);
    steps_.rhythm.phase = glm::fract(steps_.rhythm.phase + turn);
  }

 private:
  Steps::Foot& foot(Side side) const { return steps_.feet[static_cast<std::size_t>(side)]; }
  const Rig::Leg& leg(Side side) const { return rig_.legs[static_cast<std::size_t>(side)]; }
  bool feet_down() const { return steps_.feet[0].planted && steps_.feet[1].planted; }
  static float phase_offset(Side side) { return side == Side::Left ? 0.0f : 0.5f; }
  float phase_of(Side side) const { return glm::fract(steps_.rhythm.phase + phase_offset(side)); }

  void choose_pace() {
    const float fastest_walk_mps = glm::clamp(motion_.walk_speed_mps * 1.05f, 2.0f * size_, 3.2f * size_);
    const float run = ease(fastest_walk_mps, 1.6f * fastest_walk_mps, speed_mps_);
    const float sweep_m = sweep * settings_.stride * leg_m_ * (1.0f - 0.3f * steepness());
    const float walk_s = std::min(sweep_m / (walk_duty * std::max(speed_mps_, still_mps)), slowest_cycle_s * size_);
    cycle_s_ = std::max(moving_ ? glm::mix(walk_s, run_cycle_s * size_, run) : shuffle_cycle_s * size_, 12 * dt_s_);
    // One tick more, so that at a walk the foot is down for half the cycle however the ticks fall.
    duty_ =
        std::min(walk_duty, sweep_m / (cycle_s_ * std::max(speed_mps_, still_mps))) + (1.0f - run) * dt_s_ / cycle_s_;

    const float share = approach_share(0.07f, dt_s_);
    steps_.rhythm.run += (run - steps_.rhythm.run) * share;
    steps_.rhythm.effort += (std::min(speed_mps_ / (1.4f * size_), 1.0f) - steps_.rhythm.effort) * share;
    for (float* fading : {&steps_.rhythm.run, &steps_.rhythm.effort}) *fading = *fading < 1e-4f ? 0.0f : *fading;
  }

  /// From 0 on the flat to 1 on stairs, where people take shorter steps.
  float steepness() const {
    if (!moving_) return 0.0f;
    const Footholds ground{leg(Side::Left), motion_, terrain_};
    const Vec3 span = horizontal(motion_.velocity_mps) * (0.45f / speed_mps_);
    const auto ahead = ground.at(motion_.placement.position + span);
    const auto behind = ground.at(motion_.placement.position - span);
    return ahead && behind ? std::min(std::abs(ahead->height_m - behind->height_m) / 0.5f, 1.0f) : 0.0f;
  }

  /// Where a foot belongs, in world space. On the move that is under its hip, and nearer the middle at a run.
  Transform home(Side side) const {
    const Transform tracking{{leg(side).hip.x * glm::mix(0.95f, 0.7f, steps_.rhythm.run), 0.0f, leg(side).hip.z}};
    return motion_.placement.to_world(moving_ ? tracking : foot(side).stance);
  }

  /// Above 1, it is worth a step.
  float displacement(Side side) const {
    if (moving_)
      return 2.0f + glm::dot(home(side).position - foot(side).sole.position, motion_.velocity_mps) / speed_mps_;
    const auto strays = [&](const Transform& place) {
      return std::max(glm::length(horizontal(place.position - foot(side).sole.position)) / (stance_tolerance * leg_m_),
                      std::abs(yaw_gap(foot(side).sole.rotation, place.rotation)) / turn_tolerance_rad);
    };
    // On stairs its home may be no place to stand, and it must not keep trying to get there.
    return strays(home(side)) <= 1.0f ? 0.0f : strays(Footholds{leg(side), motion_, terrain_}.find(home(side)));
  }

  /// Sets the cycle so that the foot which most needs to go lifts now.
  void choose_first_step() {
    const std::array needs{displacement(Side::Left), displacement(Side::Right)};
    const Side side = needs[0] > needs[1] ? Side::Left : Side::Right;
    steps_.resting = !moving_ && std::max(needs[0], needs[1]) <= 1.0f;
    if (steps_.resting) return;
    steps_.rhythm.phase = glm::fract(std::max(duty_, 0.5f) + phase_offset(side));
    lift(foot(side));
  }

  float cycles_per_s() const {
    float rate = 1.0f / cycle_s_;
    for (const Side side : both_sides) {
      if (!moving_ || !foot(side).planted) continue;
      const float behind_m =
          glm::dot(home(side).position - foot(side).sole.position, horizontal(motion_.velocity_mps)) / speed_mps_;
      rate = std::max(
          rate, (duty_ - phase_of(side)) / std::max((hurry_reach * leg_m_ - behind_m) / speed_mps_, dt_s_) * 0.9f);
    }
    return std::min({rate, 2.2f / cycle_s_, 0.12f / dt_s_});
  }

  static void lift(Steps::Foot& foot) {
    foot.planted = false;
    foot.progress = 0.0f;
    foot.target = foot.sole;
  }

  void advance_foot(Side side, float turn) {
    Steps::Foot& own = foot(side);
    own.just_landed = false;
    own.sole = motion_.carried.to_world(own.sole);
    own.target = motion_.carried.to_world(own.target);
    const float phase = phase_of(side);
    if (own.planted) {
      const Vec3 stretch = motion_.placement.to_world(horizontal(leg(side).hip)) - own.sole.position;
      const bool overreached = glm::length(horizontal(stretch)) >
                               break_reach * leg_m_ + glm::length(own.stance.position - horizontal(leg(side).hip)) / 2;
      const bool due = moving_ && phase + turn > duty_;
      if (!due && !overreached) return untwist(side);
      lift(own);
      steps_.resting = false;
    }
    const float before = own.progress;
    own.progress = phase + turn >= 1.0f ? 1.0f : before + (1.0f - before) * turn / (1.0f - phase);
    own.until_landing_s = turn > 0.0f ? std::max(1.0f - phase - turn, 0.0f) / turn * dt_s_ : 0.0f;
    if (before < commit) aim(side);
    swing(side, before);
  }

  /// In a sharp turn the foot pivots under its ankle, or the leg would wind up.
  void untwist(Side side) {
    Transform& sole = foot(side).sole;
    const Quat wanted = home(side).rotation;
    if (std::abs(glm::dot(sole.rotation, wanted)) > surely_untwisted) return;
    const float gap_rad = yaw_gap(sole.rotation, wanted);
    const float excess_rad = gap_rad - glm::clamp(gap_rad, -max_twist_rad, max_twist_rad);
    if (excess_rad != 0.0f) sole.rotation = glm::normalize(sole.rotation * yaw_rotation(excess_rad));
  }

  /// At where the body will be halfway through the foot's time on the ground, or a little before at a run.
  void aim(Side side) {
    Transform wanted = home(side);
    if (moving_)
      wanted.position += horizontal(motion_.velocity_mps) *
                         (foot(side).until_landing_s + duty_ * cycle_s_ * glm::mix(0.48f, 0.38f, steps_.rhythm.run));
    const Footholds ground{leg(side), motion_, terrain_};
    if (moving_) wanted.position = ground.short_of_walls(wanted.position);
    foot(side).target = ground.find(wanted);
  }

  void swing(Side side, float before) {
    Steps::Foot& own = foot(side);
    const float now = own.progress;
    if (now == 1.0f) {
      own = {.sole = own.target, .target = own.target, .stance = own.stance, .just_landed = true};
      return;
    }
    const float run = steps_.rhythm.run;
    const Vec3 gap = own.target.position - own.sole.position;
    const float across = share_of_rest(toe_off * (1.0f - run) - 0.12f * run, 0.92f + 0.17f * run, before, now);
    // It rises before it goes over a step, and sinks after.
    const float up = gap.y > 0.0f ? share_of_rest(0.0f, 0.65f, before, now) : share_of_rest(0.38f, 1.0f, before, now);
    own.sole = {own.sole.position + horizontal(gap) * across + y_axis * (gap.y * up),
                nlerp(own.sole.rotation, own.target.rotation, across)};

    // The heel kicks up early, and the foot skims in to land.
    const float effort = steps_.rhythm.effort;
    const float airborne = std::max(now - toe_off / 2, 0.0f) / (1.0f - toe_off / 2);
    const float arc = exact::sin(pi * exact::pow(airborne, 0.72f));
    const float height_m = std::max(leg_m_ * glm::mix(0.075f, 0.4f, run), 0.045f) * settings_.lift;

    const float unpushed = 1.0f - std::min(now / 0.2f, 1.0f);
    const float push_off = (1.0f - unpushed * unpushed) * (1.0f - ease(0.2f + 0.15f * run, 0.72f, now));
    const float heel_first = ease(0.6f, 0.84f, now) * (1.0f - ease(0.84f, 1.0f, now));
    const float forwards =
        moving_ ? glm::dot(motion_.velocity_mps, motion_.placement.rotation * z_axis) / speed_mps_ : 0.0f;
    own.pitch_rad =
        push_off * glm::mix(0.2f, 0.7f + 0.3f * run, effort) - heel_first * 0.3f * effort * std::max(forwards, 0.0f);

    // The ankle is well clear before it travels, and until it has arrived, or the foot would seem to scuff.
    own.lift_m = 0.0f;
    const Vec3 rolled = own.ankle(leg(side)).position - own.sole.to_world(y_axis * leg(side).ankle.y);
    const float travel_m = glm::length(horizontal(rolled)) +
                           (now > 0.5f ? glm::length(horizontal(own.target.position - own.sole.position)) : 0.0f);
    const float margin_m = glm::clamp(
        2.4f * travel_m, least_lift_m * ease(0.0f, toe_off, now) * (1.0f - ease(0.84f, 1.0f, now)), least_lift_m);
    own.lift_m = std::max(arc * height_m, Footholds{leg(side), motion_, terrain_}.clearance_m(own.sole) +
                                              std::max(margin_m - rolled.y, 0.0f));
  }

  const Rig& rig_;
  const StepSettings& settings_;
  const Locomotion& motion_;
  const Terrain& terrain_;
  float dt_s_;
  Steps& steps_;
  float leg_m_;
  float size_;
  float speed_mps_;
  bool moving_;
  float cycle_s_ = 1.0f;
  float duty_ = walk_duty;  // The share of the cycle for which a foot is planted.
};

}  // namespace

Transform Steps::Foot::ankle(const Rig::Leg& leg) const {
  if (pitch_rad == 0.0f) return {sole.to_world(y_axis * leg.ankle.y) + y_axis * lift_m, sole.rotation};
  // It rolls over the ball of the foot, or back on the heel.
  const Vec3 pivot = z_axis * (pitch_rad > 0.0f ? leg.ball_m : -leg.heel_m);
  const Quat roll = axis_rotation(x_axis, pitch_rad);
  return {sole.to_world(pivot + roll * (y_axis * leg.ankle.y - pivot)) + y_axis * lift_m, sole.rotation * roll};
}

void Steps::Foot::visit_fields(FieldVisitor& visit) {
  visit("sole", sole, world_reach);
  visit("target", target, world_reach);
  visit("planted", planted);
  visit("progress", progress, zero_to_one);
  visit("until_landing_s", until_landing_s, non_negative);
  visit("lift_m", lift_m, body_reach);
  visit("pitch_rad", pitch_rad, {-pi, pi});
  visit("stance", stance, body_reach);
}

void Steps::visit_fields(FieldVisitor& visit) {
  visit("left", feet[0]);
  visit("right", feet[1]);
  visit("rhythm", rhythm);
  visit("resting", resting);
}

void plant_foot(const Rig& rig, const Locomotion& motion, const Terrain& terrain, Side side, const Transform& place,
                Steps& steps) {
  Steps::Foot& foot = steps.feet[static_cast<std::size_t>(side)];
  const Transform sole = Footholds{rig.legs[static_cast<std::size_t>(side)], motion, terrain}.find(place);
  foot = {.sole = sole, .target = sole, .stance = foot.stance};
  steps.resting = true;
}

Steps stand(const Rig& rig, const Locomotion& motion, const Terrain& terrain) {
  Steps steps;
  for (const Side side : both_sides) {
    const auto index = static_cast<std::size_t>(side);
    steps.feet[index].stance = {horizontal(rig.legs[index].ankle)};
    plant_foot(rig, motion, terrain, side, motion.placement.to_world(steps.feet[index].stance), steps);
  }
  return steps;
}

void advance_steps(const Rig& rig, const StepSettings& settings, const Locomotion& motion, const Terrain& terrain,
                   float dt_s, Steps& steps) {
  StepPlanner{rig, settings, motion, terrain, dt_s, steps}.advance();
}

}  // namespace gambol::anim
