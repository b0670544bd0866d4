#include "gambol/story/story.hpp"

#include "gambol/hud/text_source.hpp"
#include "parts.hpp"
#include "story_def.hpp"

namespace gambol::story {
namespace {

class InstantCue final : public Cue {
 public:
  explicit InstantCue(Result<> (*run)(CueContext& context)) : run_(run) {}

  void on_update(CueContext& context) override {
    const Result<> result = run_(context);
    result ? finish() : give_up(result.error().cause);
  }

 private:
  Result<> (*run_)(CueContext& context);
};

}  // namespace

void Cue::visit_fields(FieldVisitor& visit) {
  FieldList state{[&](FieldVisitor& inner) { visit_state(inner); }};
  visit("done", done_);
  visit("failure", failure_);
  visit("state", state);
}

void Cue::give_up(std::string reason) {
  done_ = true;
  failure_ = reason.empty() ? "it gave up" : std::move(reason);
}

std::function<std::unique_ptr<Cue>()> runs_at_once(Result<> (*run)(CueContext& context)) {
  return runs_as<InstantCue>(run);
}

void register_parts(world::Registry& registry) {
  registry.add_game_component<Story>();
  registry.add_extension(hud::TextSource{read_line_texts});
  register_stage(registry);
  register_reader(registry);
  register_speaker(registry);
  register_attention(registry);
  register_performance(registry);
  register_speech(registry);
  register_values(registry);
  register_wounds(registry);
  register_flow_commands(registry);
  register_waits(registry);
  register_movement_commands(registry);
  register_handling_commands(registry);
  register_staging_commands(registry);
}

}  // namespace gambol::story
