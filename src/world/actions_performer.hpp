#pragma once

#include <algorithm>
#include <functional>

#include "actions_def.hpp"

namespace gambol::world {

/// Stands between an action and the set, stack or group that holds it, so that arguments, rules and events work the
/// same in all three. One that is refused when its turn comes fails, and the action inside hears nothing.
class Performer final : public actions::Action<ActionContext> {
 public:
  /// A step asks `step_arguments` for its arguments as it begins.
  explicit Performer(const ActionDef& def, std::function<Value()> step_arguments = {});

  const ActionDef& def() const { return def_; }
  /// Every argument, as it is when none is given.
  const Value& default_arguments() const;
  /// With no world it only checks them.
  Result<> set_arguments(const Value& given, const World* world);

  std::optional<std::string> refusal(const ActionContext& context) const;
  /// Spares the next on_begin from asking for a refusal again.
  void admit(bool by_control);
  bool is_by_control() const { return by_control_; }

  /// This or one of its steps, if it is running and passes the test. Else null.
  template <class Test>
  const Performer* find_running(const Test& test) const {
    if (stage_ != Stage::Running) return nullptr;
    if (test(*this)) return this;
    for (const Performer* step : steps_) {
      if (const Performer* found = step->find_running(test)) return found;
    }
    return nullptr;
  }
  bool is_doing(std::string_view wanted) const;
  bool is_cancelled_by(const Performer& other) const;
  bool contains(const Performer& other) const;

  std::string_view name() const override { return def_.name; }
  void on_begin(ActionContext& context) override;
  void on_update(ActionContext& context) override;
  void on_suspend(ActionContext& context) override;
  void on_resume(ActionContext& context) override;
  void on_end(ActionContext& context, EndReason reason) override;
  bool is_done() const override { return stage_ != Stage::Running || action_->is_done(); }
  EndReason done_reason() const override;
  void visit_fields(FieldVisitor& visit) override;

 private:
  enum class Stage : std::uint8_t { Idle, Admitted, Running, Suspended };
  friend std::span<const std::string_view> enum_names(Stage /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>({"idle", "admitted", "running", "suspended"});
    return names;
  }

  /// It is made when it is first needed, since most of a crowd never do most of what they could.
  world::Action& action() const;
  Result<> read_arguments(const Value& arguments);
  bool takes_entity(const std::string& key, const Value& given);
  std::optional<std::string> refusal_at_its_turn(const ActionContext& context);

  const ActionDef& def_;
  mutable std::unique_ptr<world::Action> action_;
  std::function<Value()> step_arguments_;
  mutable std::span<Performer* const> steps_;
  Stage stage_ = Stage::Idle;
  bool by_control_ = false;
};

/// Sends `action_began`, `action_ended` or `action_refused`.
void emit_action_event(const ActionContext& context, std::string type, std::string_view action, Value reason = {});

}  // namespace gambol::world
