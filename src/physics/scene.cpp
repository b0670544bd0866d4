#include <cassert>
#include <tuple>

#include "solver.hpp"

namespace gambol::physics {
namespace {

void read_back(BodySlot& slot) {
  const btRigidBody& body = *slot.bullet;
  // A sleeper's transform is left alone: each trip through Bullet's matrix would round it again.
  if (body.isActive() || !slot.motion.asleep) slot.transform = from_bullet(body.getWorldTransform());
  slot.motion = {from_bullet(body.getLinearVelocity()), from_bullet(body.getAngularVelocity()), !body.isActive(),
                 body.getDeactivationTime()};
}

}  // namespace

Scene::Scene(float gravity_mps2) : solver_(std::make_unique<Solver>(gravity_mps2)) {}
Scene::~Scene() = default;

BodyId Scene::add(const BodyDef& def, const Transform& transform, const BodyMotion& motion) {
  const std::pair placed{transform, motion};  // They may be another body's, which the new slot would move.
  BodySlot& slot = solver_->take_slot();
  slot.def = def;
  std::tie(slot.transform, slot.motion) = placed;
  if (def.is_character) {
    assert(def.motion == Motion::Driven && def.shape.geometry().rod_radius_m > 0.0f);
    solver_->characters.add({slot.rod(), def.order, def.blocks});
    return slot.id;
  }
  solver_->build_body(slot);
  def.motion == Motion::Fixed ? solver_->fixed_surfaces.forget() : solver_->moving.push_back(slot.id.index);
  return slot.id;
}

void Scene::remove(BodyId body) {
  BodySlot* slot = solver_->find(body);
  if (slot == nullptr) return;
  remove_hinge(body);
  for (const std::uint32_t index : solver_->moving) {
    const HingeDef* hinge = solver_->slots[index].hinge();
    if (hinge != nullptr && hinge->holder == body) remove_hinge(hinge->body);
  }
  solver_->wake_neighbours(*slot);
  solver_->drop_body(*slot);
  if (slot->def->is_character) solver_->characters.remove(body);
  if (slot->def->motion == Motion::Fixed) solver_->fixed_surfaces.forget();
  std::erase(slot->def->is_character ? solver_->admitted : solver_->moving, body.index);
  slot->def.reset();
  solver_->free_slots.push_back(body.index);
}

void Scene::add_hinge(const HingeDef& def) {
  BodySlot& slot = solver_->at(def.body);
  assert(slot.def->motion != Motion::Fixed && !slot.def->is_character &&
         !(def.holder && solver_->at(def.holder).def->is_character));
  solver_->drop_hinge(slot);
  slot.copy->hinge_def = def;
  solver_->build_hinge(slot);
}

void Scene::remove_hinge(BodyId body) {
  BodySlot* slot = solver_->find(body);
  if (slot == nullptr || slot->hinge() == nullptr) return;
  solver_->drop_hinge(*slot);
  slot->copy->hinge_def.reset();
  solver_->wake_neighbours(*slot);
}

const Transform& Scene::transform(BodyId body) const { return solver_->at(body).transform; }
const BodyMotion& Scene::motion(BodyId body) const { return solver_->at(body).motion; }

void Scene::drive(BodyId body, const Transform& transform) {
  BodySlot& slot = solver_->at(body);
  if (slot.transform == transform) return;
  slot.transform = transform;
  if (slot.def->is_character) {
    const Rod rod = slot.rod();
    solver_->characters.move(body, rod.from, rod.to);
  }
  if (slot.def->motion == Motion::Fixed) solver_->fixed_surfaces.forget();
  if (slot.bullet == nullptr) return;
  slot.bullet->setWorldTransform(to_bullet(transform));
  solver_->memory->world.updateSingleAabb(slot.bullet);
}

void Scene::place(BodyId body, const Transform& transform, const BodyMotion& motion) {
  BodySlot& slot = solver_->at(body);
  solver_->wake_neighbours(slot);
  drive(body, transform);
  slot.motion = {motion.velocity_mps, motion.spin_rad_per_s};
  if (slot.bullet == nullptr) return;
  slot.bullet->setInterpolationWorldTransform(to_bullet(transform));  // Or a driven body would arrive at great speed.
  slot.bullet->updateInertiaTensor();
  slot.bullet->setLinearVelocity(to_bullet(motion.velocity_mps));
  slot.bullet->setAngularVelocity(to_bullet(motion.spin_rad_per_s));
}

void Scene::apply_impulse(BodyId body, const Vec3& impulse_ns, const Vec3& point) {
  BodySlot& slot = solver_->at(body);
  if (slot.def->motion != Motion::Free) return;
  slot.bullet->activate();
  slot.bullet->applyImpulse(to_bullet(impulse_ns), to_bullet(point - slot.transform.position));
  slot.motion = {from_bullet(slot.bullet->getLinearVelocity()), from_bullet(slot.bullet->getAngularVelocity())};
}

void Scene::set_velocity(BodyId body, const Vec3& velocity_mps, const Vec3& spin_rad_per_s) {
  BodySlot& slot = solver_->at(body);
  if (slot.def->motion != Motion::Free) return;
  slot.bullet->activate();
  slot.bullet->setLinearVelocity(to_bullet(velocity_mps));
  slot.bullet->setAngularVelocity(to_bullet(spin_rad_per_s));
  slot.motion = {velocity_mps, spin_rad_per_s};
}

void Scene::step(float dt_s) {
  Solver& solver = *solver_;
  solver.fixed_surfaces.update(
      [&](const Bounds& bounds, Surfaces& out) { solver.search_bodies(bounds, {}, true, out); },
      [&](BodyId body) {
        return FixedSurfaces::Traits{solver.at(body).def->blocks, solver.at(body).sieve()};
      });
  solver.admit_characters();
  for (const std::uint32_t index : solver.moving) {
    // A motor that aims at standing still, with little strength, is friction.
    if (const HingeDef* hinge = solver.slots[index].hinge())
      solver.slots[index].copy->hinge->enableAngularMotor(hinge->friction_nm > 0.0f, 0.0f, hinge->friction_nm * dt_s);
  }
  solver.memory->world.stepSimulation(dt_s, 0);
  for (const std::uint32_t index : solver.moving) {
    BodySlot& slot = solver.slots[index];
    if (slot.def->motion != Motion::Free) continue;
    read_back(slot);
    if (!slot.motion.asleep) solver.memory->world.updateSingleAabb(slot.bullet);  // For queries before the next step.
  }
}

void Scene::sync() {
  solver_->tear_down();
  solver_->build();
}

}  // namespace gambol::physics
