#pragma once

#include "gambol/character/hand.hpp"
#include "limb_actions.hpp"

namespace gambol::character {

/// Keeps a hand's socket exactly at a Hold. The trunk bends for as long as the arm would be stretched.
class Holding final : public ArmAction {
 public:
  static constexpr std::string_view kind = "hold";
  std::string_view name() const override { return kind; }

  void on_update(LimbContext& context) override;
  bool is_done() const override { return false; }
  void visit_fields(FieldVisitor& visit) override;

  Hold hold;
  float stretch = 0.0f;  ///< As a share of the arm's length.
  bool in_contact = false;

 private:
  float ease_s() const override { return hold.ease_s; }
  void bend_towards(const LimbContext& context, const Vec3& wrist) const;

  float strain_ = 0.0f;
};

/// What puts the socket of a hand at a place in character space.
anim::LimbGoal goal_for_socket(const LimbContext& context, const Transform& socket, float curl);

}  // namespace gambol::character
