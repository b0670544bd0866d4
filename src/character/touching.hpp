#pragma once

#include "gesture_arms.hpp"

namespace gambol::character {

/// Lays a hand on the mark. The body crouches and leans for as long as the arm falls short.
class Touching final : public TimedArmAction {
 public:
  static constexpr std::string_view kind = "touch";
  std::string_view name() const override { return kind; }

  void on_update(LimbContext& context) override;
  bool is_done() const override { return !lent_grip && TimedArmAction::is_done(); }
  void visit_fields(FieldVisitor& visit) override;

  bool has_touched() const { return touched_; }

  /// Set if it is a Hand's. Then the palm goes to the mark, not the wrist, stays there, and closes this far.
  std::optional<float> lent_grip;

 private:
  float ease_s() const override { return 0.42f; }
  void lean_towards(const LimbContext& context, const Vec3& target) const;

  float strain_ = 0.0f;
  bool touched_ = false;
};

}  // namespace gambol::character
