// A new mechanic, with no change to Gambol: the component `clockwork`, the action `wind`, and the cue command "wind the
// clock". It plays the small game in examples/mechanic/, which uses all three.
// Given a command, as in `example_mechanic play examples/mechanic`, it is the `gambol` program with these added.

#include <iostream>

#include "gambol/cli/cli.hpp"
#include "gambol/runtime/session.hpp"
#include "gambol/story/commands.hpp"
#include "gambol/world/actions.hpp"

namespace {

using namespace gambol;

/// A prefab's [clockwork] table. Listing a key is all it takes to have it read and checked.
struct ClockworkDef {
  float runs_s = 60.0f;

  void visit_fields(FieldVisitor& visit) { visit("runs_s", runs_s, {0.1, 1e6}); }
};

/// Listing a field puts it in saves, the hash, the debugger and Lua.
struct Clockwork : world::Component<ClockworkDef> {
  static constexpr std::string_view name = "clockwork";

  std::int64_t left_ticks = 0;

  void visit_fields(FieldVisitor& visit) { visit("left_ticks", left_ticks, non_negative); }
};

void run_clockwork(world::World& world) {
  for (Clockwork& clockwork : world.all<Clockwork>()) {
    if (clockwork.left_ticks > 0 && --clockwork.left_ticks == 0)
      world.emit({"ran_down", Value::table({{"entity", clockwork.entity}})});
  }
}

/// Any prefab can list it under [actions], and then a control, a script or a cue file can start it.
class Wind final : public world::Action {
 public:
  static constexpr std::string_view kind = "wind";
  struct Settings {
    float duration_s = 2.0f;

    void visit_fields(FieldVisitor& visit) { visit("duration_s", duration_s, {0.1, 60.0}); }
  };

  explicit Wind(const Settings& settings) : left_ticks_(world::to_ticks(settings.duration_s)) {}

  void visit_arguments(FieldVisitor& visit) override { visit("target", target_); }
  void visit_state(FieldVisitor& visit) override { visit("left_ticks", left_ticks_, non_negative); }

  std::optional<std::string> refusal(const world::ActionContext& context) const override {
    if (context.world.get<Clockwork>(target_) == nullptr) return "that has no clockwork";
    return {};
  }
  void on_update(world::ActionContext& context) override {
    auto* clockwork = context.world.get<Clockwork>(target_);  // It may have been destroyed since.
    if (--left_ticks_ > 0 || clockwork == nullptr) return;
    clockwork->left_ticks = world::to_ticks(clockwork->def->runs_s);
    context.world.emit({"wound", Value::table({{"entity", context.entity}, {"target", target_}})});
  }
  bool is_done() const override { return left_ticks_ <= 0; }

 private:
  Entity target_;
  std::int64_t left_ticks_;
};

/// A line of a cue file, which lasts as long as the action does.
class WindCue final : public story::Cue {
 public:
  void on_begin(story::CueContext& context) override {
    if (const auto began = world::start_action(context.world, context.entity, "wind", context.arguments); !began)
      give_up(began.error().cause);
  }
  void on_update(story::CueContext& context) override {
    if (!world::is_doing(context.world, context.entity, "wind")) finish();
  }
  void on_end(story::CueContext& context, actions::EndReason /*reason*/) override {
    if (context.world.alive(context.entity)) world::stop_action(context.world, context.entity, "wind");
  }
};

world::Registry registry_with_clockwork() {
  world::Registry registry = runtime::standard_registry();
  registry.add_component<Clockwork>();
  registry.add_system(world::Phase::Interaction, "clockwork", run_clockwork);
  registry.add_action<Wind>();
  registry.add_extension(story::Command{"wind", {"wind {target:thing}"}, story::runs_as<WindCue>()});
  return registry;
}

std::string play(runtime::Session& session, int ticks) {
  std::string diary;
  for (int tick = 0; tick < ticks; ++tick) {
    session.step({});
    for (const world::Event& event : session.world().events()) {
      if (event.type == "wound") diary += "Click. ";
      if (event.type == "word") diary += *event.fields["text"].as<std::string>() + " ";
      if (event.type == "ran_down") diary += "Silence.";
    }
  }
  return diary;
}

}  // namespace

int main(int count, char** words) {
  if (count > 1) return cli::run(count, words, {registry_with_clockwork, {{"clockwork", "Runs down unless wound."}}});

  Diagnostics diagnostics;
  const auto game = runtime::open_game("examples/mechanic", diagnostics, registry_with_clockwork());
  for (const Error& error : diagnostics.errors()) std::cerr << error.text() << '\n';
  if (!game) return 1;

  runtime::Session session{*game, 1};
  std::string diary = play(session, 30);
  auto loaded = runtime::Session::resume(*game, session.save());  // Halfway through the winding.
  if (!loaded) return 1;
  diary += play(*loaded, 300);
  play(session, 300);
  std::cout << diary << '\n';
  return diary == "Click. There. Silence." && loaded->world().hash() == session.world().hash() ? 0 : 1;
}
