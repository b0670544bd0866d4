#pragma once

#include "gambol/script/script.hpp"
#include "gambol/world/actions.hpp"

namespace gambol::script {

/// An action that is written in Lua; see docs/actions.md.
class ScriptAction final : public world::Action {
 public:
  static constexpr std::string_view kind = "script";

  struct Settings {
    ScriptDef script;
    NameMap<Value> arguments;  ///< Those that it takes, with their defaults.
    bool lingers = true;       ///< With no on_update, it goes on until it is stopped. Else it finishes at once.
    bool updates = false;      ///< Set by link().

    void visit_fields(FieldVisitor& visit) {
      visit("file", script.file);
      visit("arguments", arguments);
      visit("lingers", lingers);
    }
    void link(world::Linker& linker);
  };

  explicit ScriptAction(const Settings& settings)
      : script_(settings.script), arguments_(settings.arguments), is_instant_(!settings.lingers && !settings.updates) {}

  void visit_arguments(FieldVisitor& visit) override;
  void visit_state(FieldVisitor& visit) override;
  std::optional<std::string> refusal(const world::ActionContext& context) const override;

  void on_begin(world::ActionContext& context) override;
  void on_update(world::ActionContext& context) override;
  void on_suspend(world::ActionContext& context) override { call(context, "suspend"); }
  void on_resume(world::ActionContext& context) override { call(context, "resume"); }
  void on_end(world::ActionContext& context, world::EndReason reason) override;
  bool is_done() const override { return done_; }
  bool has_failed() const override { return failed_; }

 private:
  void call(const world::ActionContext& context, std::string_view handler, const Value& extra = {});

  const ScriptDef& script_;
  NameMap<Value> arguments_;
  bool is_instant_;
  Value run_ = Value::table();  // The table that the handlers share. It starts as a copy of the arguments.
  bool done_ = false;
  bool failed_ = false;
};

}  // namespace gambol::script
