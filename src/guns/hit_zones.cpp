#include <cmath>

#include "gambol/character/animator.hpp"
#include "gambol/combat/stats.hpp"
#include "gambol/world/linker.hpp"
#include "gambol/world/model.hpp"
#include "parts.hpp"

namespace gambol::guns {
namespace {

/// A ball that follows a joint.
struct HitZoneDef {
  std::string joint_name;  ///< A role or a node. With none, it is on the entity itself.
  Vec3 offset_m{0.0f};     ///< Along the entity's axes, which unlike a joint's are the same for every rig.
  float radius_m = 0.15f;
  float multiply = 2.0f;

  std::optional<int> joint;  ///< Set by link().

  void visit_fields(FieldVisitor& visit) {
    visit("joint", joint_name);
    visit("offset_m", offset_m, {-1000.0, 1000.0});
    visit("radius_m", radius_m, {0.001, 1000.0});
    visit("multiply", multiply, {0.0, 1000.0});
  }
};

struct HitZonesDef {
  NameMap<HitZoneDef> zones;

  void visit_fields(FieldVisitor& visit) { visit.walk(zones); }

  void link(world::Linker& linker) {
    const world::ModelDef* model = linker.prefab().def<world::Model>();
    if (model == nullptr) return linker.incomplete("hit zones need a model to be on", "add a [model] table");
    for (auto& [name, zone] : zones) {
      if (zone.joint_name.empty() || !model->asset) continue;
      const Result<int> joint = character::find_joint(*model->asset, zone.joint_name);
      if (!joint) linker.within(name)->error("joint", joint.error().cause, joint.error().fix);
      zone.joint = joint.value_or(0);
    }
  }
};

struct HitZones : world::Component<HitZonesDef> {
  static constexpr std::string_view name = "hit_zones";
};

Vec3 center_of(const World& world, Entity entity, const HitZoneDef& zone) {
  const Transform& own = world.transform(entity);
  return (zone.joint ? character::joint_position(world, entity, *zone.joint) : own.position) +
         own.rotation * zone.offset_m;
}

/// How far along a line it enters a ball. Nothing if it misses, or the ball is behind.
std::optional<float> entry_m(const Vec3& from, const Vec3& direction, const Vec3& center, float radius_m) {
  const float along_m = glm::dot(center - from, direction);
  const float depth_squared = radius_m * radius_m - length_squared(from + direction * along_m - center);
  if (depth_squared < 0.0f || along_m < 0.0f) return std::nullopt;
  return std::max(along_m - std::sqrt(depth_squared), 0.0f);
}

}  // namespace

std::optional<Struck> cast_shot(const World& world, const Vec3& from, const Vec3& to, Entity shooter) {
  std::optional<Struck> struck;
  if (const auto hit = world.physics().cast_ray(from, to, {physics::layer_bit(physics::Layer::Sight), shooter}))
    struck = Struck{hit->owner, hit->position, hit->normal, hit->distance_m};

  const Vec3 direction = direction_or(to - from, z_axis);
  for (const HitZones& target : world.all<HitZones>()) {
    if (target.entity == shooter || !world.alive(target.entity) || combat::is_dead(world, target.entity)) continue;
    for (const auto& [name, zone] : target.def->zones) {
      const Vec3 center = center_of(world, target.entity, zone);
      const auto distance_m = entry_m(from, direction, center, zone.radius_m);
      // A capsule is only a rough wrapping, so it does not hide its owner's zones.
      const bool in_wrapping = struck && struck->entity == target.entity && struck->zone.empty();
      if (!distance_m || *distance_m > (struck && !in_wrapping ? struck->distance_m : glm::distance(from, to)))
        continue;
      const Vec3 position = from + direction * *distance_m;
      struck = {target.entity, position, direction_or(position - center, -direction), *distance_m, name, zone.multiply};
    }
  }
  return struck;
}

void register_hit_zones(world::Registry& registry) { registry.add_component<HitZones>(); }

}  // namespace gambol::guns
