#include <fmt/format.h>

#include "gambol/world/probe.hpp"

namespace gambol::world {

void Sketch::label(const Vec3& position, std::string text, const Color& color) {
  labels.push_back({position, std::move(text), color});
}

void Sketch::arrow(const Vec3& from, const Vec3& to, const Color& color) {
  const Vec3 back = direction_or(from - to, y_axis) * 0.25f;
  const Vec3 aside = direction_or(glm::cross(back, y_axis), x_axis) * 0.1f;
  for (const Vec3& start : {from, to + back + aside, to + back - aside}) line(start, to, color);
}

void Sketch::cross(const Vec3& center, const Color& color) {
  for (const Vec3& axis : {x_axis, y_axis, z_axis}) line(center - axis * 0.07f, center + axis * 0.07f, color);
}

void Sketch::arc(const Transform& center, float radius_m, const Color& color, float width_rad) {
  constexpr int pieces = 24;
  const auto point = [&](int i) {
    return center.to_world(yaw_rotation(width_rad * (static_cast<float>(i) / pieces - 0.5f)) * z_axis * radius_m);
  };
  for (int i = 0; i < pieces; ++i) line(point(i), point(i + 1), color);
}

void Sketch::box(const Transform& placement, const Bounds& bounds, const Color& color) {
  for (int corner = 0; corner < 8; ++corner) {
    for (const int axis : {1, 2, 4}) {
      if ((corner & axis) == 0)
        line(placement.to_world(bounds.corner(corner)), placement.to_world(bounds.corner(corner | axis)), color);
    }
  }
}

void Sketch::zone(const Transform& placement, const Vec3& size_m, const Color& color) {
  box(placement, {horizontal(size_m) * -0.5f, size_m * Vec3{0.5f, 1.0f, 0.5f}}, color);
}

std::string seconds_text(std::int64_t ticks) {
  return fmt::format("{:.2f} s", static_cast<double>(ticks) / ticks_per_second);
}

}  // namespace gambol::world
