#include "actions_performer.hpp"

#include <fmt/format.h>

#include "actions_actor.hpp"
#include "actions_groups.hpp"
#include "gambol/world/action_entries.hpp"
#include "gambol/world/unlocks.hpp"

namespace gambol::world {
namespace {

auto arguments_of(Action& action) {
  return FieldList{[&action](FieldVisitor& visit) { action.visit_arguments(visit); }};
}

auto state_of(Action& action) {
  return FieldList{[&action](FieldVisitor& visit) { action.visit_state(visit); }};
}

Result<Entity> entity_named(const World& world, const std::string& name) {
  if (const Entity found = world.find(name)) return found;
  std::vector<std::string> known;
  for (const Entity entity : world.entities()) known.push_back(world.info(entity).name);
  return fail({}, fmt::format("nothing in room '{}' is named '{}'", world.room().name, name),
              suggest_name(name, known, "check the name in the level"));
}

}  // namespace

void Action::visit_fields(FieldVisitor& visit) {
  auto arguments = arguments_of(*this);
  auto state = state_of(*this);
  visit("arguments", arguments);
  visit("state", state);
}

void emit_action_event(const ActionContext& context, std::string type, std::string_view action, Value reason) {
  Event event{std::move(type), Value::table({{"entity", context.entity}, {"action", std::string{action}}})};
  if (!reason.is_null()) event.fields.set("reason", std::move(reason));
  context.world.emit(std::move(event));
}

Performer::Performer(const ActionDef& def, std::function<Value()> step_arguments)
    : def_(def), step_arguments_(std::move(step_arguments)) {}

world::Action& Performer::action() const {
  if (action_) return *action_;
  action_ = def_.kind.make(def_.settings.get());
  action_->name_ = def_.name;
  steps_ = steps_of(*action_);
  std::call_once(def_.blank->filled, [&] {
    def_.blank->arguments = to_value(arguments_of(*action_));
    def_.blank->state = to_value(state_of(*action_));
  });
  return *action_;
}

const Value& Performer::default_arguments() const {
  action();
  return def_.blank->arguments;
}

Result<> Performer::read_arguments(const Value& arguments) {
  auto fields = arguments_of(action());
  return from_value(arguments, fields, {"arguments"});
}

/// A field list does not tell its types, but it does tell what it will read.
bool Performer::takes_entity(const std::string& key, const Value& given) {
  const Entity any = Entity::from_bits(~std::uint64_t{0});
  return !read_arguments(Value::table({{key, given}})) && read_arguments(Value::table({{key, any}}));
}

Result<> Performer::set_arguments(const Value& given, const World* world) {
  Value arguments = default_arguments();
  if (!given.is_null()) arguments.merge(given);
  for (const auto& [key, value] : given.members()) {
    const auto* entity_name = value.as<std::string>();
    if (entity_name == nullptr || !takes_entity(key, value)) continue;
    const Result<Entity> entity = world != nullptr ? entity_named(*world, *entity_name) : Entity{};
    if (!entity) return fail(entity.error());
    arguments.set(key, *entity);
  }
  return read_arguments(arguments);
}

std::optional<std::string> Performer::refusal(const ActionContext& context) const {
  for (const ActionGate* gate : actor_of(context)->def().gates) {
    if (auto refused = gate->refusal(context.world, context.entity)) return refused;
  }
  if (def_.locked && !is_unlocked(context.world, def_.name)) return "it is locked";
  if (auto refused = actor_of(context)->refusal(*this, action().is_exclusive())) return refused;
  const Value arguments = to_value(arguments_of(action()));
  for (const auto& [key, value] : arguments.members()) {
    const auto* entity = value.as<Entity>();
    if (entity != nullptr && !context.world.alive(*entity)) return fmt::format("its {} has gone", key);
  }
  return action().refusal(context);
}

std::optional<std::string> Performer::refusal_at_its_turn(const ActionContext& context) {
  if (step_arguments_) {
    if (const auto set = set_arguments(step_arguments_(), &context.world); !set) return set.error().message();
  }
  return refusal(context);
}

void Performer::admit(bool by_control) {
  stage_ = Stage::Admitted;
  by_control_ = by_control;
}

bool Performer::is_doing(std::string_view wanted) const {
  return find_running([&](const Performer& running) { return running.name() == wanted; }) != nullptr;
}

bool Performer::is_cancelled_by(const Performer& other) const {
  return find_running([&](const Performer& running) { return other.def_.rules.is_cancelling(running.name()); }) !=
         nullptr;
}

bool Performer::contains(const Performer& other) const {
  return this == &other || std::ranges::any_of(steps_, [&](const Performer* step) { return step->contains(other); });
}

void Performer::on_begin(ActionContext& context) {
  if (stage_ != Stage::Admitted) {
    if (auto refused = refusal_at_its_turn(context))
      return emit_action_event(context, "action_refused", name(), std::move(*refused));
    admit(false);
  }
  actor_of(context)->make_way(context, *this);
  if (stage_ != Stage::Admitted) return;  // One that it cancelled has ended it in turn.
  stage_ = Stage::Running;
  // A save holds nothing of an idle action, so what its last run left behind must not reach this one.
  auto state = state_of(action());
  Diagnostics none;
  from_value(def_.blank->state, state, none);
  emit_action_event(context, "action_began", name());
  action().on_begin(context);
}

void Performer::on_update(ActionContext& context) {
  if (stage_ == Stage::Running) action().on_update(context);
}

void Performer::on_suspend(ActionContext& context) {
  if (stage_ != Stage::Running) return;
  stage_ = Stage::Suspended;
  action().on_suspend(context);
}

void Performer::on_resume(ActionContext& context) {
  actor_of(context)->make_way(context, *this);
  if (stage_ != Stage::Suspended) return;
  stage_ = Stage::Running;
  action().on_resume(context);
}

void Performer::on_end(ActionContext& context, EndReason reason) {
  const Stage last = std::exchange(stage_, Stage::Idle);
  if (last != Stage::Running && last != Stage::Suspended) return;
  emit_action_event(context, "action_ended", name(), to_value(reason));
  action().on_end(context, reason);
}

EndReason Performer::done_reason() const {
  return stage_ == Stage::Running ? action().done_reason() : EndReason::Failed;
}

void Performer::visit_fields(FieldVisitor& visit) {
  visit("stage", stage_);
  visit("by_control", by_control_);
  action().visit_fields(visit);
}

}  // namespace gambol::world
