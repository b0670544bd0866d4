#include <algorithm>

#include "gambol/world/actions.hpp"
#include "story_def.hpp"

namespace gambol::story {
namespace {

/// Scripts come in a later row than stories, so their kind of action is known here only by name.
constexpr std::string_view script_kind = "script";

/// A line that runs an action written in Lua, with the blanks of its form as the arguments.
class ScriptedCue final : public Cue {
 public:
  ScriptedCue(const world::Registry::ActionKind& kind, const std::shared_ptr<void>& settings)
      : action_(kind.make(settings.get())) {}

  void on_begin(CueContext& context) override {
    world::ActionContext own{context.world, context.entity};
    FieldList arguments{[&](FieldVisitor& visit) { action_->visit_arguments(visit); }};
    if (const auto read = from_value(context.arguments, arguments); !read) return give_up(read.error().cause);
    if (auto refused = action_->refusal(own)) return give_up(std::move(*refused));
    begun_ = true;
    action_->on_begin(own);
  }

  void on_update(CueContext& context) override {
    world::ActionContext own{context.world, context.entity};
    action_->on_update(own);
    if (action_->has_failed()) return give_up("its script says that it failed");
    if (action_->is_done()) finish();
  }

  void on_end(CueContext& context, actions::EndReason reason) override {
    world::ActionContext own{context.world, context.entity};
    if (begun_ && context.world.alive(context.entity)) action_->on_end(own, reason);
  }

  void visit_state(FieldVisitor& visit) override {
    visit("begun", begun_);
    visit("action", *action_);
  }

 private:
  std::unique_ptr<world::Action> action_;
  bool begun_ = false;
};

}  // namespace

std::function<std::unique_ptr<Cue>()> link_scripted_command(const std::string& file, std::span<const Blank> blanks,
                                                            world::Linker& linker) {
  const auto& kinds = linker.game().registry.action_kinds();
  const auto kind = std::ranges::find(kinds, script_kind, &world::Registry::ActionKind::name);
  if (kind == kinds.end()) {
    linker.error("file", "this program runs no scripts", "register gambol::script");
    return {};
  }
  Value arguments = Value::table();
  for (const Blank& blank : blanks) arguments.set(blank.name, {});
  const std::shared_ptr<void> settings = kind->make_settings();
  FieldList fields{[&](FieldVisitor& visit) { kind->visit_settings(settings.get(), visit); }};
  from_value(Value::table({{"file", file}, {"arguments", arguments}, {"lingers", false}}), fields,
             linker.diagnostics());
  kind->link_settings(settings.get(), linker);
  return runs_as<ScriptedCue>(*kind, settings);
}

}  // namespace gambol::story
