#include "gambol/route/route.hpp"

#include "gambol/character/mover.hpp"
#include "gambol/route/steering.hpp"
#include "gambol/world/world.hpp"

namespace gambol::route {
namespace {

struct Steering final : world::Service {
  static constexpr std::string_view name = "steering";

  std::vector<Entity> steered;

  explicit Steering(world::World& /*world*/) {}
  void visit_fields(FieldVisitor& visit) override { visit("steered", steered); }
};

void halt_the_steered(world::World& world) {
  for (const Entity entity : std::exchange(world.service<Steering>().steered, {})) {
    if (auto* mover = world.get<character::Mover>(entity)) mover->direction = Vec3{0.0f};
  }
}

}  // namespace

Progress steer_to(world::World& world, Entity entity, const Goal& goal) {
  auto* mover = world.get<character::Mover>(entity);
  if (mover == nullptr) return Progress::Unreachable;
  const Vec3 way = (goal.position - world.transform(entity).position) * Vec3{1.0f, 0.0f, 1.0f};
  const float distance_m = glm::length(way);
  mover->direction = Vec3{0.0f};
  if (distance_m <= goal.within_m) return Progress::Arrived;
  mover->direction = way / distance_m * std::min(1.0f, 0.2f + distance_m * 3.0f);
  mover->sprint = goal.sprint;
  world.service<Steering>().steered.push_back(entity);
  return Progress::Moving;
}

std::optional<float> route_length_m(world::World& world, Entity entity, const Goal& goal) {
  return glm::distance(world.transform(entity).position, goal.position);
}

Entity obstacle_before(world::World& /*world*/, Entity /*entity*/, const Goal& /*goal*/) { return {}; }

std::span<const Vec3> route_ahead(const world::World& /*world*/, Entity /*entity*/) { return {}; }

std::optional<Vec3> reachable_spot(world::World& /*world*/, Entity /*entity*/, const Vec3& point, float /*radius_m*/) {
  return point;
}

void register_parts(world::Registry& registry) {
  registry.add_service<Steering>();
  registry.add_system(world::Phase::Physics, "steering", halt_the_steered);
}

}  // namespace gambol::route
