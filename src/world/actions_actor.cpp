#include "actions_actor.hpp"

#include <fmt/format.h>

#include "gambol/world/controls.hpp"

namespace gambol::world {
namespace {

constexpr std::size_t max_stacked_actions = 256;

/// On a tick when its control was not pressed. A press that came a little early waits in the buffer.
bool is_still_asked_for(const World& world, const ActionDef& entry, bool held) {
  if (entry.mode == ActionMode::Auto) return true;
  if (entry.mode == ActionMode::WhileHeld) return held;
  return entry.control != 0 && (held || entry.mode != ActionMode::Hold) && has_press(world, entry.control_name);
}

}  // namespace

Actor::Actor(const ActionsDef& def) : def_(def) {
  set_performers_.reserve(def.entries.size());
  for (const ActionDef& entry : def.entries) {
    auto performer = std::make_unique<Performer>(entry);
    set_performers_.push_back(performer.get());
    set_.add(std::move(performer));
  }
}

template <class Test>
bool Actor::any_root(const Test& test) const {
  const Performer* current = current_on_stack();
  return std::ranges::any_of(set_performers_, [&](const Performer* root) { return test(*root); }) ||
         (current != nullptr && test(*current));
}

template <class Test>
void Actor::end_roots(ActionContext& context, EndReason reason, const Test& test) {
  for (const Performer* root : set_performers_) {
    if (test(*root)) set_.stop(context, root->name(), reason);
  }
  const Performer* current = current_on_stack();
  if (current != nullptr && test(*current)) stack_.remove(context, stack_.current(), reason);
}

std::optional<std::string> Actor::refusal(const Performer& newcomer, bool exclusive) const {
  using Cause = actions::Refusal::Cause;
  if (retired_) return "its entity is being destroyed";
  std::optional<actions::Refusal> refused;
  const auto blocks_it = [&](const Performer& running) { return running.def().rules.is_blocking(newcomer.name()); };
  const bool opposed = any_root([&](const Performer& root) {
    if (root.contains(newcomer)) return false;
    if (const Performer* blocker = root.find_running(blocks_it)) {
      refused = {Cause::Blocked, blocker->name()};
    } else if (exclusive && root.is_doing(newcomer.name()) && !root.is_cancelled_by(newcomer)) {
      refused = {Cause::Running};
    }
    return refused.has_value();
  });
  return opposed ? std::optional{refused->text()} : std::nullopt;
}

void Actor::make_way(ActionContext& context, const Performer& newcomer) {
  end_roots(context, EndReason::Cancelled,
            [&](const Performer& root) { return !root.contains(newcomer) && root.is_cancelled_by(newcomer); });
}

void Actor::end_steps(ActionContext& context, actions::Action<ActionContext>& group, EndReason reason) {
  ending_groups_.push_back(&group);
  group.on_end(context, reason);
  ending_groups_.pop_back();
}

Result<std::optional<std::string>> Actor::start(ActionContext& context, const ActionDef& entry, const Value& arguments,
                                                bool by_control) {
  // First, since the arguments of a run in progress must not be overwritten.
  if (const auto busy = set_.refusal(entry.name)) return busy->text();
  Performer& performer = in_set(entry);
  if (const auto set = performer.set_arguments(arguments, &context.world); !set) return fail(set.error());
  if (auto refused = performer.refusal(context)) return refused;
  performer.admit(by_control);
  rouse(context);
  [[maybe_unused]] const auto started = set_.start(context, entry.name);
  assert(started);
  return std::nullopt;
}

Result<std::optional<std::string>> Actor::why_not(const ActionContext& context, const ActionDef& entry,
                                                  const Value& arguments) const {
  if (const auto busy = set_.refusal(entry.name)) return busy->text();
  Performer trial{entry};
  return trial.set_arguments(arguments, &context.world).map([&] { return trial.refusal(context); });
}

void Actor::stop(ActionContext& context, std::string_view name) {
  end_roots(context, EndReason::Stopped, [&](const Performer& root) { return root.is_doing(name); });
}

bool Actor::is_doing(std::string_view name) const {
  return any_root([&](const Performer& root) { return root.is_doing(name); });
}

Result<> Actor::push(const ActionContext& context, const ActionDef& entry, const Value& arguments) {
  if (stack_.size() >= max_stacked_actions) {
    return fail({}, fmt::format("the stack holds {} actions already", max_stacked_actions),
                "look for one that is pushed on every tick");
  }
  rouse(context);
  auto performer = std::make_unique<Performer>(entry);
  return performer->set_arguments(arguments, &context.world).map([&] { stack_.push(std::move(performer)); });
}

void Actor::obey_control(ActionContext& context, Performer& performer) {
  const ActionDef& entry = performer.def();
  const input::Commands& commands = context.world.commands();
  const bool pressed = (commands.pressed & entry.control) != 0;
  const bool held = (commands.held & entry.control) != 0;
  if (set_.is_running(entry.name)) {
    // A control can stop being held with no release, as when the window loses focus. A charged shot must not fire then.
    const EndReason reason = (commands.released & entry.control) != 0 ? EndReason::Stopped : EndReason::Cancelled;
    if (entry.mode == ActionMode::Hold && performer.is_by_control() && !held)
      return set_.stop(context, entry.name, reason);
    if (entry.mode == ActionMode::Toggle && pressed) {
      take_press(context.world, entry.control_name);
      return set_.stop(context, entry.name);
    }
  }

  if (!pressed && !is_still_asked_for(context.world, entry, held)) return;
  const auto refused = start(context, entry, {}, true);
  if (!refused) return context.world.fail(refused.error());
  if (!*refused && entry.control != 0) take_press(context.world, entry.control_name);
  if (*refused && pressed && entry.mode != ActionMode::WhileHeld)
    emit_action_event(context, "action_refused", entry.name, **refused);
}

/// A tap between two ticks begins a held action and lets go of it. By the next tick it would look like a cancel.
void Actor::end_taps(ActionContext& context) {
  const input::Commands& commands = context.world.commands();
  const input::ControlBits tapped = commands.pressed & commands.released & ~commands.held;
  for (const Performer* performer : set_performers_) {
    const ActionDef& entry = performer->def();
    if ((tapped & entry.control) != 0 && entry.mode == ActionMode::Hold && performer->is_by_control())
      set_.stop(context, entry.name, EndReason::Stopped);
  }
}

void Actor::update(ActionContext& context) {
  const bool is_player = context.entity == context.world.player();
  for (Performer* performer : set_performers_) {
    if (is_player || performer->def().mode == ActionMode::Auto) obey_control(context, *performer);
  }
  set_.update(context);
  if (is_player) end_taps(context);
  if (!retired_) stack_.update(context);
}

void Actor::retire(ActionContext& context) {
  retired_ = true;
  // A copy, since ending a step may add to the list.
  for (auto* group : std::vector{ending_groups_}) group->on_end(context, EndReason::Cancelled);
  cancel_all(context);
}

void Actor::visit_fields(FieldVisitor& visit) {
  const actions::Factory<ActionContext> factory = [this](std::string_view name) {
    const ActionDef* entry = def_.find(name);
    return entry != nullptr ? std::make_unique<Performer>(*entry) : nullptr;
  };
  FieldList stack{[&](FieldVisitor& inner) { stack_.visit_fields(inner, factory); }};
  visit("set", set_);
  visit("stack", stack);
}

}  // namespace gambol::world
