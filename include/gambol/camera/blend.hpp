#pragma once

#include "gambol/camera/view.hpp"

namespace gambol::camera {

/// Internal: the way that the eye takes between two views. They are tried in this order.
enum class Route : std::uint8_t {
  Swing,     ///< About the pivot, which keeps the subject in view.
  Straight,  ///< Unless that would pass through the subject.
  Close,     ///< A swing that draws in halfway, for narrow places.
};
std::span<const std::string_view> enum_names(Route route);

/// Eases from a view that has been on screen to one that may be moving, and never through a wall.
class Blend {
 public:
  Blend() = default;
  /// `from` drifts on at `velocity_mps` for a moment, so that the camera does not stop dead as the blend begins.
  Blend(const View& from, const Vec3& velocity_mps, float seconds);

  /// The next view on the way to `goal`. Nothing if there is no way round the walls, and the camera must cut.
  std::optional<View> advance(const View& goal, float dt_s, const Obstacles& obstacles);
  /// Turns where it comes from along with the goal, so that the look does not go slack meanwhile.
  void turn(const Turn& turn) { from_ = turned(from_, turn); }
  bool done() const { return elapsed_s_ >= seconds_; }

  void visit_fields(FieldVisitor& visit);

 private:
  View along(Route route, const View& goal, float share) const;
  bool is_open(Route route, const View& goal, const Obstacles& obstacles) const;
  std::optional<View> step(const View& goal, float dt_s, const Obstacles& obstacles);

  View from_;
  View last_;
  Vec3 velocity_mps_{0.0f};
  float seconds_ = 0.0f;
  float elapsed_s_ = 0.0f;
  float swing_rad_ = 0.0f;  // Not wrapped, so that it does not change sides when the goal passes opposite.
  std::optional<Route> route_;
};

}  // namespace gambol::camera
