#pragma once

#include <cmath>

#include "gambol/camera/view.hpp"
#include "support/support.hpp"

namespace gambol::test {

inline constexpr float step_s = world::tick_s;

/// Solid boxes. A sphere meets them as if it were a cube.
struct Walls final : camera::Obstacles {
  Walls() = default;
  Walls(std::initializer_list<Bounds> solids) : boxes(solids) {}

  float free_distance_m(const Vec3& from, const Vec3& direction, float limit_m, float radius_m) const override {
    for (const Bounds& box : boxes) {
      const Vec3 low = (box.min - radius_m - from) / direction;
      const Vec3 high = (box.max + radius_m - from) / direction;
      const Vec3 in = glm::min(low, high);
      const Vec3 out = glm::max(low, high);
      const float enters_m = std::max({in.x, in.y, in.z, 0.0f});
      if (enters_m < std::min({out.x, out.y, out.z})) limit_m = std::min(limit_m, enters_m);
    }
    return limit_m;
  }

  std::vector<Bounds> boxes;
};

/// From -1 to 1 inside a picture of that shape, rightward and up.
inline Vec2 on_screen(const camera::View& view, const Vec3& point, float aspect = 4.0f / 3.0f) {
  const Vec3 seen = Transform{view.eye(), view.rotation()}.to_local(point);
  return Vec2{-seen.x / aspect, seen.y} / (std::max(seen.z, 1e-6f) * std::tan(view.fov_rad / 2));
}

inline bool is_in_view(const camera::View& view, const Vec3& point) {
  const Vec2 place = glm::abs(on_screen(view, point));
  return place.x <= 1.0f && place.y <= 1.0f;
}

inline camera::View view_from(const Vec3& eye, const Vec3& pivot = y_axis) {
  camera::View view;
  view.look(eye, pivot);
  return view;
}

}  // namespace gambol::test
