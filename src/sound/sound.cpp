#include "gambol/sound/sound.hpp"

#include "gambol/sound/soundscape.hpp"
#include "gambol/world/world.hpp"

namespace gambol::sound {
namespace {

using world::Arguments;
using world::World;

void require_sound(const World& world, const std::string& name) {
  world::or_call_error(find_sound(sounds_of(world.game()), name));
}

Value call_play_sound(World& world, Arguments& arguments) {
  const Entity entity = arguments.receiver();
  const auto name = arguments.next<std::string>("sound");
  require_sound(world, name);
  float volume = 1.0f;
  float pitch = 1.0f;
  Value position;
  arguments.next_or("options", FieldList{[&](FieldVisitor& visit) {
                      if (!entity) visit("position", position);
                      visit("volume", volume, volume_range);
                      visit("pitch", pitch, pitch_range);
                    }});
  Value fields = Value::table({{"sound", name}, {"volume", volume}, {"pitch", pitch}});
  if (entity) fields.set("entity", position = entity);
  if (!position.is_null()) fields.set("position", Arguments{world, {&position, 1}}.place("position"));
  fields.set_origin(arguments.where());
  world.emit({std::string{played_event}, std::move(fields)});
  return {};
}

Value call_stop_sound(World& world, Arguments& arguments) {
  const Entity entity = arguments.receiver();
  const auto name = arguments.next<std::string>("sound");
  require_sound(world, name);
  Value fields = Value::table({{"sound", name}});
  if (entity) fields.set("entity", entity);
  world.emit({std::string{stopped_event}, std::move(fields)});
  return {};
}

void choose_music(World& world, const std::optional<std::string>& piece, Arguments& arguments) {
  const auto fade_s = arguments.next<std::optional<float>>("fade_s", fade_range);
  for (Music& music : world.all<Music>()) {
    music.chosen = piece;
    music.chosen_fade_s = fade_s;
  }
}

Value call_play_music(World& world, Arguments& arguments) {
  const auto piece = arguments.next<std::optional<std::string>>("sound");
  if (piece) require_sound(world, *piece);
  choose_music(world, piece, arguments);
  return {};
}

Value call_stop_music(World& world, Arguments& arguments) {
  choose_music(world, "", arguments);
  return {};
}

/// The fade with which a script gave the music back to the rooms is not for the changes that they bring later.
void forget_fade(World& world, const world::Event& event) {
  if (event.type != "room_entered") return;
  for (Music& music : world.all<Music>()) {
    if (!music.chosen) music.chosen_fade_s.reset();
  }
}

}  // namespace

const std::string& Music::piece_in(std::string_view room) const {
  if (chosen) return *chosen;
  const auto own = def->rooms.find(room);
  return own != def->rooms.end() ? own->second : def->usual;
}

void Music::visit_fields(FieldVisitor& visit) {
  visit("chosen", chosen);
  visit("chosen_fade_s", chosen_fade_s, fade_range);
}

void SoundLoop::visit_fields(FieldVisitor& visit) {
  visit("on", on);
  visit("volume", volume, volume_range);
  visit("pitch", pitch, pitch_range);
}

void SoundLoop::on_spawn(World& /*world*/) {
  on = def->on;
  volume = def->volume;
  pitch = def->pitch;
}

void register_parts(world::Registry& registry) {
  using enum world::Call::Effect;
  registry.add_game_component<Sounds>();
  registry.add_game_component<Music>();
  registry.add_component<SoundLoop>();
  registry.add_listener(forget_fade);
  registry.add_call({"play_sound", Changes, call_play_sound});
  registry.add_call({"stop_sound", Changes, call_stop_sound});
  registry.add_call({"play_music", Changes, call_play_music});
  registry.add_call({"stop_music", Changes, call_stop_music});
}

}  // namespace gambol::sound
