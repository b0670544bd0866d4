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
  if (solver_->free_slots.empty()) {
    const auto index = static_cast<std::uint32_t>(solver_->slots.size());
    solver_->slots.emplace_back().id.index = index;
    solver_->free_slots.push_back(index);
  }
  BodySlot& slot = solver_->slots[solver_->free_slots.back()];
  solver_->free_slots.pop_back();
  ++slot.id.generation;
  slot.def = def;
  slot.transform = transform;
  slot.motion = motion;
  solver_->build_body(slot);
  return slot.id;
}

void Scene::remove(BodyId body) {
  BodySlot* slot = solver_->find(body);
  if (slot == nullptr) return;
  for (BodySlot& other : solver_->slots) {
    if (other.hinge && (other.hinge->body == body || other.hinge->holder == body)) remove_hinge(other.id);
  }
  solver_->wake_neighbours(*slot);
  solver_->memory->world.removeRigidBody(&*slot->bullet);
  slot->bullet.reset();
  slot->def.reset();
  solver_->free_slots.push_back(body.index);
}

void Scene::add_hinge(const HingeDef& def) {
  BodySlot& slot = solver_->at(def.body);
  solver_->drop_hinge(slot);
  slot.hinge = def;
  solver_->build_hinge(slot);
}

void Scene::remove_hinge(BodyId body) {
  BodySlot* slot = solver_->find(body);
  if (slot == nullptr || !slot->hinge) return;
  solver_->drop_hinge(*slot);
  slot->hinge.reset();
  solver_->wake_neighbours(*slot);
}

const Transform& Scene::transform(BodyId body) const { return solver_->at(body).transform; }
const BodyMotion& Scene::motion(BodyId body) const { return solver_->at(body).motion; }

void Scene::drive(BodyId body, const Transform& transform) {
  BodySlot& slot = solver_->at(body);
  if (slot.transform == transform) return;
  slot.transform = transform;
  slot.bullet->setWorldTransform(to_bullet(transform));
  solver_->memory->world.updateSingleAabb(&*slot.bullet);
}

void Scene::place(BodyId body, const Transform& transform, const BodyMotion& motion) {
  BodySlot& slot = solver_->at(body);
  solver_->wake_neighbours(slot);
  drive(body, transform);
  slot.motion = {motion.velocity_mps, motion.spin_rad_per_s};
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
  for (BodySlot& slot : solver_->slots) {
    if (!slot.hinge) continue;
    // A motor that aims at standing still, with little strength, is friction.
    slot.bullet_hinge->enableAngularMotor(slot.hinge->friction_nm > 0.0f, 0.0f, slot.hinge->friction_nm * dt_s);
  }
  solver_->memory->world.stepSimulation(dt_s, 0);
  for (BodySlot& slot : solver_->slots) {
    if (!slot.def || slot.def->motion != Motion::Free) continue;
    read_back(slot);
    if (!slot.motion.asleep)
      solver_->memory->world.updateSingleAabb(&*slot.bullet);  // For queries before the next step.
  }
}

void Scene::sync() {
  solver_->tear_down();
  solver_->build();
}

}  // namespace gambol::physics
