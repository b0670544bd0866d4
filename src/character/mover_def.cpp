#include <algorithm>

#include "gambol/character/mover.hpp"
#include "gambol/world/body.hpp"
#include "gambol/world/linker.hpp"

namespace gambol::character {
namespace {

/// A lower stance gives up some of its step, and then some of its width.
MoverDef::Form make_form(physics::CapsuleSettings capsule, float height_m) {
  if (height_m < capsule.height_m) {
    capsule.height_m = std::max(height_m, 0.1f);
    capsule.radius_m = std::min(capsule.radius_m, 0.4f * capsule.height_m);
    capsule.step_height_m = std::min(capsule.step_height_m, capsule.height_m - 2 * capsule.radius_m);
  }
  return {capsule, physics::Shape::capsule(capsule.radius_m, capsule.height_m),
          physics::Shape::capsule(capsule.radius_m * 0.9f, capsule.height_m - capsule.step_height_m)};
}

}  // namespace

void MoverDef::visit_fields(FieldVisitor& visit) {
  constexpr Range speed{0.0, 100.0};
  visit("height_m", capsule.height_m, {0.1, 100.0});
  visit("radius_m", capsule.radius_m, {0.05, 20.0});
  visit("step_height_m", capsule.step_height_m, {0.02, 20.0});
  visit("slope_limit_deg", capsule.slope_limit_deg, {1.0, 75.0});
  visit("walk_speed_mps", walk_speed_mps, speed);
  visit("sprint_speed_mps", sprint_speed_mps, speed);
  visit("crouch_speed_mps", crouch_speed_mps, speed);
  visit("crawl_speed_mps", crawl_speed_mps, speed);
  visit("crouch_height_m", crouch_height_m, {0.0, 100.0});
  visit("crawl_height_m", crawl_height_m, {0.0, 100.0});
  visit("acceleration_mps2", acceleration_mps2, positive);
  visit("air_acceleration_mps2", air_acceleration_mps2, non_negative);
  visit("turn_deg_per_s", turn_deg_per_s, non_negative);
  visit("jump_height_m", jump_height_m, {0.0, 100.0});
  visit("gravity_mps2", gravity_mps2, {0.1, 200.0});
  visit("max_fall_speed_mps", max_fall_speed_mps, {0.1, 200.0});
  visit("coyote_time_s", coyote_time_s, non_negative);
  visit("jump_buffer_s", jump_buffer_s, non_negative);
  visit("jump_windup_s", jump_windup_s, {0.0, 10.0});
  visit("push_force_n", push_force_n, non_negative);
}

void MoverDef::link(world::Linker& linker) {
  if (capsule.step_height_m + 2 * capsule.radius_m > capsule.height_m + 1e-4f) {
    linker.error("height_m", "mover.height_m is less than step_height_m plus twice radius_m",
                 "lower those two as well, for a small character");
  }
  if (linker.prefab().def<world::Body>() != nullptr || linker.prefab().def<world::Platform>() != nullptr) {
    linker.error("", "a mover is solid and moves by itself, so it cannot have a body or a platform too",
                 "remove one of them");
  }
  forms = {make_form(capsule, capsule.height_m),
           make_form(capsule, crouch_height_m > 0.0f ? crouch_height_m : 0.76f * capsule.height_m),
           make_form(capsule, crawl_height_m > 0.0f ? crawl_height_m : 0.48f * capsule.height_m)};
}

}  // namespace gambol::character
