#pragma once

#include <optional>
#include <string>

#include "gambol/anim/rig.hpp"
#include "gambol/world/component.hpp"

namespace gambol::character {

inline std::string_view hand_socket(anim::Side side) { return side == anim::Side::Left ? "left_hand" : "right_hand"; }

/// One arm of a humanoid, lent to an action, which lists this among its state. Points are in the world.
/// For an entity that is no humanoid nothing moves, and the hand counts as there at once.
class Hand {
 public:
  /// Lays the palm on a point, squatting and leaning if it must, until let_go(). `grip` is from 0, open, to 1, a fist.
  void reach_for(world::World& world, Entity entity, anim::Side side, const Vec3& point, float grip);
  void move_to(world::World& world, Entity entity, const Vec3& point) const;
  bool has_arrived(world::World& world, Entity entity) const;

  /// Puts what the hand holds into a socket of its own body, or takes what is there, and then lets go by itself.
  void go_to_socket(world::World& world, Entity entity, anim::Side side, const std::string& socket);

  bool is_busy(world::World& world, Entity entity) const;
  void let_go(world::World& world, Entity entity);

  void visit_fields(FieldVisitor& visit);

 private:
  anim::Side side_ = anim::Side::Right;
  std::int64_t id_ = 0;
};

/// One that is empty and idle, and else the nearer to a point.
anim::Side better_hand(world::World& world, Entity entity, const std::optional<Vec3>& point);

/// Whether it can touch a point in its character space without taking a step, once it has turned to it.
bool is_within_reach(const anim::Rig& rig, const Vec3& point);

}  // namespace gambol::character
