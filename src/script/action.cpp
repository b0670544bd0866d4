#include "action.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "host.hpp"

namespace gambol::script {

void ScriptAction::Settings::link(world::Linker& linker) {
  if (script.file.empty())
    return linker.incomplete("a script action has no file", "add file = \"scripts/NAME.lua\" to it");
  const auto loaded = try_script(script, linker);
  if (!loaded) return;
  updates = loaded->handlers.contains("update");
  const std::vector<std::string> known{"on_begin", "on_update", "on_suspend", "on_resume", "on_end"};
  for (const auto& [type, handler] : loaded->handlers) {
    if (std::ranges::count(known, "on_" + type) > 0) continue;
    linker.diagnostics().error({handler.where, fmt::format("an action has no handler named 'on_{}'", type),
                                suggest_name("on_" + type, known, "remove it")});
  }
}

void ScriptAction::visit_arguments(FieldVisitor& visit) {
  for (auto& [key, value] : arguments_) visit(key, value);
}

void ScriptAction::visit_state(FieldVisitor& visit) {
  visit("run", run_);
  visit("done", done_);
  visit("failed", failed_);
}

std::optional<std::string> ScriptAction::refusal(const world::ActionContext& context) const {
  return host_of(context.world).ask_refusal(script_, context.entity, to_value(arguments_));
}

void ScriptAction::call(const world::ActionContext& context, std::string_view handler, const Value& extra) {
  host_of(context.world).call_action(script_, handler, context.entity, run_, extra);
}

void ScriptAction::on_begin(world::ActionContext& context) {
  run_ = to_value(arguments_);
  done_ = is_instant_;
  failed_ = false;
  call(context, "begin");
}

void ScriptAction::on_update(world::ActionContext& context) {
  const auto check = [this](const Value& answer) {
    failed_ = answer == Value{"failed"};
    done_ = failed_ || answer == Value{true};
    if (done_ || answer.is_null() || answer == Value{false}) return;
    throw CallError{fmt::format("on_update returned {}", answer.describe()),
                    "return true when it has finished, \"failed\" if it cannot, and nothing to go on"};
  };
  host_of(context.world).call_action(script_, "update", context.entity, run_, {}, check);
}

void ScriptAction::on_end(world::ActionContext& context, world::EndReason reason) {
  call(context, "end", to_value(reason));
}

}  // namespace gambol::script
