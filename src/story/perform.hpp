#pragma once

#include <string>
#include <vector>

#include "gambol/story/commands.hpp"

namespace gambol::story {

/// For an action: the line's `thing`, if it has one, as `target`.
Value target_argument(const CueContext& context);

/// Starts one of the character's own actions, and lasts as long as that does.
class Perform : public Cue {
 public:
  /// With none, the line names it.
  explicit Perform(std::string action = {}) : action_(std::move(action)) {}

  void on_begin(CueContext& context) override { start(context, target_argument(context)); }
  void on_update(CueContext& context) override;
  /// Gives up if the action fails.
  void on_event(CueContext& context, const world::Event& event) override;
  void on_end(CueContext& context, actions::EndReason reason) override;

 protected:
  void start(CueContext& context, const Value& arguments);

 private:
  std::string action(const CueContext& context) const { return context.argument("action", action_); }
  bool is_under_way(const CueContext& context) const;

  std::string action_;
};

Result<> check_has_action(const world::Prefab& prefab, const std::string& action);

template <const std::string_view& Action>
Result<> check_fixed_action(const world::Prefab& prefab, const Value& /*arguments*/) {
  return check_has_action(prefab, std::string{Action});
}

template <const std::string_view& Action, class Performer = Perform>
Command command_for_action(std::vector<std::string> forms, std::string uses) {
  return {std::string{Action}, std::move(forms), runs_as<Performer>(std::string{Action}), std::move(uses),
          check_fixed_action<Action>};
}

}  // namespace gambol::story
