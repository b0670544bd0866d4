#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gambol/actions/action.hpp"
#include "gambol/world/world.hpp"

/// What entities do over time; see docs/actions.md.
namespace gambol::world {

using actions::EndReason;

/// The entity is alive when a callback starts. A callback may spawn and destroy, its own entity too.
struct ActionContext {
  World& world;
  Entity entity;
};

/// The base of each kind of action that a prefab's `actions` table can name:
///
///     class Wave : public world::Action {
///      public:
///       static constexpr std::string_view kind = "wave";
///       struct Settings { void visit_fields(FieldVisitor&); };  // May also have a link(Linker&).
///       explicit Wave(const Settings& settings);                // They outlive the action.
///       ...
///     };
///     registry.add_action<Wave>();
class Action : public actions::Action<ActionContext> {
 public:
  /// Its name in the prefab. Not yet set in the constructor.
  std::string_view name() const final { return name_; }

  /// Lists what a caller may pass. Each start first puts back the values that the constructor gave them.
  virtual void visit_arguments(FieldVisitor& /*visit*/) {}
  /// Lists the rest of its state. Each run begins with that as the constructor left it, too.
  virtual void visit_state(FieldVisitor& /*visit*/) {}
  /// Why it cannot start now. Its arguments are set, and the entities among them are alive or null.
  virtual std::optional<std::string> refusal(const ActionContext& /*context*/) const { return {}; }
  /// False lets an entity do it twice at once: say by itself, and as a step of a sequence.
  virtual bool is_exclusive() const { return true; }

  void visit_fields(FieldVisitor& visit) final;

 private:
  friend class Performer;
  std::string_view name_;
};

// `arguments` is a table, in which an entity may be given by its name. The errors have no location.

/// Whether a prefab's `actions` table has an entry of that name. It is known only once the whole prefab is linked.
bool has_action(const Prefab& prefab, std::string_view name);

/// Begins it now, beside whatever else the entity is doing. The error's cause is the reason for a refusal.
Result<> start_action(World& world, Entity entity, std::string_view name, const Value& arguments = {});
/// Ends it now, if the entity is doing it. If it is a step, its whole group ends.
void stop_action(World& world, Entity entity, std::string_view name);
/// Whether it is running: started, current on the stack, or a step of either.
bool is_doing(const World& world, Entity entity, std::string_view name);

/// Puts it on the entity's stack. It can be refused only when its turn comes.
Result<> push_action(World& world, Entity entity, std::string_view name, const Value& arguments = {});
/// The names of what is on it, bottom first.
std::vector<std::string_view> action_stack(const World& world, Entity entity);
bool has_stacked_actions(const World& world, Entity entity);
/// Empties the entity's stack.
void clear_actions(World& world, Entity entity);

}  // namespace gambol::world
