#pragma once

#include <optional>
#include <vector>

#include "gambol/camera/view.hpp"

namespace gambol::camera {

struct ShakeSettings {
  float strength_deg = 1.5f;  ///< The most that it turns the view by.
  float duration_s = 0.4f;
  float frequency_hz = 14.0f;
  std::optional<Vec3> position;  ///< If it has one, it weakens from there to nothing at `radius_m`.
  float radius_m = 20.0f;

  void visit_fields(FieldVisitor& visit);
};

/// Shakes a view as it is drawn. Keep it out of a simulation, so that it moves no aim and the user can turn it down.
/// It turns the view about the eye, and so can never push that into a wall.
class Shaker {
 public:
  /// `witness` is where the player is, for a shake that has a position.
  void add(ShakeSettings settings, const Vec3& witness);
  void advance(float dt_s);
  /// `scale` is the user's setting, from 0 to 1.
  View shaken(View view, float scale = 1.0f) const;

 private:
  struct Running {
    ShakeSettings settings;
    float elapsed_s = 0.0f;
    float phase_rad = 0.0f;
  };
  std::vector<Running> running_;
  float next_phase_rad_ = 0.0f;
};

}  // namespace gambol::camera
