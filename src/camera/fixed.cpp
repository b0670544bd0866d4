#include "gambol/camera/fixed.hpp"

#include "shared.hpp"

namespace gambol::camera {

void FixedSettings::visit_fields(FieldVisitor& visit) {
  visit("fov_deg", fov_deg, fov_range);
  visit("height_m", height_m, height_range);
  visit("follow_half_life_s", follow_half_life_s, non_negative);
}

View mounted_view(const FixedSettings& settings, const Transform& mount, const Vec3& interest) {
  View view{.distance_m = glm::max(mount.to_local(interest).z, 1.0f), .fov_rad = to_radians(settings.fov_deg)};
  view.set_rotation(mount.rotation);
  // Looking straight down, any yaw will do with the right roll. The stick needs the one that is up on the screen.
  if (glm::abs(view.pitch_rad) > pi / 2 - 1e-3f) {
    view.yaw_rad = yaw_of(mount.rotation * y_axis * -glm::sign(view.pitch_rad));
    view.roll_rad = 0.0f;
  }
  view.set_eye(mount.position);
  return view;
}

void reset_tracking(const FixedSettings& settings, const Transform& mount, const Subject& subject, View& view) {
  view = mounted_view(settings, mount, subject.position);
  update_tracking(settings, mount, subject, for_ever_s, view);
}

void update_tracking(const FixedSettings& settings, const Transform& mount, const Subject& subject, float dt_s,
                     View& view) {
  const Vec3 point = subject.position + y_axis * (settings.height_m * subject.stature);
  Vec3 pivot = view.pivot;
  approach(pivot, point, settings.follow_half_life_s, dt_s);
  // Someone who runs close by must not outrun the edge of the view.
  view.fov_rad = to_radians(settings.fov_deg);
  const float most_lag_m = glm::distance(mount.position, point) * exact::sin(view.fov_rad / 4);
  view.look(mount.position, point + clamp_length(pivot - point, most_lag_m));
}

}  // namespace gambol::camera
