#pragma once

#include <vector>

#include "gambol/physics/scene.hpp"
#include "gambol/world/model.hpp"

/// The components that put an entity in the world's physics scene. They own their bodies there, and remove them.
namespace gambol::world {

struct EntityInfo;

struct Collider {
  physics::Shape shape;
  Transform offset;  ///< Relative to the entity.
  physics::Layers blocks = physics::all_layers;
};

/// Makes an entity's model solid. It stays put, unless it has a mass or a platform to move it.
struct BodyDef {
  CollisionRules rules;  ///< A shape given here wraps the whole model. With none, each node has its own.
  float mass_kg = 0.0f;
  float friction = 0.6f;
  float bounce = 0.0f;
  float spin_damping = 0.1f;
  bool keeps_heading = false;  ///< A free body that cannot be turned about the up axis.
  bool driven = false;         ///< Something moves its entity, and then calls follow_entity(). A platform implies it.

  // Set by link(). A free body has exactly one collider.
  physics::Motion motion = physics::Motion::Fixed;
  std::vector<Collider> colliders;

  void visit_fields(FieldVisitor& visit);
  void link(Linker& linker);
};

struct Body : Component<BodyDef> {
  static constexpr std::string_view name = "body";

  bool solid = true;  ///< While it is not, it is out of the physics scene and has no `ids`.
  /// Of a free body's centre of mass. The entity's transform follows from it, but not back again to the last bit.
  Transform center;
  physics::BodyMotion motion;
  std::vector<physics::BodyId> ids;
  const physics::Scene* scene = nullptr;  ///< Internal: null until it is attached.

  /// It comes back at rest, where its entity then is.
  void set_solid(World& world, bool is_solid);
  /// Brings a platform's colliders to where its entity now is.
  void follow_entity(World& world) const;

  void visit_fields(FieldVisitor& visit);
  void on_spawn(World& world);
  void on_attach(World& world);
  void on_detach(World& world);
  void on_teleport(World& world);
  void on_change(World& world);
};

/// A value for physics::BodyDef::order. An entity's Body uses the parts from 16 up; other components pick one below.
std::uint64_t body_order(const EntityInfo& info, std::size_t part);

/// Lets a free body swing about one axis.
struct HingeDef {
  Vec3 pivot_m{0.0f};  ///< These two are relative to the entity.
  Vec3 axis = y_axis;
  std::string to;  ///< The name of a body that holds it. With none, the world does.
  std::optional<Vec2> limits_deg;
  float friction_nm = 0.0f;

  void visit_fields(FieldVisitor& visit);
  void link(Linker& linker);
};

struct Hinge : Component<HingeDef> {
  static constexpr std::string_view name = "hinge";

  Entity holder;
  Transform frame_in_holder;

  void visit_fields(FieldVisitor& visit);
  void on_spawn(World& world);
  void on_attach(World& world);
  void on_teleport(World& world);
};

/// Moves an entity along a path, or spins it. Characters and bodies ride on it.
struct PlatformDef {
  std::vector<Vec3> path_m;  ///< The stops after its own position, as offsets from there.
  bool loop = false;         ///< From the last stop straight to the first, not back along the path.
  float speed_mps = 2.0f;
  float wait_s = 1.0f;  ///< At each stop.
  float spin_deg_per_s = 0.0f;
  bool enabled = true;

  void visit_fields(FieldVisitor& visit);
};

struct Platform : Component<PlatformDef> {
  static constexpr std::string_view name = "platform";

  bool enabled = true;
  std::int64_t elapsed_ticks = 0;
  Transform origin;

  void visit_fields(FieldVisitor& visit);
  void on_spawn(World& world);
  void on_teleport(World& world);
};

}  // namespace gambol::world
