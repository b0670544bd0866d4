#include "gambol/camera/shoulder.hpp"

#include "shared.hpp"

namespace gambol::camera {
namespace {

Vec3 right_of(const View& view) { return yaw_rotation(view.yaw_rad) * -x_axis; }

}  // namespace

void ShoulderSettings::visit_fields(FieldVisitor& visit) {
  constexpr Range side{-100.0, 100.0};
  orbit.visit_fields(visit);
  visit("side_m", side_m, side);
  visit("aim_side_m", aim_side_m, side);
  visit("aim_distance_m", aim_distance_m, distance_range);
  visit("aim_fov_deg", aim_fov_deg, fov_range);
  visit("aim_look_scale", aim_look_scale, {0.01, 10.0});
  visit("aim_half_life_s", aim_half_life_s, non_negative);
}

View Shoulder::view() const {
  View view = orbit.view;
  view.pivot += right_of(view) * offset_m;
  return view;
}

void Shoulder::visit_fields(FieldVisitor& visit) {
  visit("aiming", aiming);
  visit("swapped", swapped);
  orbit.visit_fields(visit);
  visit("aim", aim, zero_to_one);
  visit("side", side, {-1.0, 1.0});
  visit("side_reach", side_reach, zero_to_one);
  visit("offset_m", offset_m);
}

void reset_shoulder(const ShoulderSettings& settings, const Subject& subject, const Obstacles& obstacles,
                    Shoulder& shoulder) {
  reset_orbit(settings.orbit, subject, obstacles, shoulder.orbit);
  update_shoulder(settings, subject, for_ever_s, obstacles, shoulder);
}

void steer_shoulder(const ShoulderSettings& settings, const Vec2& look_rad, float zoom, Shoulder& shoulder) {
  steer_orbit(settings.orbit, look_rad * glm::mix(1.0f, settings.aim_look_scale, shoulder.aim),
              shoulder.aiming ? 0.0f : zoom, shoulder.orbit);
}

void update_shoulder(const ShoulderSettings& settings, const Subject& subject, float dt_s, const Obstacles& obstacles,
                     Shoulder& shoulder) {
  const OrbitSettings& arm = settings.orbit;
  View& centered = shoulder.orbit.view;
  const auto wanted_m = [&] { return glm::mix(shoulder.orbit.zoom_m, settings.aim_distance_m, shoulder.aim); };
  // Aiming scales the distance, so that it leaves aim briskly and yet backs out from a wall slowly.
  const float wanted_before_m = wanted_m();
  approach(shoulder.aim, shoulder.aiming ? 1.0f : 0.0f, settings.aim_half_life_s, dt_s);
  approach(shoulder.side, shoulder.swapped ? -1.0f : 1.0f, settings.aim_half_life_s, dt_s);
  if (wanted_before_m > 0.0f) centered.distance_m *= wanted_m() / wanted_before_m;
  approach(centered.distance_m, wanted_m(),
           wanted_m() < centered.distance_m ? arm.follow_half_life_s : arm.recover_half_life_s, dt_s);
  centered.fov_rad = to_radians(glm::mix(arm.fov_deg, settings.aim_fov_deg, shoulder.aim));

  // Up, sideways and back are three sweeps, each from where the last one stopped, and so each a little narrower.
  const float side_room_m = arm.radius_m * elbow_room;
  follow_with_pivot(arm, subject, side_room_m * elbow_room, dt_s, obstacles, centered.pivot);
  if (!shoulder.aiming) level_under_ceiling(arm, subject, dt_s, obstacles, centered);
  const float full_side_m = glm::mix(settings.side_m, settings.aim_side_m, shoulder.aim) * shoulder.side;
  approach_within(shoulder.side_reach,
                  obstacles.free_share(centered.pivot, centered.pivot + right_of(centered) * full_side_m, side_room_m),
                  arm.recover_half_life_s, dt_s);
  shoulder.offset_m = full_side_m * shoulder.side_reach;
  centered.distance_m =
      obstacles.free_distance_m(shoulder.view().pivot, -centered.forward(), centered.distance_m, arm.radius_m);
}

}  // namespace gambol::camera
