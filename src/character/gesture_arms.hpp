#pragma once

#include "limb_actions.hpp"

/// What one arm does in each gesture. gestures.cpp has the character's actions that play these.
namespace gambol::character {

inline std::string_view hand_socket(anim::Side side) { return side == anim::Side::Left ? "left_hand" : "right_hand"; }

/// An entity, or a position in the world.
struct Mark {
  Entity target;
  std::optional<Vec3> position;

  std::optional<Vec3> locate(const world::World& world) const {
    return !position && world.alive(target) ? focus_of(world, target) : position;
  }
  void visit_fields(FieldVisitor& visit) {
    visit("target", target);
    visit("position", position, world::level_extent);
  }
};

/// `kind` is "wave", "point" or "touch".
std::unique_ptr<LimbAction> make_aimed_arm(std::string_view kind, const Mark& mark, float duration_s);
std::unique_ptr<LimbAction> make_holstering_arm(const std::string& socket);

}  // namespace gambol::character
