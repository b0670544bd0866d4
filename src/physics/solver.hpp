#pragma once

#include <deque>
#include <optional>
#include <vector>

#include <btBulletDynamicsCommon.h>

#include "gambol/physics/scene.hpp"
#include "shape_geometry.hpp"

namespace gambol::physics {

/// What a body is, and Bullet's copy of it, which is thrown away at each sync.
struct BodySlot {
  BodyId id;
  std::optional<BodyDef> def;  ///< Empty while the slot is free.
  Transform transform;
  BodyMotion motion;
  std::optional<HingeDef> hinge;

  std::optional<btRigidBody> bullet;
  std::optional<btHingeConstraint> bullet_hinge;

  bool passes(const Filter& filter) const {
    return (def->blocks & filter.layers) != 0 && !(filter.ignore && filter.ignore == def->owner);
  }
};

inline BodySlot& slot_of(const btCollisionObject* object) { return *static_cast<BodySlot*>(object->getUserPointer()); }
inline BodySlot& slot_of(const btBroadphaseProxy* proxy) {
  return slot_of(static_cast<btCollisionObject*>(proxy->m_clientObject));
}

struct Scene::Solver {
  /// Everything of Bullet's that remembers earlier steps.
  struct Memory {
    explicit Memory(btCollisionConfiguration& configuration)
        : dispatcher(&configuration), world(&dispatcher, &broadphase, &constraints, &configuration) {}

    btCollisionDispatcher dispatcher;
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver constraints;
    btDiscreteDynamicsWorld world;
  };

  explicit Solver(float gravity);
  ~Solver() { tear_down(); }
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  BodySlot* find(BodyId id);
  BodySlot& at(BodyId id);

  void build();
  void tear_down();
  void build_body(BodySlot& slot);
  void build_hinge(BodySlot& slot);
  void drop_hinge(BodySlot& slot);
  void wake_neighbours(const BodySlot& slot);

  /// Calls `visit` with each body whose box overlaps `bounds`, in no particular order.
  template <class Visit>
  void for_each_near(const Bounds& bounds, const Visit& visit) {
    struct Callback final : btBroadphaseAabbCallback {
      explicit Callback(const Visit& wrapped) : visit(wrapped) {}
      bool process(const btBroadphaseProxy* proxy) override {
        visit(slot_of(proxy));
        return true;
      }
      const Visit& visit;
    } callback{visit};
    memory->broadphase.aabbTest(to_bullet(bounds.min), to_bullet(bounds.max), callback);
  }

  float gravity_mps2;
  btDefaultCollisionConfiguration configuration;
  std::deque<BodySlot> slots;  // Bullet points into these, so they must never move.
  std::vector<std::uint32_t> free_slots;
  std::vector<BodySlot*> in_order;
  std::optional<Memory> memory;
};

}  // namespace gambol::physics
