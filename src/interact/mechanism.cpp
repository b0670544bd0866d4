#include "gambol/interact/mechanism.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/character/mover.hpp"
#include "gambol/core/text.hpp"
#include "gambol/interact/switch.hpp"
#include "gambol/world/body.hpp"
#include "parts.hpp"

namespace gambol::interact {
namespace {

using character::Mover;
using world::World;

/// From rest to where it is at some progress, in the entity's space. It eases at both ends.
Transform displacement(const Mechanism& self, float progress) {
  const MechanismDef& def = *self.def;
  const float share = glm::smoothstep(0.0f, 1.0f, progress);
  const Quat turn = axis_rotation(def.axis, to_radians(self.reversed ? -def.turn_deg : def.turn_deg) * share);
  return {def.pivot_m - turn * def.pivot_m + def.slide_m * share, turn};
}

const Bounds& bounds_of(const World& world, Entity entity) { return world.get<world::Model>(entity)->def->bounds; }

/// Whether its next step would press on a character or a body that is not riding it.
bool is_obstructed(const World& world, const Mechanism& self, float next_progress) {
  const auto* own = world.get<world::Body>(self.entity);
  if (self.def->joint || own == nullptr || !own->solid) return false;
  const Bounds& bounds = bounds_of(world, self.entity);
  const Transform& now = world.transform(self.entity);
  const Transform next = self.rest.to_world(displacement(self, next_progress));
  const auto gap_m = [&](const Transform& placed, const Vec3& low, const Vec3& high) {
    float least_m = std::numeric_limits<float>::max();
    for (const float share : {0.0f, 0.5f, 1.0f}) {
      const Vec3 local = placed.to_local(glm::mix(low, high, share));
      least_m = std::min(least_m, glm::distance(local, glm::clamp(local, bounds.min, bounds.max)));
    }
    return least_m;
  };
  // The margin lets it slide past what leans on it.
  const auto presses = [&](const Vec3& low, const Vec3& high, float radius_m) {
    const float next_m = gap_m(next, low, high);
    return next_m < radius_m - 0.04f && next_m < gap_m(now, low, high) && now.to_local(low).y < bounds.max.y;
  };
  const auto presses_character = [&](const Mover& mover) {
    const Vec3 soles = world.transform(mover.entity).position;
    const float radius_m = mover.form().capsule.radius_m;
    return mover.ground != self.entity &&
           presses(soles + y_axis * radius_m, soles + y_axis * (mover.height_m() - radius_m), radius_m);
  };
  const auto presses_body = [&](const world::Body& body) {
    if (body.def->mass_kg == 0.0f || !body.solid) return false;
    const Vec3 size_m = bounds_of(world, body.entity).size();
    return presses(body.center.position, body.center.position, std::min({size_m.x, size_m.y, size_m.z}) / 2);
  };
  return std::ranges::any_of(world.all<Mover>(), presses_character) ||
         std::ranges::any_of(world.all<world::Body>(), presses_body);
}

bool swings_at_nearest_character(const World& world, const Mechanism& self) {
  const auto distance_m = [&](const Mover& mover) {
    return glm::distance(world.transform(mover.entity).position, self.rest.position);
  };
  const auto nearest = std::ranges::min_element(world.all<Mover>(), {}, distance_m);
  if (nearest == world.all<Mover>().end()) return false;
  const Vec3 swing = glm::cross(self.def->axis * self.def->turn_deg, -self.def->pivot_m);
  return glm::dot(swing, self.rest.to_local(world.transform(nearest->entity).position)) > 0.0f;
}

void advance(World& world, Mechanism& self) {
  const float goal = is_on(world, self.entity) ? 1.0f : 0.0f;
  const float step = std::exchange(self.pace, 1.0f) * world::tick_s / self.def->duration_s;
  self.moving = false;
  if (self.progress == goal) return;
  if (self.progress == 0.0f && self.def->either_way) self.reversed = swings_at_nearest_character(world, self);
  const float next = move_towards(self.progress, goal, step);
  if (step == 0.0f || is_obstructed(world, self, next)) return;
  self.progress = next;
  self.moving = true;
  self.on_attach(world);
}

void move_mechanisms(World& world) {
  for (Mechanism& self : world.all<Mechanism>()) {
    if (self.settled) advance(world, self);
  }
}

/// What is on when its room begins has already moved.
void settle_mechanisms(World& world) {
  for (Mechanism& self : world.all<Mechanism>()) {
    if (std::exchange(self.settled, true) || !is_on(world, self.entity)) continue;
    const Transform rest = self.rest;
    if (!self.def->joint) world.teleport(self.entity, rest.to_world(displacement(self, 1.0f)));
    self.rest = rest;
    self.progress = 1.0f;
    self.on_attach(world);
  }
}

}  // namespace

void MechanismDef::visit_fields(FieldVisitor& visit) {
  visit("node", node);
  visit("slide_m", slide_m, world::level_extent);
  visit("turn_deg", turn_deg, {-3600.0, 3600.0});
  visit("axis", axis);
  visit("pivot_m", pivot_m, world::level_extent);
  visit("either_way", either_way);
  visit("duration_s", duration_s, {1e-3, 3600.0});
}

void MechanismDef::link(world::Linker& linker) {
  require_own_switch("mechanism", linker);
  if (length_squared(axis) < 1e-8f) return linker.error("axis", "the axis has no length", "use one such as [0, 1, 0]");
  axis = glm::normalize(axis);
  const world::BodyDef* body = linker.prefab().def<world::Body>();
  if (node.empty()) {
    if (body != nullptr && !body->driven)
      linker.error("", "a mechanism cannot move a body that is not driven", "add body.driven = true");
    return;
  }
  const world::ModelDef* model = linker.prefab().def<world::Model>();
  if (model == nullptr)
    return linker.incomplete("a mechanism's node is part of a model, and there is none", "add a [model] table");
  if (!model->asset) return;
  joint = model->asset->skeleton.find(node);
  if (joint != anim::no_joint) return;
  linker.error("node", fmt::format("the model has no node named '{}'", node),
               suggest_name(node, names_of(model->asset->skeleton.joints()), "check the name in the model"));
}

Vec3 Mechanism::carry(const World& world, const Vec3& point) const {
  return world.transform(entity).to_world(def->joint ? displacement(*this, progress).to_world(point) : point);
}

void Mechanism::visit_fields(FieldVisitor& visit) {
  visit("progress", progress, zero_to_one);
  visit("reversed", reversed);
  visit("moving", moving);
  visit("settled", settled);
  visit("rest", rest, world::level_extent);
}

void Mechanism::on_attach(World& world) const {
  if (def->joint) {
    world.get<world::Model>(entity)->moved = {*def->joint, displacement(*this, progress)};
    return;
  }
  world.set_transform(entity, rest.to_world(displacement(*this, progress)));
  if (const auto* body = world.get<world::Body>(entity)) body->follow_entity(world);
}

void Mechanism::on_teleport(World& world) {
  if (def->joint) return;
  rest = world.transform(entity);
  progress = 0.0f;
}

void register_mechanisms(world::Registry& registry) {
  registry.add_component<Mechanism>();
  registry.add_system(world::Phase::Actions, "mechanisms", move_mechanisms);  // Before those who ride them move.
  registry.add_system(world::Phase::Interaction, "new_mechanisms", settle_mechanisms);
}

}  // namespace gambol::interact
