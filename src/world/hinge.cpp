#include <fmt/format.h>

#include "builtin.hpp"
#include "gambol/core/text.hpp"
#include "gambol/world/body.hpp"
#include "gambol/world/linker.hpp"
#include "gambol/world/world.hpp"

namespace gambol::world {
namespace {

/// The hinge's frame relative to its entity: at the pivot, with +Z along the axis.
Transform hinge_frame(const HingeDef& def) {
  const Vec3 axis = glm::normalize(def.axis);
  const Vec3 side = direction_or(glm::cross(y_axis, axis), x_axis);
  return {def.pivot_m, glm::normalize(glm::quat_cast(glm::mat3{side, glm::cross(axis, side), axis}))};
}

physics::BodyId first_collider(World& world, Entity entity) {
  const Body* body = world.get<Body>(entity);
  return body != nullptr && !body->ids.empty() ? body->ids[0] : physics::BodyId{};
}

}  // namespace

void HingeDef::visit_fields(FieldVisitor& visit) {
  visit("pivot_m", pivot_m, level_extent);
  visit("axis", axis);
  visit("to", to);
  visit("limits_deg", limits_deg, {-180.0, 180.0});
  visit("friction_nm", friction_nm, non_negative);
}

void HingeDef::link(Linker& linker) {
  const BodyDef* body = linker.prefab().def<Body>();
  if (body == nullptr || body->mass_kg == 0.0f)
    linker.incomplete("only a free body can swing on a hinge", "set body.mass_kg");
  if (glm::length(axis) < 1e-6f) linker.error("axis", "hinge.axis has no direction", "write it like [0, 1, 0]");
  if (limits_deg && limits_deg->x > limits_deg->y)
    linker.error("limits_deg", "hinge.limits_deg runs backwards", "give the lower limit first");
  if (to.empty()) return;
  linker.check_where_placed(
      "to", [name = to, own = &linker.prefab()](const GameDef& /*game*/, const RoomDef& room) -> Result<> {
        const Placement* holder = room.find(name);
        if (holder == nullptr) {
          return fail({}, fmt::format("room '{}' has nothing named '{}'", room.name, name),
                      suggest_name(name, names_of(room.placements), "remove hinge.to, and the world will hold it"));
        }
        if (holder->prefab == own)
          return fail({}, fmt::format("'{}' cannot hold its own hinge", name),
                      "remove hinge.to, and the world will hold it");
        if (holder->prefab->def<Body>() != nullptr) return {};
        return fail({}, fmt::format("'{}' has no body to hold a hinge", name), "give it a [body] table");
      });
}

void Hinge::visit_fields(FieldVisitor& visit) {
  visit("holder", holder);
  visit("frame_in_holder", frame_in_holder);
}

void Hinge::on_spawn(World& world) {
  holder = world.find(def->to);
  const physics::BodyId held_by = first_collider(world, holder);
  if (!held_by || holder == entity) holder = {};
  frame_in_holder = world.transform(entity).to_world(hinge_frame(*def));
  if (holder) frame_in_holder = world.physics().transform(held_by).to_local(frame_in_holder);
}

void Hinge::on_attach(World& world) {
  const Body& body = *world.get<Body>(entity);
  const physics::BodyId held_by = first_collider(world, holder);
  if (body.ids.empty()) return;
  if (holder && (!held_by || holder == entity)) return;  // Its holder is gone, so it has fallen off.
  physics::HingeDef hinge{.body = body.ids[0],
                          .holder = held_by,
                          .frame_in_body = body.def->colliders[0].offset.to_local(hinge_frame(*def)),
                          .frame_in_holder = frame_in_holder,
                          .friction_nm = def->friction_nm};
  if (def->limits_deg) {
    hinge.min_rad = to_radians(def->limits_deg->x);
    hinge.max_rad = to_radians(def->limits_deg->y);
  }
  world.physics().add_hinge(hinge);
}

void Hinge::on_teleport(World& world) {
  on_spawn(world);
  on_attach(world);
}

void register_hinges(Registry& registry) { registry.add_component<Hinge>(); }

}  // namespace gambol::world
