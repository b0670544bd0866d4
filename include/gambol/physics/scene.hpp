#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "gambol/core/detail/prefetcher.hpp"
#include "gambol/physics/body.hpp"
#include "gambol/physics/surfaces.hpp"

namespace gambol::physics {

struct Filter {
  Layers layers = all_layers;    ///< Finds the bodies that block any of these.
  Entity ignore;                 ///< Skips the bodies of this owner.
  bool meets_characters = true;  ///< See BodyDef::is_character.
};

/// Finds what a character cannot walk through, apart from the bodies of `ignore`, which is usually that character.
constexpr Filter blocking_characters(Entity ignore = {}) { return {layer_bit(Layer::Characters), ignore}; }

struct Hit {
  Entity owner;
  Vec3 position{0.0f};
  Vec3 normal{0.0f};
  float distance_m = 0.0f;
};

/// Rigid bodies, and questions about where they are.
///
/// The solver remembers contacts from one step to the next, and that memory cannot be saved. sync() drops it. So two
/// scenes that hold the same bodies in the same state, and have both just synced, go on identically.
class Scene {
 public:
  explicit Scene(float gravity_mps2 = 9.81f);
  ~Scene();
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;

  /// The transform is that of the centre of mass.
  BodyId add(const BodyDef& def, const Transform& transform, const BodyMotion& motion = {});
  /// Its hinges go with it, and whatever rested on it wakes. A stale id is ignored.
  void remove(BodyId body);
  /// A body can hang on one hinge, and hold any number.
  void add_hinge(const HingeDef& def);
  void remove_hinge(BodyId body);

  // These two are good until the next add().
  const Transform& transform(BodyId body) const;
  const BodyMotion& motion(BodyId body) const;
  /// Moves a driven body. The next step takes its speed from how far it went.
  void drive(BodyId body, const Transform& transform);
  /// Puts any body somewhere else at once, and wakes what it leaves behind.
  void place(BodyId body, const Transform& transform, const BodyMotion& motion = {});
  /// Only free bodies respond.
  void apply_impulse(BodyId body, const Vec3& impulse_ns, const Vec3& point);

  /// Likewise. It wakes, and keeps its contacts.
  void set_velocity(BodyId body, const Vec3& velocity_mps, const Vec3& spin_rad_per_s);

  void step(float dt_s);
  /// Rebuilds the solver from each body's transform and motion. Once a second is harmless; every tick topples stacks.
  void sync();

  /// The nearest thing on the way. Ties go to the earlier body. Not safe on several threads at once.
  std::optional<Hit> cast_ray(const Vec3& from, const Vec3& to, const Filter& filter = {}) const;
  std::optional<Hit> cast_sphere(const Vec3& from, const Vec3& to, float radius_m, const Filter& filter = {}) const;
  /// The owners of the bodies that touch a sphere, once each, in body order. A mesh is touched only at its surface.
  std::vector<Entity> overlap_sphere(const Vec3& center, float radius_m, const Filter& filter = {}) const;
  /// Replaces `out` with the surfaces in or near a box: those of fixed bodies, of other bodies and of characters, each
  /// in body order. Safe on several threads at once. It is quickest for a box under 2.5 m wide.
  void gather(const Bounds& bounds, const Filter& filter, Surfaces& out) const;

 private:
  friend struct gambol::detail::Prefetcher;
  /// What gather() will need for a small box round a place.
  void prefetch(const Vec3& place) const;

  struct Solver;
  std::unique_ptr<Solver> solver_;
};

}  // namespace gambol::physics
