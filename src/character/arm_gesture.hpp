#pragma once

#include "gambol/world/actions.hpp"
#include "limb_actions.hpp"

namespace gambol::character {

inline constexpr const char* not_a_humanoid = "it has no humanoid body";

/// The base of a character's action that is played by an animation action on one arm, and lasts as long as that does.
class ArmGesture : public world::Action {
 public:
  void on_update(world::ActionContext& context) override {
    ProceduralBody* body = humanoid_body(context.world, context.entity);
    playing_ = body != nullptr && stack(*body).holds(id_);
  }
  void on_end(world::ActionContext& context, actions::EndReason /*reason*/) override {
    ProceduralBody* body = humanoid_body(context.world, context.entity);
    if (body == nullptr) return;
    LimbContext arm{context.world, *body, side_};
    stack(*body).remove(arm, id_);
  }
  bool is_done() const override { return !playing_; }

  std::optional<std::string> refusal(const world::ActionContext& context) const override {
    const ProceduralBody* body = humanoid_body(context.world, context.entity);
    if (body == nullptr) return not_a_humanoid;
    if (body->brace) return "its hands are busy";
    return std::nullopt;
  }

  void visit_state(FieldVisitor& visit) override {
    visit("side", side_);
    visit("id", id_);
    visit("playing", playing_);
  }

 protected:
  void play(const world::ActionContext& context, anim::Side side, std::unique_ptr<LimbAction> action) {
    side_ = side;
    id_ = stack(*humanoid_body(context.world, context.entity)).push(std::move(action));
    playing_ = true;
  }
  LimbStack& stack(ProceduralBody& body) const { return body.arm_stacks[static_cast<std::size_t>(side_)]; }
  anim::Side side() const { return side_; }

 private:
  anim::Side side_ = anim::Side::Right;
  std::int64_t id_ = 0;
  bool playing_ = false;
};

}  // namespace gambol::character
