#pragma once

#include "gambol/character/procedural_body.hpp"
#include "gambol/world/actions.hpp"

namespace gambol::character {

/// The way over an edge, in a frame whose origin is on that edge and whose +Z leads onto the top.
struct Clamber {
  Vec3 start{0.0f};  ///< Of the soles, below the edge.
  float end_z_m = 0.0f;

  /// `progress` goes from 0 to 1, or back for the way down.
  Vec3 position(float progress) const;
  Brace holds(const anim::Rig& rig, float progress) const;
  float duration_s() const { return 0.55f - 0.3f * start.y; }

  void visit_fields(FieldVisitor& visit) {
    visit("start", start, {-100.0, 100.0});
    visit("end_z_m", end_z_m, {0.0, 100.0});
  }
};

/// The base of an action that takes a character off its feet and moves it along a thing.
class Climbing : public world::Action {
 public:
  void on_end(world::ActionContext& context, actions::EndReason /*reason*/) override { let_go(context); }
  void on_suspend(world::ActionContext& context) override {
    let_go(context);
    done_ = true;  // It could be anywhere by the time that it resumes.
  }
  bool is_done() const override { return done_; }
  void visit_state(FieldVisitor& visit) override;

 protected:
  /// Why no character in this state can begin any climb.
  static std::optional<std::string> cannot_climb(const world::ActionContext& context);

  /// `frame` is in the world now, and moves with the thing from here on.
  void take_hold(const world::ActionContext& context, Entity thing, const Transform& frame);
  /// False, and done, if the thing has gone or either of them has been teleported.
  bool still_holding(const world::ActionContext& context);
  /// Puts the soles at a point of the frame, facing its +Z. The holds are in the frame too.
  void hang(const world::ActionContext& context, const Vec3& position,
            const std::function<Brace(const anim::Rig&)>& holds);
  /// Whether its head and chest could go from one place of the soles to another. Both are in the frame.
  bool has_room(const world::ActionContext& context, const Vec3& from, const Vec3& to) const;
  void finish() { done_ = true; }
  Transform frame(const world::ActionContext& context) const;

 private:
  std::int64_t count_teleports(const world::ActionContext& context) const;
  static void let_go(const world::ActionContext& context);

  Entity thing_;
  Transform frame_in_thing_;
  std::int64_t teleports_ = 0;  // Of both.
  bool done_ = false;
};

}  // namespace gambol::character
