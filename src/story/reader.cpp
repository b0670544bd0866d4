#include "reader.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "gambol/character/sockets.hpp"
#include "gambol/core/text.hpp"
#include "gambol/world/probe.hpp"
#include "parts.hpp"
#include "stage.hpp"

namespace gambol::story {
namespace {

using world::World;

/// A copy, since a line may spawn and destroy.
std::vector<Entity> readers_of(const World& world) {
  std::vector<Entity> readers;
  for (const Cues& cues : world.all<Cues>()) readers.push_back(cues.entity);
  return readers;
}

void open_file(const World& world, Cues& cues, const std::string& id) {
  const CueFile* file = story_of(world).find_file(id);
  cues.place = file != nullptr ? file->mark(0) : Bookmark{};
  cues.chosen = cues.branched = cues.finished = false;
}

bool passes_guard(World& world, Cues& cues, const Line& line) {
  if (cues.chosen || (!line.guard && !line.otherwise)) return true;
  if (line.otherwise && cues.branched) return false;
  return cues.branched = !line.guard || holds(world, cues.entity, *line.guard);
}

/// A `when` before a line of the player's is about that line, so it must not be asked until that has begun.
bool is_prompt(const CueFile& file, int index) {
  const auto is_watch = [](const Line& line) { return line.trigger && line.meanwhile; };
  const auto next = std::find_if_not(file.lines.begin() + index, file.lines.end(), is_watch);
  return is_watch(file.lines[index]) && next != file.lines.end() && next->actor == "player";
}

/// Works on the line that the reader is on. False if it must wait for the next tick.
bool read_one_line(World& world, Entity reader, std::set<const Line*>& begun) {
  Stage& stage = world.service<Stage>();
  if (const auto take = stage.main_take(reader)) return stage.advance(take);

  Cues& cues = *world.get<Cues>(reader);
  const CueFile* file = story_of(world).find_file(cues.place.file);
  if (file == nullptr || cues.place.index >= std::ssize(file->lines)) {
    stop_reading(world, reader);
    return false;
  }
  const Line& line = file->lines[cues.place.index];
  // A loop in which nothing waits goes round once a tick, and so cannot hang the game.
  if (!begun.insert(&line).second) return false;
  if (line.is_label) stage.end_watches(reader);
  if (line.is_label || !passes_guard(world, cues, line)) {
    go_to_next_line(world, reader);
    return true;
  }
  cues.chosen = true;
  const auto take = stage.add(reader, cues.place, line);
  const bool prompts = is_prompt(*file, cues.place.index);
  if (line.meanwhile) go_to_next_line(world, reader);
  return prompts || stage.advance(take) || line.meanwhile;
}

void read_cues(World& world) {
  world.service<Stage>().advance_side_takes();
  for (const Entity reader : readers_of(world)) {
    std::set<const Line*> begun;
    const auto is_reading = [&] {
      return world.alive(reader) && !world.get<Cues>(reader)->finished && !world.failure();
    };
    while (is_reading() && read_one_line(world, reader, begun)) continue;
  }
  world.service<Stage>().grant_wishes();
}

void start_afresh(World& world, Cues& cues) {
  const std::string next = std::exchange(cues.next_file, {});
  open_file(world, cues, story_of(world).find_file(next) != nullptr ? next : cues.place.file);
  cues.signals.clear();
  cues.wishes = {};
}

void send_to_own_room(World& world, Cues& cues) {
  const auto own = world.game().rooms.find(std::exchange(cues.room, {}));
  const world::RoomDef& room = own != world.game().rooms.end() ? own->second : world.room();
  const auto placed = std::ranges::find_if(
      room.placements, [&](const world::Placement& placement) { return fold_name(placement.name) == cues.spawn; });
  // With no spawn point it goes back to where it began, which would be anywhere at all in another room.
  std::string spawn{&room == &world.room() ? "" : world::default_spawn};
  if (placed != room.placements.end()) spawn = placed->name;

  std::vector<Entity> party{cues.entity};
  if (const auto* sockets = world.get<character::Sockets>(cues.entity)) {
    for (const auto& [socket, item] : sockets->items) party.push_back(item);
  }
  for (const Entity entity : party) {
    if (world.alive(entity) && entity != world.player()) world.send_away(entity, room.name, spawn);
  }
}

/// A reader that is cut off keeps its place, unless it has already said what comes next.
void end_visit(World& world, Entity reader) {
  world.service<Stage>().end_takes(reader);
  Cues* cues = world.get<Cues>(reader);
  if (cues == nullptr || (!cues->finished && cues->room.empty() && cues->next_file.empty())) return;
  start_afresh(world, *cues);
  if (!cues->room.empty() || !cues->spawn.empty()) send_to_own_room(world, *cues);
}

void hear_as_readers(World& world, const world::Event& event) {
  if (world.all<Cues>().empty()) return;
  if (event.type == "room_exited") {
    for (const Entity reader : readers_of(world)) end_visit(world, reader);
    return;
  }
  const std::string signal = fold_name(event.type);
  for (Cues& cues : world.all<Cues>()) {
    const CueFile* file = story_of(world).find_file(cues.place.file);
    if (file != nullptr && file->signals.contains(signal) && std::ranges::count(cues.signals, signal) == 0)
      cues.signals.push_back(signal);
  }
}

const Cues& next_reader(World& world, world::Arguments& arguments) {
  const Entity entity = arguments.entity("entity");
  if (const Cues* cues = world.get<Cues>(entity)) return *cues;
  throw world::CallError{fmt::format("'{}' reads no cues", world.info(entity).name), "add [cues] to its prefab"};
}

Value call_read_cues(World& world, world::Arguments& arguments) {
  const Entity reader = next_reader(world, arguments).entity;
  const std::string id = file_id(arguments.next<std::string>("file"));
  const CueFile* file = story_of(world).find_file(id);
  if (file == nullptr) {
    throw world::CallError{fmt::format("no cue file named '{}'", id),
                           suggest_name(id, keys_of(story_of(world).files), fmt::format("add cues/{}.cue", id))};
  }
  go_to_line(world, reader, *file, 0);
  return {};
}

std::vector<world::Reading> read_cue_line(World& world, Entity entity) {
  const auto* cues = world.get<Cues>(entity);
  const CueFile* file = cues != nullptr ? story_of(world).find_file(cues->place.file) : nullptr;
  if (file == nullptr) return {};
  std::vector<world::Reading> readings{{"file", file->id + (cues->finished ? ", finished" : "")}};
  const int now = cues->place.index;
  for (int i = std::max(now - 2, 0); i <= now + 2 && i < std::ssize(file->lines) && !cues->finished; ++i) {
    const Line& line = file->lines[i];
    readings.push_back({fmt::format("line {}", line.where.line), line.key, {}, i != now});
  }
  if (!cues->signals.empty()) readings.push_back({"signals heard", fmt::to_string(fmt::join(cues->signals, ", "))});
  return readings;
}

Value call_cue_line(World& world, world::Arguments& arguments) {
  const Cues& cues = next_reader(world, arguments);
  Value found = Value::table({{"file", cues.place.file}});
  const CueFile* file = story_of(world).find_file(cues.place.file);
  if (file == nullptr || cues.finished || cues.place.index >= std::ssize(file->lines)) return found;
  found.set("line", file->lines[cues.place.index].where.line);
  found.set("text", cues.place.line);
  return found;
}

}  // namespace

void CuesDef::visit_fields(FieldVisitor& visit) {
  visit("file", file);
  visit("theme", theme);
}

void CuesDef::link(world::Linker& linker) const {
  check_sound("theme", theme, linker);
  if (file.empty()) return;
  if (const auto found = read_blank(BlankKind::File, file, vocabulary_of_files(linker)); !found)
    linker.error("file", found.error().cause, found.error().fix);
}

void Wishes::visit_fields(FieldVisitor& visit) {
  visit("locks_controls", locks_controls);
  visit("camera", camera);
  visit("theme", theme);
}

void Cues::visit_fields(FieldVisitor& visit) {
  visit("place", place);
  visit("chosen", chosen);
  visit("branched", branched);
  visit("finished", finished);
  visit("signals", signals);
  visit("wishes", wishes);
  visit("next_file", next_file);
  visit("room", room);
  visit("spawn", spawn);
}

void Cues::on_spawn(World& world) { open_file(world, *this, file_id(def->file)); }

/// The files may have been edited since it was saved.
void Cues::on_attach(World& world) {
  const CueFile* file = story_of(world).find_file(place.file);
  if (file == nullptr) {
    if (place.file.empty() && def->file.empty()) return;
    wishes = {};
    return on_spawn(world);
  }
  if (finished) return;
  const Bookmark found = file->mark(file->find(place));
  chosen = chosen && found.line == place.line;
  place = found;
}

void Cues::on_destroy(World& world) const { world.service<Stage>().end_takes(entity); }

void go_to_line(World& world, Entity reader, const CueFile& file, std::size_t index) {
  Cues& cues = *world.get<Cues>(reader);
  const bool same_file = cues.place.file == file.id;
  cues.place = file.mark(index);
  cues.chosen = cues.finished = false;
  Stage& stage = world.service<Stage>();
  if (!same_file) stage.end_watches(reader);
  if (const auto take = stage.main_take(reader)) stage.end(take, actions::EndReason::Cancelled);
}

void go_to_next_line(World& world, Entity reader) {
  const Cues& cues = *world.get<Cues>(reader);
  if (const CueFile* file = story_of(world).find_file(cues.place.file); file != nullptr && !cues.finished)
    go_to_line(world, reader, *file, static_cast<std::size_t>(cues.place.index) + 1);
}

void stop_reading(World& world, Entity reader) {
  Cues& cues = *world.get<Cues>(reader);
  cues.finished = true;
  cues.wishes = {.theme = cues.wishes.theme};
  Stage& stage = world.service<Stage>();
  stage.end_watches(reader);
  if (const auto take = stage.main_take(reader)) stage.end(take, actions::EndReason::Cancelled);
}

void leave_the_scene(World& world, Entity reader) {
  world.service<Stage>().end_takes(reader);
  Cues* cues = world.get<Cues>(reader);
  if (cues == nullptr) return;
  start_afresh(world, *cues);
  send_to_own_room(world, *cues);
}

void register_reader(world::Registry& registry) {
  registry.add_extension(world::Probe{"Cues", read_cue_line});
  registry.add_component<Cues>();
  registry.add_system(world::Phase::Scripts, "cues", read_cues);
  registry.add_listener(hear_as_readers);
  registry.add_call({"read_cues", world::Call::Effect::Changes, call_read_cues});
  registry.add_call({"cue_line", world::Call::Effect::Looks, call_cue_line});
}

}  // namespace gambol::story
