#include <fmt/format.h>

#include "gambol/character/camera.hpp"
#include "gambol/character/camera_rigs.hpp"
#include "gambol/interact/switch.hpp"
#include "gambol/sound/sound.hpp"
#include "gambol/world/unlocks.hpp"
#include "parts.hpp"
#include "stage.hpp"

/// The commands that work the music, the camera, the controls and the room.
namespace gambol::story {
namespace {

/// There is one camera and one theme, so the latest wish for either replaces anyone else's.
template <class T>
void wish_alone(const CueContext& context, T Wishes::*field, const T& wish) {
  for (Cues& cues : context.world.all<Cues>()) cues.wishes.*field = cues.entity == context.reader ? wish : T{};
}

Result<std::string> theme_of(const world::Prefab& prefab, const Value& arguments) {
  if (const auto* named = arguments["sound"].as<std::string>()) return *named;
  if (const auto* cues = prefab.def<Cues>(); cues != nullptr && !cues->theme.empty()) return cues->theme;
  return fail({}, fmt::format("'{}' has no theme", prefab.name), "set cues.theme in its prefab, or name a sound here");
}

Result<> start_theme(CueContext& context) {
  return theme_of(*context.world.info(context.entity).prefab, context.arguments).map([&](const std::string& theme) {
    wish_alone(context, &Wishes::theme, theme);
  });
}

Result<> stop_theme(CueContext& context) {
  context.world.get<Cues>(context.reader)->wishes.theme.clear();
  return {};
}

template <bool Cuts>
Result<> change_camera(CueContext& context) {
  world::World& world = context.world;
  const auto camera = context.argument<Entity>("camera");
  // A character's own two-shot shows it with the player.
  if (auto* two_shot = world.get<character::TwoShotCamera>(camera); two_shot != nullptr && !two_shot->is_ready(world))
    two_shot->partner = camera != world.player() && world.get<Cues>(camera) != nullptr ? camera : context.reader;
  wish_alone(context, &Wishes::camera, camera);
  world.service<Stage>().grant_wishes(Cuts ? std::optional{0.0f} : std::nullopt);
  return {};
}

template <bool Locked>
Result<> lock_controls(CueContext& context) {
  context.world.get<Cues>(context.reader)->wishes.locks_controls = Locked;
  return {};
}

template <bool On>
Result<> turn_switch(CueContext& context) {
  interact::set_switch(context.world, context.argument<Entity>("switch"), On);
  return {};
}

Result<> unlock_move(CueContext& context) {
  return world::unlock(context.world, context.argument<std::string>("move"));
}

Result<> play_sound(CueContext& context) {
  context.world.emit({std::string{sound::played_event},
                      Value::table({{"sound", context.arguments["sound"]}, {"entity", context.entity}})});
  return {};
}

Result<> make_checkpoint(CueContext& context) {
  context.world.emit({"checkpoint_reached", Value::table({{"entity", context.world.player()}})});
  return {};
}

}  // namespace

void register_staging_commands(world::Registry& registry) {
  const auto add = [&](const char* name, std::vector<std::string> forms, Result<> (*run)(CueContext&)) {
    registry.add_extension(Command{name, std::move(forms), runs_at_once(run)});
  };
  registry.add_extension(Command{"start_theme",
                                 {"start my? theme music?", "start theme {sound}"},
                                 runs_at_once(start_theme),
                                 "",
                                 [](const world::Prefab& prefab, const Value& arguments) {
                                   return theme_of(prefab, arguments).map([](auto&&) {});
                                 }});
  add("stop_theme", {"stop my? theme music?"}, stop_theme);
  add("play_sound", {"play the? sound {sound}"}, play_sound);
  add("change_camera", {"change the? camera to {camera}", "change the? camera back"}, change_camera<false>);
  add("cut_camera", {"cut to {camera}", "cut back"}, change_camera<true>);
  add("lock_controls", {"lock the? controls"}, lock_controls<true>);
  add("unlock_controls", {"unlock the? controls"}, lock_controls<false>);
  add("unlock", {"unlock {move}"}, unlock_move);
  add("switch_on", {"switch on {switch}"}, turn_switch<true>);
  add("switch_off", {"switch off {switch}"}, turn_switch<false>);
  add("checkpoint", {"make a? checkpoint"}, make_checkpoint);
}

}  // namespace gambol::story
