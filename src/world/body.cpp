#include "gambol/world/body.hpp"

#include <fmt/format.h>

#include "builtin.hpp"
#include "gambol/world/colliders.hpp"
#include "gambol/world/linker.hpp"
#include "gambol/world/world.hpp"

namespace gambol::world {
namespace {

constexpr std::size_t first_body_part = 16;

bool is_free(const Body& body) { return body.solid && body.def->motion == physics::Motion::Free; }

void read_from_scene(World& world, Body& body) {
  body.motion = world.physics().motion(body.ids[0]);
  const Transform& center = world.physics().transform(body.ids[0]);
  if (center == body.center) return;
  body.center = center;
  world.set_transform(body.entity, center.to_world(body.def->colliders[0].offset.to_local(Transform{})));
}

void step_bodies(World& world) {
  world.physics().step(tick_s);
  for (Body& body : world.all<Body>()) {
    if (is_free(body)) read_from_scene(world, body);
  }
}

Value call_push(World& world, Arguments& arguments) {
  const Entity entity = arguments.entity("entity");
  const Vec3 impulse_ns = arguments.next<Vec3>("impulse_ns", {-1e6, 1e6});
  Body* body = world.get<Body>(entity);
  if (body == nullptr || !is_free(*body)) {
    throw CallError{fmt::format("'{}' is not a free body", world.info(entity).name),
                    "give its prefab a body.mass_kg, and see that it is solid"};
  }
  world.physics().apply_impulse(body->ids[0], impulse_ns,
                                arguments.next_or("point", body->center.position, level_extent));
  read_from_scene(world, *body);
  return {};
}

}  // namespace

std::uint64_t body_order(const EntityInfo& info, std::size_t part) {
  return static_cast<std::uint64_t>(info.serial) << 24U | part;
}

void BodyDef::visit_fields(FieldVisitor& visit) {
  rules.visit_fields(visit);
  visit("mass_kg", mass_kg, {0.0, 1e6});
  visit("friction", friction, {0.0, 10.0});
  visit("bounce", bounce, zero_to_one);
  visit("spin_damping", spin_damping, zero_to_one);
  visit("keeps_heading", keeps_heading);
  visit("driven", driven);
}

void BodyDef::link(Linker& linker) {
  const ModelDef* model = linker.prefab().def<Model>();
  if (model == nullptr)
    return linker.incomplete("a body takes its shape from a model, and there is none", "add a [model] table");
  if (!model->asset) return;
  const bool free = mass_kg > 0.0f;
  driven = driven || linker.prefab().def<Platform>() != nullptr;
  if (free && driven)
    return linker.error("mass_kg", "a platform or other driven body cannot have a mass",
                        "remove body.mass_kg, or what drives it");
  if (free && rules.collision == Collision::Mesh) {
    return linker.error("collision", "a body with a mass cannot collide as a mesh", "use \"hull\" or \"box\"");
  }
  colliders = make_colliders(*model, rules, free);
  if (free && colliders.empty())
    return linker.error("mass_kg", "a body with a mass needs something to collide with",
                        "remove body.mass_kg, or give it a solid model");
  if (free) motion = physics::Motion::Free;
  if (driven) motion = physics::Motion::Driven;
}

void Body::visit_fields(FieldVisitor& visit) {
  visit("solid", solid);
  if (def->motion != physics::Motion::Free) return;
  // Removing a neighbour wakes a body at any time, so only the scene's copy is sure to be current.
  if (!ids.empty()) motion = scene->motion(ids[0]);
  visit("center", center);
  motion.visit_fields(visit);
}

void Body::on_spawn(World& world) {
  if (is_free(*this)) center = world.transform(entity).to_world(def->colliders[0].offset);
}

void Body::on_attach(World& world) {
  scene = &world.physics();
  if (!solid) return;
  if (center == Transform{}) on_spawn(world);  // Saved before its prefab was given a mass.
  for (const Collider& collider : def->colliders) {
    const physics::BodyDef part{.shape = collider.shape,
                                .motion = def->motion,
                                .blocks = collider.blocks,
                                .mass_kg = def->mass_kg,
                                .friction = def->friction,
                                .bounce = def->bounce,
                                .spin_damping = def->spin_damping,
                                .keeps_heading = def->keeps_heading,
                                .owner = entity,
                                .order = body_order(world.info(entity), first_body_part + ids.size())};
    ids.push_back(
        world.physics().add(part, is_free(*this) ? center : world.transform(entity).to_world(collider.offset), motion));
  }
}

void Body::on_detach(World& world) {
  for (const physics::BodyId id : std::exchange(ids, {})) world.physics().remove(id);
}

void Body::on_teleport(World& world) {
  on_spawn(world);
  motion = {};
  for (std::size_t i = 0; i < ids.size(); ++i)
    world.physics().place(ids[i], world.transform(entity).to_world(def->colliders[i].offset));
}

void Body::set_solid(World& world, bool is_solid) {
  solid = is_solid;
  if (solid != ids.empty()) return;
  on_detach(world);
  motion = {};
  on_spawn(world);
  on_attach(world);
  for (Hinge& hinge : world.all<Hinge>()) {
    if (world.alive(hinge.entity) && (hinge.entity == entity || hinge.holder == entity)) hinge.on_attach(world);
  }
}

void Body::on_change(World& world) {
  set_solid(world, solid);
  if (!is_free(*this)) return;
  world.physics().place(ids[0], center, motion);
  center = {};  // So that the entity follows, even if only the centre was set.
  read_from_scene(world, *this);
}

void Body::follow_entity(World& world) const {
  for (std::size_t i = 0; i < ids.size(); ++i)
    world.physics().drive(ids[i], world.transform(entity).to_world(def->colliders[i].offset));
}

void register_bodies(Registry& registry) {
  registry.add_component<Body>();
  registry.add_system(Phase::Physics, "bodies", step_bodies);
  registry.add_call({"push", Call::Effect::Changes, call_push});
}

}  // namespace gambol::world
