#pragma once

#include "gambol/character/hand.hpp"
#include "limb_actions.hpp"

/// What one arm does in each gesture. gestures.cpp has the character's actions that play these.
namespace gambol::character {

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

/// The base of an arm's action that lasts for a time.
class TimedArmAction : public ArmAction {
 public:
  bool is_done() const override { return elapsed_s_ >= duration_s; }
  void visit_fields(FieldVisitor& visit) override {
    visit("mark", mark);
    visit("duration_s", duration_s, non_negative);
    visit("elapsed_s", elapsed_s_, non_negative);
  }

  Mark mark;
  float duration_s = 1.0f;

 protected:
  /// Counts the tick, and looks at the mark. Returns it in character space.
  std::optional<Vec3> attend(const LimbContext& context) {
    elapsed_s_ += world::tick_s;
    const auto point = mark.locate(context.world);
    if (point) context.body.glance = point;
    return point ? std::optional{context.body.motion.placement.to_local(*point)} : std::nullopt;
  }
  float elapsed_s() const { return elapsed_s_; }

 private:
  float elapsed_s_ = 0.0f;
};

/// `kind` is "wave", "point" or "touch".
std::unique_ptr<LimbAction> make_aimed_arm(std::string_view kind, const Mark& mark, float duration_s);
std::unique_ptr<LimbAction> make_holstering_arm(const std::string& socket);

}  // namespace gambol::character
