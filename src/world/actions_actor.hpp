#pragma once

#include "actions_performer.hpp"
#include "gambol/actions/stack.hpp"

namespace gambol::world {

/// One entity's set and stack. The rules are applied here and not by the set, since they reach across both, and into
/// groups. What either holds directly is called a root.
class Actor {
 public:
  explicit Actor(const ActionsDef& def);

  const ActionsDef& def() const { return def_; }

  /// Nothing if it started, else the refusal. The error is for wrong arguments.
  Result<std::optional<std::string>> start(ActionContext& context, const ActionDef& entry, const Value& arguments,
                                           bool by_control = false);
  /// What start() would answer.
  Result<std::optional<std::string>> why_not(const ActionContext& context, const ActionDef& entry,
                                             const Value& arguments) const;
  void stop(ActionContext& context, std::string_view name);
  bool is_doing(std::string_view name) const;
  bool is_running_by_control(const ActionDef& entry) const {
    return set_.is_running(entry.name) && in_set(entry).is_by_control();
  }
  Result<> push(const ActionContext& context, const ActionDef& entry, const Value& arguments);
  std::vector<std::string_view> stacked() const { return stack_.names(); }
  bool has_stacked() const { return !stack_.empty(); }
  void clear(ActionContext& context) { stack_.clear(context); }

  /// Whether update() would do nothing, unless it is the player's.
  bool is_resting() const { return set_.is_idle() && stack_.empty() && !def_.has_automatic; }
  void update(ActionContext& context);
  void cancel_all(ActionContext& context) {
    stack_.clear(context);
    set_.stop_all(context);
  }
  /// Ends everything, for good.
  void retire(ActionContext& context);
  void visit_fields(FieldVisitor& visit);

  // For performers.

  /// What the entity's other actions have against this one.
  std::optional<std::string> refusal(const Performer& newcomer, bool exclusive) const;
  /// Ends those that it cancels.
  void make_way(ActionContext& context, const Performer& newcomer);
  /// Ends a group's steps, in such a way that retire() can finish the job if one of them destroys the entity.
  void end_steps(ActionContext& context, actions::Action<ActionContext>& group, EndReason reason);

 private:
  void obey_control(ActionContext& context, Performer& performer);
  void end_taps(ActionContext& context);
  Performer& in_set(const ActionDef& entry) const { return static_cast<Performer&>(*set_.find(entry.name)); }
  /// Null if there is none.
  const Performer* current_on_stack() const { return static_cast<Performer*>(stack_.find(stack_.current())); }
  template <class Test>
  bool any_root(const Test& test) const;
  template <class Test>
  void end_roots(ActionContext& context, EndReason reason, const Test& test);

  const ActionsDef& def_;
  actions::Set<ActionContext> set_;
  std::vector<Performer*> set_performers_;
  actions::Stack<ActionContext> stack_;
  std::vector<actions::Action<ActionContext>*> ending_groups_;
  bool retired_ = false;
};

/// An actor at rest is passed over until it says that it has something to do.
void rouse(const ActionContext& context);

/// Null if the entity has no actions. Hold it for the whole of a call, since a callback may destroy the entity.
std::shared_ptr<Actor> actor_of(const World& world, Entity entity);
inline std::shared_ptr<Actor> actor_of(const ActionContext& context) { return actor_of(context.world, context.entity); }

}  // namespace gambol::world
