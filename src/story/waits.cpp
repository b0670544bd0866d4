#include <algorithm>

#include "gambol/hud/hud.hpp"
#include "gambol/world/actions.hpp"
#include "gambol/world/controls.hpp"
#include "parts.hpp"
#include "reader.hpp"
#include "story_def.hpp"

namespace gambol::story {
namespace {

constexpr float near_m = 3.0f;
constexpr float talking_m = 2.5f;
constexpr float at_place_m = 1.5f;
constexpr float gone_m = 6.0f;

class WaitForTime final : public Cue {
 public:
  void on_update(CueContext& context) override {
    if (ticks_++ >= world::to_ticks(context.argument<float>("time"))) finish();
  }
  void visit_state(FieldVisitor& visit) override { visit("ticks", ticks_, non_negative); }

 private:
  std::int64_t ticks_ = 0;
};

class WaitForSignal final : public Cue {
 public:
  void on_update(CueContext& context) override {
    if (std::erase(context.world.get<Cues>(context.reader)->signals, context.argument<std::string>("signal")) > 0)
      finish();
  }
};

class WaitForPlayer final : public Cue {
 public:
  explicit WaitForPlayer(bool (*has_done_it)(const CueContext& context)) : has_done_it_(has_done_it) {}

  void on_update(CueContext& context) override {
    if (has_done_it_(context)) return finish();
    // With the controls locked, it would wait for ever.
    context.world.get<Cues>(context.reader)->wishes.locks_controls = false;
  }

 private:
  bool (*has_done_it_)(const CueContext& context);
};

bool player_is_within(const world::World& world, Entity place, float range_m) {
  return world.alive(place) &&
         glm::distance(world.transform(world.player()).position, world.transform(place).position) <= range_m;
}

bool has_come(const CueContext& context) {
  return player_is_within(context.world, context.entity, context.argument("distance", near_m));
}

bool has_reached(const CueContext& context) {
  return player_is_within(context.world, context.argument<Entity>("place"), at_place_m);
}

bool has_gone(const CueContext& context) { return !player_is_within(context.world, context.entity, gone_m); }

bool has_talked(const CueContext& context) {
  if (!player_is_within(context.world, context.entity, talking_m)) return false;
  const std::string& control = story_of(context.world).talk_control;
  if (world::take_press(context.world, control)) return true;
  hud::show(context.world,
            {.kind = hud::NoticeKind::Prompt, .id = control, .text = {"story.talk"}, .over = context.entity},
            2 * world::tick_s);
  return false;
}

bool is_acting(const CueContext& context) {
  return world::is_doing(context.world, context.world.player(), context.argument<std::string>("action"));
}

Result<> send_signal(CueContext& context) {
  context.world.emit({context.argument<std::string>("signal")});
  return {};
}

}  // namespace

void register_waits(world::Registry& registry) {
  const auto add = [&](const std::string& ending, bool (*has_done_it)(const CueContext&)) {
    registry.add_extension(
        Command{"wait_for_player", {"wait for the? player " + ending}, runs_as<WaitForPlayer>(has_done_it)});
  };
  registry.add_extension(Command{"wait", {"wait for? {time:seconds}"}, runs_as<WaitForTime>()});
  registry.add_extension(Command{"wait_for_signal", {"wait for the? signal {signal}"}, runs_as<WaitForSignal>()});
  add("", has_come);
  add("within {distance:number} metres|meters|metre|meter|m?", has_come);
  add("at {place:thing}", has_reached);
  add("to {action}", is_acting);
  add("to talk", has_talked);
  add("to leave", has_gone);
  registry.add_extension(Command{
      std::string{send_signal_command}, {"signal {signal}", "send the? signal {signal}"}, runs_at_once(send_signal)});
}

}  // namespace gambol::story
