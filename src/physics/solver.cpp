#include "solver.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include <BulletCollision/CollisionDispatch/btInternalEdgeUtility.h>

#include "balance.hpp"
#include "gambol/core/random.hpp"

namespace gambol::physics {
namespace {

constexpr int free_group = 1;
constexpr int other_group = 2;

/// More than a character goes in a step, so that Bullet has seen its speed by the time that it touches.
constexpr float admitted_within_m = 0.5f;
constexpr float admitted_ahead_s = 0.04f;

/// A sliding body rides over a ledge this low, and so over the seam between two boxes of a floor.
constexpr float lip_m = 0.03f;

/// Turns a contact that would stop `slider` dead at a lip into one that holds it up.
void ride_over_lip(btManifoldPoint& contact, const btCollisionObjectWrapper& slider,
                   const btCollisionObjectWrapper& other, bool slider_is_first) {
  const btRigidBody* body = btRigidBody::upcast(slider.getCollisionObject());
  if (body == nullptr || body->getAngularFactor().y() != 0.0f) return;
  const btTransform& placed = slider.getWorldTransform();
  const btVector3 up = placed.getBasis().getColumn(1);
  const float sign = slider_is_first ? 1.0f : -1.0f;
  if (up.y() < 0.8f || sign * contact.m_normalWorldOnB.dot(up) > 0.8f) return;

  btVector3 own_low;
  btVector3 low;
  btVector3 high;
  slider.getCollisionShape()->getAabb(btTransform::getIdentity(), own_low, high);
  other.getCollisionShape()->getAabb(other.getWorldTransform(), low, high);
  btVector3 on_slider = placed.invXform(contact.m_positionWorldOnB);
  if (on_slider.y() > own_low.y() + lip_m) return;
  on_slider.setY(own_low.y());
  on_slider = placed * on_slider;
  const float depth_m = (high.y() - on_slider.y()) * up.y();
  if (std::abs(depth_m) > lip_m) return;

  const btVector3 on_other = on_slider + up * depth_m;
  contact.m_normalWorldOnB = up * sign;
  contact.m_distance1 = -depth_m;
  (slider_is_first ? contact.m_positionWorldOnA : contact.m_positionWorldOnB) = on_slider;
  (slider_is_first ? contact.m_positionWorldOnB : contact.m_positionWorldOnA) = on_other;
  (slider_is_first ? contact.m_localPointA : contact.m_localPointB) = placed.invXform(on_slider);
  (slider_is_first ? contact.m_localPointB : contact.m_localPointA) = other.getWorldTransform().invXform(on_other);
}

bool smooth_seams(btManifoldPoint& contact, const btCollisionObjectWrapper* first, int /*first_part*/,
                  int /*first_index*/, const btCollisionObjectWrapper* second, int part, int index) {
  btAdjustInternalEdgeContacts(contact, second, first, part, index);
  ride_over_lip(contact, *first, *second, true);
  ride_over_lip(contact, *second, *first, false);
  return true;
}

/// The default is 4 MB for each scene. Past its pools, Bullet goes to the heap.
btDefaultCollisionConstructionInfo small_pools() {
  btDefaultCollisionConstructionInfo info;
  info.m_defaultMaxPersistentManifoldPoolSize = info.m_defaultMaxCollisionAlgorithmPoolSize = 256;
  return info;
}

Bounds bounds_of(const BodySlot& slot) {
  if (slot.def->is_character) return slot.rod().bounds();
  btVector3 low;
  btVector3 high;
  slot.bullet->getAabb(low, high);
  return {from_bullet(low), from_bullet(high)};
}

int activation_of(const BodySlot& slot) {
  if (slot.def->motion == Motion::Driven) return DISABLE_DEACTIVATION;
  if (slot.def->motion == Motion::Fixed || slot.motion.asleep) return ISLAND_SLEEPING;
  return ACTIVE_TAG;
}

/// With more bodies than this, the depth of Bullet's trees begins to matter.
constexpr int few_bodies = 1000;

/// Bullet moves what lies still to a second tree, in the order that it came, and nothing balances that one.
void scatter_fixed(std::vector<BodySlot*>& bodies) {
  const auto moving =
      std::ranges::stable_partition(bodies, [](const BodySlot* slot) { return slot->def->motion == Motion::Fixed; });
  Random random;
  for (std::ptrdiff_t last = moving.begin() - bodies.begin() - 1; last > 0; --last)
    std::swap(bodies[last], bodies[random.integer(0, last)]);
}

}  // namespace

Scene::Solver::Solver(float gravity) : gravity_mps2(gravity), configuration(small_pools()) {
  // Bullet has one such hook for the process. It runs only for bodies that ask for it, and a host's own stays.
  [[maybe_unused]] static const bool hooked =
      gContactAddedCallback == nullptr && (gContactAddedCallback = smooth_seams) != nullptr;
  build();
}

BodySlot* Scene::Solver::find(BodyId id) {
  return id.index < slots.size() && slots[id.index].id == id && slots[id.index].def ? &slots[id.index] : nullptr;
}

BodySlot& Scene::Solver::at(BodyId id) {
  assert(find(id) != nullptr);
  return slots[id.index];
}

BodySlot& Scene::Solver::take_slot() {
  if (free_slots.empty()) {
    const bool will_move = slots.size() == slots.capacity();
    free_slots.push_back(static_cast<std::uint32_t>(slots.size()));
    slots.emplace_back().id.index = free_slots.back();
    for (std::size_t i = 0; will_move && i < slots.size(); ++i) {
      if (slots[i].bullet != nullptr) slots[i].bullet->setUserPointer(&slots[i]);
    }
  }
  BodySlot& slot = slots[free_slots.back()];
  free_slots.pop_back();
  ++slot.id.generation;
  return slot;
}

void Scene::Solver::build() {
  btDiscreteDynamicsWorld& world = memory.emplace(configuration).world;
  world.setGravity({0.0f, -gravity_mps2, 0.0f});
  world.setForceUpdateAllAabbs(false);
  world.getSolverInfo().m_numIterations = 20;  // With ten, a stack creeps after each sync.

  in_order.clear();
  for (BodySlot& slot : slots) {
    if (slot.def && !slot.def->is_character) in_order.push_back(&slot);
  }
  std::ranges::sort(in_order, {}, [](const BodySlot* slot) { return slot->def->order; });
  if (in_order.size() > few_bodies) scatter_fixed(in_order);
  for (BodySlot* slot : in_order) build_body(*slot);
  for (BodySlot* slot : in_order) {
    if (slot->hinge() != nullptr) build_hinge(*slot);
  }
  admit_characters();
}

void Scene::Solver::tear_down() {
  for (BodySlot& slot : slots) drop_hinge(slot);
  memory.reset();
  for (BodySlot& slot : slots) {
    if (std::exchange(slot.bullet, nullptr) != nullptr) slot.copy->body.reset();
  }
  admitted.clear();
}

void Scene::Solver::build_body(BodySlot& slot) {
  const BodyDef& def = *slot.def;
  btCollisionShape* shape = &def.shape.geometry().bullet();
  const bool free = def.motion == Motion::Free;
  assert(!free || shape->isConvex());

  btRigidBody::btRigidBodyConstructionInfo info{free ? def.mass_kg : 0.0f, nullptr, shape};
  if (free) shape->calculateLocalInertia(def.mass_kg, info.m_localInertia);
  info.m_startWorldTransform = to_bullet(slot.transform);
  // Bullet multiplies the values of two bodies, so with these a free body's own are what count.
  info.m_friction = free ? def.friction : 1.0f;
  info.m_restitution = free ? def.bounce : 1.0f;
  info.m_angularDamping = def.spin_damping;
  info.m_linearSleepingThreshold = 0.05f;  // The defaults would stop a slow door in mid-swing.
  info.m_angularSleepingThreshold = 0.1f;

  if (!slot.copy) slot.copy = std::make_unique<BulletCopy>();
  btRigidBody& body = slot.copy->body.emplace(info);
  slot.bullet = &body;
  body.setUserPointer(&slot);
  int flags = body.getCollisionFlags();
  if (def.motion == Motion::Driven) flags = btCollisionObject::CF_KINEMATIC_OBJECT;
  if (shape->isConcave() || def.keeps_heading) flags |= btCollisionObject::CF_CUSTOM_MATERIAL_CALLBACK;
  body.setCollisionFlags(flags);
  if (def.keeps_heading) {
    body.setAngularFactor({1.0f, 0.0f, 1.0f});
    body.setFlags(0);  // The gyroscopic force ignores the factor.
  }

  int collides_with = free ? free_group | other_group : free_group;
  if ((def.blocks & layer_bit(Layer::Bodies)) == 0) collides_with = 0;
  memory->world.addRigidBody(&body, free ? free_group : other_group, collides_with);
  if (memory->world.getNumCollisionObjects() > few_bodies)
    balance_above(*static_cast<btDbvtProxy*>(body.getBroadphaseHandle())->leaf);

  body.setLinearVelocity(to_bullet(slot.motion.velocity_mps));
  body.setAngularVelocity(to_bullet(slot.motion.spin_rad_per_s));
  body.forceActivationState(activation_of(slot));
  body.setDeactivationTime(slot.motion.still_s);
}

void Scene::Solver::drop_body(BodySlot& slot) {
  if (slot.bullet == nullptr) return;
  memory->world.removeRigidBody(std::exchange(slot.bullet, nullptr));
  slot.copy->body.reset();
}

void Scene::Solver::build_hinge(BodySlot& slot) {
  const HingeDef& def = *slot.hinge();
  btRigidBody& holder = def.holder ? *at(def.holder).bullet : btTypedConstraint::getFixedBody();
  btHingeConstraint& hinge =
      slot.copy->hinge.emplace(*slot.bullet, holder, to_bullet(def.frame_in_body), to_bullet(def.frame_in_holder));
  hinge.setLimit(def.min_rad, def.max_rad);
  memory->world.addConstraint(&hinge, true);
}

void Scene::Solver::drop_hinge(BodySlot& slot) {
  if (slot.bullet == nullptr || !slot.copy->hinge) return;
  memory->world.removeConstraint(&*slot.copy->hinge);
  slot.copy->hinge.reset();
}

void Scene::Solver::wake_neighbours(const BodySlot& slot) {
  const Bounds bounds = bounds_of(slot);
  for_each_near({bounds.min - 0.05f, bounds.max + 0.05f}, [](BodySlot& near) {
    near.bullet->activate();
    near.motion.asleep = false;
    near.motion.still_s = 0.0f;
  });
}

void Scene::Solver::admit_characters() {
  to_admit.clear();
  for (const std::uint32_t index : moving) {
    const BodySlot& slot = slots[index];
    if (slot.def->motion != Motion::Free || (slot.def->blocks & layer_bit(Layer::Bodies)) == 0) continue;
    const Bounds bounds = bounds_of(slot);
    const float margin_m = admitted_within_m + glm::length(slot.motion.velocity_mps) * admitted_ahead_s;
    characters.for_each_in({bounds.min - margin_m, bounds.max + margin_m}, {layer_bit(Layer::Bodies)},
                           [&](const CharacterGrid::Entry& near) { to_admit.push_back(near.rod.owner.body.index); });
  }
  const auto order_of = [&](std::uint32_t index) { return std::pair{slots[index].def->order, index}; };
  std::ranges::sort(to_admit, {}, order_of);
  to_admit.erase(std::unique(to_admit.begin(), to_admit.end()), to_admit.end());
  for (const std::uint32_t index : admitted) {
    if (!std::ranges::binary_search(to_admit, order_of(index), {}, order_of)) drop_body(slots[index]);
  }
  for (const std::uint32_t index : to_admit) {
    if (slots[index].bullet == nullptr) build_body(slots[index]);
  }
  std::swap(admitted, to_admit);
}

}  // namespace gambol::physics
