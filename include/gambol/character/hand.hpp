#pragma once

#include <optional>
#include <string>

#include "gambol/anim/rig.hpp"
#include "gambol/world/component.hpp"

namespace gambol::character {

inline std::string_view hand_socket(anim::Side side) { return side == anim::Side::Left ? "left_hand" : "right_hand"; }

/// Exactly where the socket of a hand is to be.
struct Hold {
  Entity thing;        ///< What `place` is relative to. Null for the world.
  std::string socket;  ///< Of that thing, in place of its position.
  Transform place;     ///< Its +Z runs along the fingers, and its +Y towards the thumb.
  float curl = 0.6f;   ///< Of the fingers, from 0, open, to 1, a fist.
  bool watched = true;
  bool leans = true;     ///< The trunk bends towards it before the arm is straight.
  float ease_s = 0.55f;  ///< For the hand to get there.

  /// A share of the way to a little short of it, with the fingers open.
  Hold opened(anim::Side side, float share) const;
  void visit_fields(FieldVisitor& visit);
};

/// One arm of a humanoid, lent to an action, which lists this among its state. Points are in the world.
/// For an entity that is no humanoid nothing moves, and the hand counts as there at once.
class Hand {
 public:
  /// Lays the palm on a point, squatting and leaning if it must, until let_go(). `grip` is from 0, open, to 1, a fist.
  void reach_for(world::World& world, Entity entity, anim::Side side, const Vec3& point, float grip);
  void move_to(world::World& world, Entity entity, const Vec3& point) const;
  /// Eases to a hold, and then follows it with no lag until let_go(). Call it again to change the hold.
  void hold(world::World& world, Entity entity, anim::Side side, const Hold& hold);
  /// How far the wrist of a hand that holds is from its shoulder, as a share of the arm's length.
  float stretch(world::World& world, Entity entity) const;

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
