#include "figure.hpp"

#include <algorithm>

#include "gambol/character/mover.hpp"
#include "gambol/combat/stats.hpp"
#include "gambol/hud/hud.hpp"
#include "gambol/world/model.hpp"

namespace gambol::combat {
namespace {

constexpr int most_figures_in_the_way = 16;

Vec3 nearest_on_axis(const Figure& figure, const Vec3& point, float inset_m) {
  const float end_m = std::min(inset_m, figure.height_m / 2);
  return figure.soles + y_axis * std::clamp(point.y - figure.soles.y, end_m, figure.height_m - end_m);
}

}  // namespace

float Figure::distance_m(const Vec3& point) const { return glm::distance(point, nearest_on_axis(*this, point, 0.0f)); }

bool Figure::touches(const Figure& other, float margin_m) const {
  return glm::length(horizontal(other.soles - soles)) <= radius_m + other.radius_m + margin_m &&
         other.soles.y <= soles.y + height_m && soles.y <= other.soles.y + other.height_m;
}

std::optional<float> Figure::meets_ball(const Vec3& from, const Vec3& to, float ball_radius_m) const {
  const Vec3 way = to - from;
  Vec3 on_axis = middle();
  float share = 0.0f;
  // Going back and forth between the two lines closes in fast, since a tick's flight is short.
  for (int round = 0; round < 3; ++round) {
    share = std::clamp(glm::dot(on_axis - from, way) / std::max(length_squared(way), 1e-12f), 0.0f, 1.0f);
    on_axis = nearest_on_axis(*this, from + way * share, radius_m);
  }
  return glm::distance(from + way * share, on_axis) <= radius_m + ball_radius_m ? std::optional{share} : std::nullopt;
}

Figure figure_of(const World& world, Entity entity) {
  const Vec3& position = world.transform(entity).position;
  if (const auto* mover = world.get<character::Mover>(entity))
    return {position, mover->form().capsule.radius_m, mover->height_m()};
  const auto* model = world.get<world::Model>(entity);
  if (model == nullptr || model->def->bounds.empty()) return {position};
  const Vec3 size_m = model->def->bounds.size();
  return {position + y_axis * model->def->bounds.min.y, (size_m.x + size_m.z) / 4, size_m.y};
}

Vec3 crown_of(const World& world, Entity entity) {
  const auto* model = world.get<world::Model>(entity);
  return world.transform(entity).position +
         y_axis * (hud::height_of(world, entity) * (model != nullptr ? model->size : 1.0f));
}

std::optional<physics::Hit> cast_at_scenery(const World& world, const Vec3& from, const Vec3& to) {
  physics::Filter filter = physics::blocking_characters();
  Vec3 start = from;
  for (int passed = 0; passed < most_figures_in_the_way && start != to; ++passed) {
    auto hit = world.physics().cast_ray(start, to, filter);
    if (!hit) break;
    if (world.get<character::Mover>(hit->owner) == nullptr && world.get<Stats>(hit->owner) == nullptr) {
      hit->distance_m = glm::distance(from, hit->position);
      return hit;
    }
    filter.ignore = hit->owner;
    start = hit->position;
  }
  return std::nullopt;
}

}  // namespace gambol::combat
