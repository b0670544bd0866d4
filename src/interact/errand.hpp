#pragma once

#include "gambol/character/hand.hpp"
#include "gambol/world/actions.hpp"
#include "parts.hpp"

namespace gambol::interact {

/// The base of actions in which a character walks up to something, turns to it, and works on it with one hand.
class Errand : public world::Action {
 public:
  void on_begin(world::ActionContext& context) override { on_resume(context); }
  void on_update(world::ActionContext& context) override;
  void on_suspend(world::ActionContext& context) override;
  void on_resume(world::ActionContext& context) override;
  void on_end(world::ActionContext& context, world::EndReason /*reason*/) override { on_suspend(context); }
  bool is_done() const override { return stage_ == Stage::Done; }
  bool has_failed() const override { return failed_; }

  std::optional<std::string> refusal(const world::ActionContext& context) const override;
  void visit_state(FieldVisitor& visit) override;

 protected:
  enum class Work : std::uint8_t { Going, Done, Refused };

  /// Where the hand goes.
  virtual Vec3 point(const world::ActionContext& context) const;
  /// What must be in the hand. With nothing, a free one is used.
  virtual Entity tool(const world::ActionContext& context) const = 0;
  /// Called on each tick once the hand is there. `worked_s` is zero on the first.
  virtual Work work(world::ActionContext& context, float worked_s) = 0;

  /// Who holds out a hand too, if anyone.
  virtual Entity partner(const world::ActionContext& context) const;

  anim::Side side() const { return side_; }
  /// Ends it, as another action has taken the matter over, or has refused to.
  void hand_over(bool taken) {
    failed_ = !taken;
    stage_ = Stage::Done;
  }

  Entity target_;             ///< With neither of these, it works where it stands.
  std::optional<Vec3> spot_;  ///< In place of a target.

 private:
  enum class Stage : std::uint8_t { Walking, Turning, Drawing, Reaching, Working, Lingering, Releasing, Stowing, Done };
  friend std::span<const std::string_view> enum_names(Stage /*unused*/);

  void enter(Stage stage);
  void give_up(world::ActionContext& context, const Refusal& refusal);
  void walk(world::ActionContext& context);
  void turn(world::ActionContext& context);
  void ready_a_hand(world::ActionContext& context);
  void reach_out(world::ActionContext& context);
  void linger(world::ActionContext& context);
  bool is_near_enough(const world::ActionContext& context) const;
  void do_work(world::ActionContext& context, float elapsed_s);
  void put_away(world::ActionContext& context);

  // For props with a grip; see errand_grips.cpp.
  bool take_hold(world::ActionContext& context);
  bool close_on(world::ActionContext& context);
  float twist_time_s(const world::ActionContext& context) const;
  void twist(world::ActionContext& context, float share);
  std::optional<anim::Side> door_hand(const world::ActionContext& context) const;
  bool go_with_door(world::ActionContext& context);
  bool release(world::ActionContext& context);

  Stage stage_ = Stage::Walking;
  float stage_s_ = 0.0f;
  std::optional<Vec3> place_;
  Vec3 target_was_{0.0f};  // When the place was chosen.
  float near_s_ = 0.0f;
  anim::Side side_ = anim::Side::Right;
  anim::Side partners_side_ = anim::Side::Right;
  character::Hand hand_, partners_hand_;
  std::optional<character::Hold> hold_, partners_hold_;
  bool worked_ = false;
  bool failed_ = false;
};

}  // namespace gambol::interact
