#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/field_io.hpp"
#include "gambol/core/text.hpp"
#include "gambol/sound/decoder.hpp"
#include "gambol/sound/sound.hpp"

namespace gambol::sound {
namespace {

bool is_plain(const Value& value) {
  return value.as<std::string>() != nullptr || value.as<bool>() != nullptr || value.number();
}

/// A game can send events of any name, so an unknown one is suspect only if it is close to one of ours.
void warn_of_slip(const std::string& type, world::Linker& linker) {
  const std::vector<std::string> usual{"footstep",     "jumped",       "landed",         "spawned",
                                       "destroyed",    "entered",      "exited",         "room_entered",
                                       "action_began", "action_ended", "action_refused", "checkpoint_reached"};
  if (const auto closest = closest_name(type, usual); closest && *closest != type) {
    linker.warning("event", fmt::format("this plays only if a script sends '{}'", type),
                   fmt::format("did you mean '{}'?", *closest));
  }
}

void check_tie(const SoundDef& sound, world::Linker& linker) {
  if (sound.event) warn_of_slip(*sound.event, linker);
  if (!sound.event && !sound.when.empty())
    linker.error("when", "`when` has no event to look at", "name one with `event`");
  for (const auto& [field, wanted] : sound.when) {
    if (is_plain(wanted) || (!wanted.items().empty() && std::ranges::all_of(wanted.items(), is_plain))) continue;
    linker.error("when", fmt::format("when.{} cannot be {}", field, wanted.describe()),
                 "give a word, a number, true or false, or a list of those");
  }
}

void check_name(const NameMap<SoundDef>& sounds, const std::string& name, const Location& where,
                Diagnostics& diagnostics) {
  if (name.empty()) return;
  if (const auto found = find_sound(sounds, name); !found)
    diagnostics.error({where, found.error().cause, found.error().fix});
}

}  // namespace

void SoundDef::visit_fields(FieldVisitor& visit) {
  visit("file", file);
  visit("volume", volume, volume_range);
  visit("pitch", pitch, pitch_range);
  visit("pitch_spread", pitch_spread, {0.0, 0.5});
  visit("range_m", range_m, {0.0, world::level_extent.high});
  visit("group", group);
  visit("max_voices", max_voices, {1, 32});
  visit("full_speed_mps", full_speed_mps, non_negative);
  visit("music_volume", music_volume, zero_to_one);
  visit("event", event);
  visit("when", when);
}

void SoundDef::link(const std::string& name, world::Linker& linker) {
  check_tie(*this, linker);
  if (file.is_null() || file == Value{Value::List{}})
    return linker.error("file", fmt::format("the sound '{}' has no file", name), "add file = \"sounds/NAME.wav\"");
  for (const Value& entry : file.as<Value::List>() != nullptr ? file.items() : Value::List{file}) {
    std::string path;
    if (!from_value(entry, path, linker.diagnostics(), {.path = "file", .fallback = linker.where("file")})) continue;
    const auto bytes = linker.bytes("file", path);
    if (!bytes) continue;
    if (const auto opened = Decoder::open(bytes); !opened) linker.diagnostics().error(opened.error());
    variations.push_back(bytes);
  }
}

void SoundsDef::link(world::Linker& linker) {
  for (auto& [name, sound] : by_name) sound.link(name, *linker.within(name));
  // The entity `game` is built last, so every other prefab is known by now.
  for (const auto& [id, prefab] : linker.game().prefabs) {
    if (const auto* loop = prefab->def<SoundLoop>())
      check_name(by_name, loop->sound, loop->where, linker.diagnostics());
  }
}

const NameMap<SoundDef>& sounds_of(const world::GameDef& game) {
  static const NameMap<SoundDef> none;
  const SoundsDef* sounds = game.rules != nullptr ? game.rules->def<Sounds>() : nullptr;
  return sounds != nullptr ? sounds->by_name : none;
}

Result<const SoundDef*> find_sound(const NameMap<SoundDef>& sounds, std::string_view name) {
  if (const auto found = sounds.find(name); found != sounds.end()) return &found->second;
  const auto closest = closest_name(name, keys_of(sounds));
  return fail({}, fmt::format("no sound named '{}'", name),
              closest ? fmt::format("did you mean '{}'?", *closest)
                      : "give it a table in game.toml, such as [sounds.bell] with file = \"sounds/bell.wav\"");
}

void MusicDef::visit_fields(FieldVisitor& visit) {
  visit("title", title);
  visit("default", usual);
  visit("rooms", rooms);
  visit("fade_s", fade_s, fade_range);
}

void MusicDef::link(world::Linker& linker) const {
  const SoundsDef* own = linker.prefab().def<Sounds>();
  if (own == nullptr) return;  // The game is silent.
  const NameMap<SoundDef>& sounds = own->by_name;
  check_name(sounds, title, linker.where("title"), linker.diagnostics());
  check_name(sounds, usual, linker.where("default"), linker.diagnostics());
  const auto in_rooms = linker.within("rooms");
  for (const auto& [room, piece] : rooms) {
    check_name(sounds, piece, in_rooms->where(room), linker.diagnostics());
    if (linker.game().rooms.contains(room)) continue;
    in_rooms->error(room, fmt::format("no room named '{}'", room),
                    suggest_name(room, keys_of(linker.game().rooms), "remove it"));
  }
}

void SoundLoopDef::visit_fields(FieldVisitor& visit) {
  visit("sound", sound);
  visit("on", on);
  visit("volume", volume, volume_range);
  visit("pitch", pitch, pitch_range);
}

void SoundLoopDef::link(world::Linker& linker) {
  where = linker.where("sound");
  if (sound.empty()) linker.incomplete("the sound_loop has no sound", "set sound_loop.sound");
}

}  // namespace gambol::sound
