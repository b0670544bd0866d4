#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <btBulletDynamicsCommon.h>

#include "character_grid.hpp"
#include "fixed_surfaces.hpp"
#include "gambol/physics/scene.hpp"
#include "shape_geometry.hpp"

namespace gambol::physics {

/// Bullet's copy of a body, which is thrown away at each sync.
struct BulletCopy {
  std::optional<btRigidBody> body;
  std::optional<HingeDef> hinge_def;  ///< This stays.
  std::optional<btHingeConstraint> hinge;
};

struct BodySlot {
  BodyId id;
  Transform transform;
  std::optional<BodyDef> def;     ///< Empty while the slot is free.
  btRigidBody* bullet = nullptr;  ///< Null for a character with no free body near.
  std::unique_ptr<BulletCopy> copy;
  BodyMotion motion;

  HingeDef* hinge() const { return copy && copy->hinge_def ? &*copy->hinge_def : nullptr; }
  /// For a query to Bullet, which is never the one to find characters.
  bool passes(const Filter& filter) const {
    return (def->blocks & filter.layers) != 0 && !(filter.ignore && filter.ignore == def->owner) && !def->is_character;
  }
  Sieve sieve() const { return def->shape.geometry().mesh ? sieve_for_mesh(transform.rotation) : Sieve::None; }
  /// Its shape must be a capsule or a sphere.
  Rod rod() const {
    const Shape::Geometry& shape = def->shape.geometry();
    const Vec3 half = y_axis * shape.rod_half_length_m;
    const Vec3 turned = transform.rotation == no_rotation ? half : transform.rotation * half;
    return {
        transform.position - turned, transform.position + turned, shape.rod_radius_m, {def->owner, id, def->motion}};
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
  BodySlot& take_slot();

  void build();
  void tear_down();
  void build_body(BodySlot& slot);
  void drop_body(BodySlot& slot);
  void build_hinge(BodySlot& slot);
  void drop_hinge(BodySlot& slot);
  void wake_neighbours(const BodySlot& slot);
  /// Gives Bullet the characters that a free body may soon touch, and takes back the rest.
  void admit_characters();
  /// Adds the surfaces of the fixed bodies in a box, or else of those that move and are not characters.
  void search_bodies(const Bounds& bounds, const Filter& filter, bool fixed, Surfaces& out);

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
  std::vector<BodySlot> slots;
  std::vector<std::uint32_t> free_slots;
  std::vector<std::uint32_t> moving;              // The slots of free and driven bodies, but for characters.
  std::vector<std::uint32_t> admitted, to_admit;  // Those of characters, in body order.
  std::vector<BodySlot*> in_order;
  CharacterGrid characters;
  FixedSurfaces fixed_surfaces;
  std::optional<Memory> memory;
};

}  // namespace gambol::physics
