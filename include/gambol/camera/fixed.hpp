#pragma once

#include "gambol/camera/view.hpp"

/// A camera that stays where it is mounted, and may turn to keep a subject in the centre.
namespace gambol::camera {

struct FixedSettings {
  float fov_deg = 45.0f;
  float height_m = 1.1f;  ///< Of the point on a subject that it turns to.
  float follow_half_life_s = 0.15f;

  void visit_fields(FieldVisitor& visit);
};

/// Looks along the mount's +Z. Its pivot is as deep in the view as `interest`, so that a blend swings about that.
View mounted_view(const FixedSettings& settings, const Transform& mount, const Vec3& interest);

/// Looks straight at the subject, with no easing.
void reset_tracking(const FixedSettings& settings, const Transform& mount, const Subject& subject, View& view);
void update_tracking(const FixedSettings& settings, const Transform& mount, const Subject& subject, float dt_s,
                     View& view);

}  // namespace gambol::camera
