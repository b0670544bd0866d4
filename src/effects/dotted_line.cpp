#include "gambol/effects/dotted_line.hpp"

#include "gambol/world/body.hpp"
#include "gambol/world/world.hpp"

namespace gambol::effects {
namespace {

constexpr std::size_t max_dots = 1000;
constexpr float ground_search_m = 0.45f;

Vec3 on_ground(const world::World& world, const Vec3& point) {
  const auto hit = world.physics().cast_ray(point + y_axis * ground_search_m, point - y_axis * ground_search_m,
                                            physics::blocking_characters());
  return hit && world.get<world::Body>(hit->owner) != nullptr ? hit->position : point;
}

}  // namespace

std::vector<Copy> DottedLine::copies(const world::World& world) const {
  std::vector<Copy> dots;
  float next_m = def->spacing_m;
  for (std::size_t i = points.size(); i-- > 1;) {
    const Vec3 back = points[i - 1] - points[i];
    const float length_m = glm::length(back);
    for (; next_m < length_m && dots.size() < max_dots; next_m += def->spacing_m)
      dots.push_back({{on_ground(world, points[i] + back * (next_m / length_m)), yaw_rotation(yaw_of(-back))}});
    next_m -= length_m;
  }
  return dots;
}

void DottedLine::visit_fields(FieldVisitor& visit) { visit("points", points, world::level_extent); }

}  // namespace gambol::effects
