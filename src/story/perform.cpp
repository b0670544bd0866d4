#include "perform.hpp"

#include <fmt/format.h>

#include "gambol/world/actions.hpp"

namespace gambol::story {

Value target_argument(const CueContext& context) {
  const auto thing = context.argument<Entity>("thing");
  return thing ? Value::table({{"target", thing}}) : Value::table();
}

void Perform::on_update(CueContext& context) {
  if (!is_under_way(context)) finish();
}

void Perform::on_event(CueContext& context, const world::Event& event) {
  if (event.type != "action_ended" || event.fields["entity"] != Value{context.entity}) return;
  const bool failed = event.fields["reason"] == Value{"failed"} || event.fields["reason"] == Value{"timed_out"};
  if (failed && event.fields["action"] == Value{action(context)} && !is_under_way(context))
    give_up(fmt::format("the action '{}' failed", action(context)));
}

void Perform::on_end(CueContext& context, actions::EndReason reason) {
  if (reason == actions::EndReason::Cancelled || reason == actions::EndReason::Stopped)
    world::stop_action(context.world, context.entity, action(context));
}

void Perform::start(CueContext& context, const Value& arguments) {
  world::stop_action(context.world, context.entity, action(context));
  if (const auto started = world::start_action(context.world, context.entity, action(context), arguments); !started)
    give_up(started.error().cause);
}

bool Perform::is_under_way(const CueContext& context) const {
  return world::is_doing(context.world, context.entity, action(context));
}

Result<> check_has_action(const world::Prefab& prefab, const std::string& action) {
  if (world::has_action(prefab, action)) return {};
  return fail({}, fmt::format("'{}' has no action named '{}'", prefab.name, action),
              "add it to [actions] in its prefab");
}

}  // namespace gambol::story
