#include "actions_groups.hpp"

#include <fmt/format.h>

#include "actions_actor.hpp"
#include "gambol/actions/groups.hpp"
#include "gambol/core/text.hpp"
#include "gambol/world/table_keys.hpp"

namespace gambol::world {
namespace {

constexpr Range action_duration_s{0.0, 1e7};
constexpr std::size_t max_group_depth = 4;  // Each takes three levels of a snapshot's Value::max_depth.
constexpr int max_group_steps = 1000;

class WaitAction final : public Action {
 public:
  static constexpr std::string_view kind = "wait";
  struct Settings {
    float duration_s = 1.0f;

    void visit_fields(FieldVisitor& visit) { visit("duration_s", duration_s, action_duration_s); }
  };

  explicit WaitAction(const Settings& settings) : duration_s_(settings.duration_s) {}

  void visit_arguments(FieldVisitor& visit) override { visit("duration_s", duration_s_, action_duration_s); }
  void visit_state(FieldVisitor& visit) override { visit("age_ticks", age_ticks_, {0.0, 1e15}); }
  bool is_exclusive() const override { return false; }
  void on_begin(ActionContext& /*context*/) override { age_ticks_ = 0; }
  void on_update(ActionContext& /*context*/) override { ++age_ticks_; }
  bool is_done() const override { return age_ticks_ >= to_ticks(duration_s_); }

 private:
  float duration_s_;
  std::int64_t age_ticks_ = 0;
};

struct StepDef {
  const ActionDef* action = nullptr;
  Value arguments = Value::table();
  Location where;
};

struct WrittenStep {
  std::string name;
  Value arguments = Value::table();

  void visit_fields(FieldVisitor& visit) {
    visit("name", name);
    visit("arguments", arguments);
  }
};

struct GroupSettings {
  std::vector<Value> written_steps;
  std::vector<StepDef> steps;  ///< Set by link_groups().

  void visit_fields(FieldVisitor& visit) { visit("steps", written_steps); }
};

/// Takes every argument that any of its steps does, and hands it on.
class GroupAction : public Action {
 public:
  std::span<Performer* const> steps() const { return steps_; }

  void visit_arguments(FieldVisitor& visit) override {
    for (auto& [key, value] : arguments_) visit(key, value);
  }
  void visit_state(FieldVisitor& visit) override { group_->visit_fields(visit); }
  void on_begin(ActionContext& context) override { group_->on_begin(context); }
  void on_update(ActionContext& context) override { group_->on_update(context); }
  void on_suspend(ActionContext& context) override { group_->on_suspend(context); }
  void on_resume(ActionContext& context) override { group_->on_resume(context); }
  void on_end(ActionContext& context, EndReason reason) override {
    actor_of(context)->end_steps(context, *group_, reason);
  }
  bool is_done() const override { return group_->is_done(); }
  EndReason done_reason() const override { return group_->done_reason(); }

 protected:
  template <template <class> class Shape, class... More>
  void build(const GroupSettings& settings, More... more) {
    actions::Steps<ActionContext> steps;
    for (const StepDef& step : settings.steps) {
      auto performer = std::make_unique<Performer>(
          *step.action, [this, &step, place = steps_.size()] { return arguments_for(step, *steps_[place]); });
      for (const auto& [key, value] : performer->default_arguments().members()) {
        if (step.arguments.find(key) == nullptr) arguments_.try_emplace(key);
      }
      steps_.push_back(performer.get());
      steps.push_back(std::move(performer));
    }
    group_ = std::make_unique<Shape<ActionContext>>("steps", std::move(steps), more...);
  }

 private:
  Value arguments_for(const StepDef& step, const Performer& performer) const {
    Value arguments = Value::table();
    for (const auto& [key, value] : arguments_) {
      if (!value.is_null() && performer.default_arguments().find(key) != nullptr) arguments.set(key, value);
    }
    arguments.merge(step.arguments);
    return arguments;
  }

  NameMap<Value> arguments_;  // Null where the caller gave none.
  std::vector<Performer*> steps_;
  std::unique_ptr<actions::Group<ActionContext>> group_;
};

struct SequenceAction final : GroupAction {
  static constexpr std::string_view kind = "sequence";
  using Settings = GroupSettings;

  explicit SequenceAction(const Settings& settings) { build<actions::Sequence>(settings); }
};

struct ParallelAction final : GroupAction {
  static constexpr std::string_view kind = "parallel";
  using Settings = GroupSettings;

  explicit ParallelAction(const Settings& settings) { build<actions::Parallel>(settings); }
};

struct TimeoutAction final : GroupAction {
  static constexpr std::string_view kind = "timeout";
  struct Settings {
    GroupSettings group;
    float duration_s = 10.0f;

    void visit_fields(FieldVisitor& visit) {
      group.visit_fields(visit);
      visit("duration_s", duration_s, action_duration_s);
    }
  };

  explicit TimeoutAction(const Settings& settings) {
    build<actions::Timeout>(settings.group, to_ticks(settings.duration_s));
  }
};

/// Null unless it is a group.
GroupSettings* group_settings(const ActionDef& entry) {
  if (entry.kind.name == TimeoutAction::kind)
    return &static_cast<TimeoutAction::Settings*>(entry.settings.get())->group;
  const bool plain = entry.kind.name == SequenceAction::kind || entry.kind.name == ParallelAction::kind;
  return plain ? static_cast<GroupSettings*>(entry.settings.get()) : nullptr;
}

std::span<const StepDef> step_defs(const ActionDef& entry) {
  const GroupSettings* group = group_settings(entry);
  return group != nullptr ? std::span{group->steps} : std::span<const StepDef>{};
}

std::optional<StepDef> read_step(const Value& written, const ActionsDef& def, Linker& linker) {
  StepDef step{.where = written.origin().file.empty() ? linker.where("steps") : written.origin()};
  WrittenStep read;
  if (const auto* text = written.as<std::string>()) {
    read.name = *text;
  } else if (!from_value(written, read, linker.diagnostics(), {.path = "a step", .fallback = step.where})) {
    return std::nullopt;
  }
  const std::string& name = read.name;
  step.arguments = std::move(read.arguments);
  step.action = def.find(name);
  if (step.action != nullptr) return step;
  const bool is_kind = std::ranges::count(linker.game().registry.action_kinds(), name, &Registry::ActionKind::name) > 0;
  linker.diagnostics().error({step.where, fmt::format("no action named '{}'", name),
                              is_kind ? fmt::format("add `{} = true` to [actions]", name)
                                      : suggest_name(name, names_of(def.entries), "add it to [actions]")});
  return std::nullopt;
}

/// Walks a group as making it would, to see that the walk ends.
Result<> check_nesting(std::vector<const ActionDef*>& path, int& step_count) {
  for (const StepDef& step : step_defs(*path.back())) {
    if (std::ranges::count(path, step.action) > 0) {
      return fail(step.where, fmt::format("'{}' ends up as a step of itself", step.action->name),
                  "remove one step to break the circle");
    }
    if (path.size() > max_group_depth || ++step_count > max_group_steps) {
      return fail(step.where,
                  fmt::format("'{}' nests more than {} groups, or has more than {} steps in all", path.front()->name,
                              max_group_depth, max_group_steps),
                  "flatten it, or write it as a script");
    }
    path.push_back(step.action);
    if (auto checked = check_nesting(path, step_count); !checked) return checked;
    path.pop_back();
  }
  return {};
}

}  // namespace

void register_action_groups(Registry& registry) {
  registry.add_extension(TableKeys::of<WrittenStep>("step"));
  registry.add_action<WaitAction>();
  registry.add_action<SequenceAction>();
  registry.add_action<ParallelAction>();
  registry.add_action<TimeoutAction>();
}

void link_groups(const ActionsDef& def, Linker& linker) {
  Diagnostics& diagnostics = linker.diagnostics();
  for (const ActionDef& entry : def.entries) {
    GroupSettings* group = group_settings(entry);
    if (group == nullptr) continue;
    const auto own = linker.within(entry.name);
    if (group->written_steps.empty())
      own->error("steps", fmt::format("'{}' has no steps", entry.name), R"(write them like steps = ["wave", "wait"])");
    for (const Value& written : group->written_steps) {
      if (auto step = read_step(written, def, *own)) group->steps.push_back(std::move(*step));
    }
  }
  for (const ActionDef& entry : def.entries) {
    std::vector path{&entry};
    int step_count = 0;
    // One report is enough: each other member of a circle would only repeat it.
    if (const auto checked = check_nesting(path, step_count); !checked) return diagnostics.error(checked.error());
  }
  // Checking arguments makes the action, which needs sound settings.
  if (!diagnostics.errors().empty() || linker.prefab().incomplete) return;
  for (const ActionDef& entry : def.entries) {
    for (const StepDef& step : step_defs(entry)) {
      if (const auto set = Performer{*step.action}.set_arguments(step.arguments, nullptr); !set)
        diagnostics.error({step.where, set.error().cause, set.error().fix});
    }
  }
}

std::span<Performer* const> steps_of(const Action& action) {
  const auto* group = dynamic_cast<const GroupAction*>(&action);
  return group != nullptr ? group->steps() : std::span<Performer* const>{};
}

}  // namespace gambol::world
