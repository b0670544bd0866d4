#include "gambol/interact/plate.hpp"

#include "gambol/character/mover.hpp"
#include "gambol/interact/switch.hpp"
#include "gambol/world/body.hpp"
#include "gambol/world/zones.hpp"
#include "parts.hpp"

namespace gambol::interact {
namespace {

using world::World;

/// Its centre is over the plate, and its lowest point is in the box.
bool lies_on(const World& world, const Plate& plate, const world::Body& body) {
  const Transform& frame = world.transform(plate.entity);
  const Vec3 center = frame.to_local(body.center.position);
  const Vec3& size_m = plate.def->size_m;
  if (std::abs(center.x) > size_m.x / 2 || std::abs(center.z) > size_m.z / 2 || center.y < 0.0f) return false;
  const Transform placed = frame.to_local(world.transform(body.entity));
  const Bounds& bounds = world.get<world::Model>(body.entity)->def->bounds;
  float lowest_m = center.y;
  for (int corner = 0; corner < 8; ++corner) lowest_m = std::min(lowest_m, placed.to_world(bounds.corner(corner)).y);
  return lowest_m <= size_m.y;
}

/// Worked out afresh on each tick, so nothing can be counted twice, or stay counted when it has been destroyed.
void weigh(World& world, Plate& plate) {
  const auto counts = [&](Entity entity) {
    return world.alive(entity) && (plate.def->tag.empty() || world.has_tag(entity, plate.def->tag));
  };
  plate.load.clear();
  for (const character::Mover& mover : world.all<character::Mover>()) {
    if (world::zone_holds(world, plate.entity, plate.def->size_m, mover.entity) && counts(mover.entity))
      plate.load.push_back(mover.entity);
  }
  const bool stood_on = !plate.load.empty();
  float mass_kg = 0.0f;
  for (const world::Body& body : world.all<world::Body>()) {
    if (body.def->mass_kg == 0.0f || !body.solid || !counts(body.entity) || !lies_on(world, plate, body)) continue;
    plate.load.push_back(body.entity);
    mass_kg += body.def->mass_kg;
  }
  world.get<Switch>(plate.entity)->sensed = stood_on || (mass_kg > 0.0f && mass_kg >= plate.def->min_mass_kg);
}

void weigh_plates(World& world) {
  for (Plate& plate : world.all<Plate>()) weigh(world, plate);
}

}  // namespace

void PlateDef::visit_fields(FieldVisitor& visit) {
  visit("size_m", size_m, {1e-3, world::level_extent.high, true});
  visit("min_mass_kg", min_mass_kg, non_negative);
  visit("tag", tag);
}

void PlateDef::link(world::Linker& linker) { require_own_switch("plate", linker); }

void register_plates(world::Registry& registry) {
  registry.add_component<Plate>();
  registry.add_system(world::Phase::Interaction, "plates", weigh_plates);
}

}  // namespace gambol::interact
