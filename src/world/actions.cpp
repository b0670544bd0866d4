#include "gambol/world/actions.hpp"

#include <fmt/format.h>

#include "actions_actor.hpp"
#include "actions_groups.hpp"
#include "builtin.hpp"
#include "gambol/core/text.hpp"
#include "gambol/world/action_entries.hpp"
#include "gambol/world/table_keys.hpp"

namespace gambol::world {
namespace {

struct Actions : Component<ActionsDef> {
  static constexpr std::string_view name = "actions";

  std::shared_ptr<Actor> actor;  ///< On the heap, since a callback that spawns moves the pool.
  bool attached = false;
  bool resting = false;  ///< Spares a trip to the heap to ask the actor. It is not state.

  void visit_fields(FieldVisitor& visit) {
    if (!actor) actor = std::make_shared<Actor>(*def);
    if (!attached) return actor->visit_fields(visit);
    // In play it shows only a copy. Writing to the real thing would end actions without telling them.
    Value copy = to_value(*actor);
    for (const char* key : {"set", "stack"}) {
      Value part = copy.take(key);
      visit(key, part);
    }
  }
  void on_attach(World& /*world*/) {
    if (!actor) actor = std::make_shared<Actor>(*def);
    attached = true;
  }
  static void on_change(World& /*world*/) {
    throw CallError{"an entity's actions cannot be set", "use start_action, stop_action or push_action"};
  }
  void on_destroy(World& world) const {
    ActionContext context{world, entity};
    actor_of(context)->retire(context);
  }
};

void update_actions(World& world) {
  // By place, since a callback that spawns moves the pool. Those that it spawns begin on the next tick.
  for (std::size_t i = 0, count = world.all<Actions>().size(); i < count; ++i) {
    const Actions& actions = world.all<Actions>()[i];
    if (actions.resting && actions.entity != world.player()) continue;
    ActionContext context{world, actions.entity};
    const auto actor = actor_of(context);
    if (!actor) continue;
    actor->update(context);
    world.all<Actions>()[i].resting = actor->is_resting();
  }
}

/// An action that a caller has named, and whose it is.
struct NamedAction {
  ActionContext context;
  std::shared_ptr<Actor> actor;
  const ActionDef& entry;

  Result<std::optional<std::string>> start(const Value& arguments) {
    auto refused = actor->start(context, entry, arguments);
    if (refused && *refused) emit_action_event(context, "action_refused", entry.name, **refused);
    return refused;
  }
};

Result<NamedAction> find_named_action(World& world, Entity entity, std::string_view name) {
  if (!world.alive(entity)) return fail({}, "the entity has been destroyed, or is in another room", "test that first");
  const auto actor = actor_of(world, entity);
  if (const ActionDef* entry = actor ? actor->def().find(name) : nullptr)
    return NamedAction{{world, entity}, actor, *entry};
  return fail({}, fmt::format("'{}' has no action named '{}'", world.info(entity).name, name),
              suggest_name(name, actor ? names_of(actor->def().entries) : std::vector<std::string>{},
                           "add it to [actions] in the prefab"));
}

NamedAction next_action(World& world, Arguments& arguments) {
  const Entity entity = arguments.entity("entity");
  return or_call_error(find_named_action(world, entity, arguments.next<std::string>("action")));
}

Value call_start_action(World& world, Arguments& arguments) {
  NamedAction action = next_action(world, arguments);
  return !or_call_error(action.start(arguments.next<Value>("arguments"))).has_value();
}

Value call_why_not(World& world, Arguments& arguments) {
  const NamedAction action = next_action(world, arguments);
  const auto refused =
      or_call_error(action.actor->why_not(action.context, action.entry, arguments.next<Value>("arguments")));
  return refused ? Value{*refused} : Value{};
}

Value call_stop_action(World& world, Arguments& arguments) {
  NamedAction action = next_action(world, arguments);
  action.actor->stop(action.context, action.entry.name);
  return {};
}

Value call_is_doing(World& world, Arguments& arguments) {
  const NamedAction action = next_action(world, arguments);
  return action.actor->is_doing(action.entry.name);
}

Value call_push_action(World& world, Arguments& arguments) {
  const NamedAction action = next_action(world, arguments);
  or_call_error(action.actor->push(action.context, action.entry, arguments.next<Value>("arguments")));
  return {};
}

Value call_action_stack(World& world, Arguments& arguments) {
  Value::List names;
  for (const std::string_view name : action_stack(world, arguments.entity("entity")))
    names.emplace_back(std::string{name});
  return names;
}

Value call_clear_actions(World& world, Arguments& arguments) {
  clear_actions(world, arguments.entity("entity"));
  return {};
}

}  // namespace

std::span<const ActionDef> actions_of(const Prefab& prefab) {
  const ActionsDef* def = prefab.def<Actions>();
  return def != nullptr ? def->entries : std::span<const ActionDef>{};
}

std::shared_ptr<Actor> actor_of(const World& world, Entity entity) {
  const auto* component = world.get<Actions>(entity);
  return component != nullptr ? component->actor : nullptr;
}

void rouse(const ActionContext& context) {
  if (auto* component = context.world.get<Actions>(context.entity)) component->resting = false;
}

bool has_action(const Prefab& prefab, std::string_view name) {
  const ActionsDef* def = prefab.def<Actions>();
  return def != nullptr && def->find(name) != nullptr;
}

Result<> start_action(World& world, Entity entity, std::string_view name, const Value& arguments) {
  auto action = find_named_action(world, entity, name);
  if (!action) return fail(action.error());
  const auto refused = action->start(arguments);
  if (!refused) return fail(refused.error());
  if (*refused) return fail({}, **refused, "try again later");
  return {};
}

void stop_action(World& world, Entity entity, std::string_view name) {
  ActionContext context{world, entity};
  if (const auto actor = actor_of(context)) actor->stop(context, name);
}

bool is_doing(const World& world, Entity entity, std::string_view name) {
  const auto actor = actor_of(world, entity);
  return actor && actor->is_doing(name);
}

Result<> push_action(World& world, Entity entity, std::string_view name, const Value& arguments) {
  const auto action = find_named_action(world, entity, name);
  if (!action) return fail(action.error());
  return action->actor->push(action->context, action->entry, arguments);
}

std::vector<std::string_view> action_stack(const World& world, Entity entity) {
  const auto actor = actor_of(world, entity);
  return actor ? actor->stacked() : std::vector<std::string_view>{};
}

bool has_stacked_actions(const World& world, Entity entity) {
  const auto* component = world.get<Actions>(entity);
  return component != nullptr && !component->resting && component->actor && component->actor->has_stacked();
}

void clear_actions(World& world, Entity entity) {
  ActionContext context{world, entity};
  if (const auto actor = actor_of(context)) actor->clear(context);
}

recycling::Vector<ActionEntry> action_entries(const Prefab& prefab) {
  recycling::Vector<ActionEntry> entries;
  if (const ActionsDef* def = prefab.def<Actions>()) {
    for (const ActionDef& entry : def->entries) entries.push_back({entry.name, entry.kind.name, entry.settings.get()});
  }
  return entries;
}

std::optional<std::string> why_not(World& world, Entity entity, std::string_view name, const Value& arguments) {
  const auto action = find_named_action(world, entity, name);
  if (!action) return action.error().cause;
  const auto refused = action->actor->why_not(action->context, action->entry, arguments);
  return refused ? *refused : refused.error().cause;
}

void cancel_actions(World& world, Entity entity) {
  ActionContext context{world, entity};
  if (const auto actor = actor_of(context)) actor->cancel_all(context);
}

void register_actions(Registry& registry) {
  using enum Call::Effect;
  registry.add_component<Actions>();
  registry.add_system(Phase::Actions, "actions", update_actions);
  registry.add_extension(TableKeys::of<ActionDef>("action"));
  register_action_groups(registry);
  registry.add_call({"start_action", Changes, call_start_action});
  registry.add_call({"why_not", Looks, call_why_not});
  registry.add_call({"stop_action", Changes, call_stop_action});
  registry.add_call({"is_doing", Looks, call_is_doing});
  registry.add_call({"push_action", Changes, call_push_action});
  registry.add_call({"action_stack", Looks, call_action_stack});
  registry.add_call({"clear_actions", Changes, call_clear_actions});
}

}  // namespace gambol::world
