#include "stage.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/character/camera.hpp"
#include "gambol/sound/sound.hpp"
#include "gambol/world/controls.hpp"
#include "parts.hpp"

namespace gambol::story {
namespace {

using actions::EndReason;
using actions::Status;
using world::World;

/// For `wait until`, which has no command.
Result<> do_nothing(CueContext& /*context*/) { return {}; }

Result<Entity> find_thing(const World& world, Entity reader, const std::string& name) {
  if (name == reader_word) return reader;
  if (const Entity exact = world.find(name)) return exact;
  for (const Entity entity : world.entities()) {
    if (fold_name(world.info(entity).name) == name) return entity;
  }
  return fail({}, fmt::format("nothing in room '{}' is named '{}'", world.room().name, name), "");
}

/// With an entity for each thing that it names.
Result<Value> arguments_now(const World& world, Entity reader, const Clause& clause) {
  Value arguments = clause.table();
  for (const auto& [blank, value] : clause.arguments) {
    if (!names_a_thing(blank.kind)) continue;
    const auto thing = find_thing(world, reader, *value.as<std::string>());
    if (!thing) return fail(thing.error());
    arguments.set(blank.name, *thing);
  }
  return arguments;
}

}  // namespace

bool holds(World& world, Entity reader, const Condition& condition) {
  const auto passes = [&](const Condition::Test& test) {
    const auto arguments = arguments_now(world, reader, test.question);
    const Question& question = *story_of(world).questions[test.question.meaning];
    return (arguments ? question.answer({world, reader, reader, *arguments}) : question.if_absent) != test.negated;
  };
  return std::ranges::any_of(condition.ways, [&](const auto& way) { return std::ranges::all_of(way, passes); }) !=
         condition.negated;
}

void Take::visit_fields(FieldVisitor& visit) {
  visit("reader", reader);
  visit("place", place);
  visit("hung", hung);
  visit("actor", actor);
  visit("arguments", arguments);
  visit("words", words, non_negative);
  if (run) visit("run", *run);
}

template <class Test>
void Stage::end_those(const Test& test) {
  for (const auto& take : std::vector{takes_}) {
    if (test(*take)) end(take, EndReason::Cancelled);
  }
}

void Stage::give_cue(Take& take) const {
  const auto& command = take.line->command;
  take.run.emplace(command ? story_of(world_).commands[command->meaning].make() : runs_at_once(do_nothing)());
}

std::shared_ptr<Take> Stage::add(Entity reader, const Bookmark& place, const Line& line, int hung) {
  auto take = std::make_shared<Take>(Take{.reader = reader, .place = place, .hung = hung, .line = &line});
  give_cue(*take);
  // Or a loop around `meanwhile` would pile them up without end.
  end_those([&](const Take& older) { return older.reader == reader && older.line == &line; });
  return takes_.emplace_back(std::move(take));
}

std::shared_ptr<Take> Stage::main_take(Entity reader) const {
  const auto match =
      std::ranges::find_if(takes_, [&](const auto& take) { return take->reader == reader && !take->line->meanwhile; });
  return match != takes_.end() ? *match : nullptr;
}

Result<> Stage::begin(const std::shared_ptr<Take>& take) {
  const Line& line = *take->line;
  const Result<Entity> actor = line.actor.empty() ? take->reader : find_thing(world_, take->reader, line.actor);
  if (!actor) return fail(actor.error());
  take->actor = *actor;
  if (line.command) {
    const auto arguments = arguments_now(world_, take->reader, *line.command);
    if (!arguments) return fail(arguments.error());
    take->arguments = *arguments;
    const auto& commands = story_of(world_).commands;
    const Command& command = commands[line.command->meaning];
    for (const auto& other : std::vector{takes_}) {
      if (command.uses.empty() || other->actor != *actor || !other->run->is_open() || !other->line->command) continue;
      // Stopped and not cancelled, so that a reader who was waiting for it goes on.
      if (commands[other->line->command->meaning].uses == command.uses) end(other, EndReason::Stopped);
    }
    world_.emit(
        {"cue_began", Value::table({{"entity", *actor}, {"command", command.name}, {"file", take->place.file}})});
  }
  if (!world_.alive(*actor)) return fail({}, "whoever should do it has gone", "");
  add_hung_takes(*take);
  CueContext context = context_of(*take);
  take->run->activate(context);
  return {};
}

bool Stage::advance(const std::shared_ptr<Take>& take) {
  const auto abandon = [&](const std::string& reason) {
    report_failure(*take, reason);
    end(take, EndReason::Failed);
    return true;
  };
  actions::Run<CueContext>& run = *take->run;
  if (run.status() == Status::Waiting) {
    if (take->line->trigger && !holds(world_, take->reader, *take->line->trigger)) return false;
    if (const auto begun = begin(take); !begun) return abandon(begun.error().cause);
  }
  if (run.status() == Status::Ended) return true;
  if (!world_.alive(take->actor)) return abandon("whoever was doing it has gone");

  CueContext context = context_of(*take);
  const Cue& cue = take->cue();
  if (cue.is_done() || run.update(context)) {
    if (cue.has_failed()) return abandon(cue.failure());
    end(take, EndReason::Finished);
  }
  return run.status() == Status::Ended;
}

void Stage::advance_side_takes() {
  // A save may hold those of a reader that has since been taken out of the game.
  end_those([&](const Take& take) { return world_.get<Cues>(take.reader) == nullptr; });
  for (const auto& take : std::vector{takes_}) {
    if (take->line->meanwhile) advance(take);
  }
}

void Stage::add_hung_takes(const Take& take) {
  for (int place = 0; place < std::ssize(take.line->hung); ++place) {
    const Line& hung = take.line->hung[place];
    if (hung.after_words == take.words && (!hung.guard || holds(world_, take.reader, *hung.guard)))
      add(take.reader, take.place, hung, place);
  }
}

void Stage::hear(const world::Event& event) {
  if (takes_.empty()) return;
  for (const auto& take : std::vector{takes_}) {
    if (!take->run->is_open() || !world_.alive(take->actor) || !world_.alive(take->reader)) continue;
    CueContext context = context_of(*take);
    take->cue().on_event(context, event);
    if (take->line->hung.empty() || event.type != "word" || event.fields["entity"] != Value{take->actor}) continue;
    ++take->words;
    add_hung_takes(*take);
  }
}

void Stage::end(const std::shared_ptr<Take>& take, EndReason reason) {
  if (std::erase(takes_, take) == 0) return;
  // First, so that on_end may send the reader elsewhere.
  if (!take->line->meanwhile && reason != EndReason::Cancelled && world_.get<Cues>(take->reader) != nullptr)
    go_to_next_line(world_, take->reader);
  CueContext context = context_of(*take);
  take->run->end(context, reason);
}

void Stage::end_takes(Entity reader) {
  end_those([&](const Take& take) { return take.reader == reader; });
}

void Stage::end_watches(Entity reader) {
  end_those([&](const Take& take) {
    return take.reader == reader && take.line->trigger && take.line->meanwhile && take.run->status() == Status::Waiting;
  });
}

void Stage::report_failure(const Take& take, const std::string& reason) {
  world_.emit({"cue_failed", Value::table({{"entity", take.reader}, {"reason", reason}})});
  world::Event remark{"printed", Value::table({{"text", "this line was given up: " + reason}})};
  remark.fields.set_origin(take.line->where);
  world_.emit(std::move(remark));
}

void Stage::grant_wishes(std::optional<float> camera_blend_s) {
  Wishes wanted;
  for (const Cues& cues : world_.all<Cues>()) {
    if (!world_.alive(cues.entity)) continue;
    wanted.locks_controls = wanted.locks_controls || cues.wishes.locks_controls;
    if (world_.alive(cues.wishes.camera)) wanted.camera = cues.wishes.camera;
    if (!cues.wishes.theme.empty()) wanted.theme = cues.wishes.theme;
  }
  if (wanted.locks_controls != granted_.locks_controls)
    (wanted.locks_controls ? world::begin_scene : world::end_scene)(world_);
  if (wanted.camera != granted_.camera && !character::use_camera(world_, wanted.camera, camera_blend_s))
    character::release_camera(world_, camera_blend_s);
  if (wanted.theme != granted_.theme) grant_theme(wanted.theme);
  granted_ = std::move(wanted);
}

void Stage::grant_theme(const std::string& theme) {
  for (sound::Music& music : world_.all<sound::Music>()) {
    // What a script chose while a theme played is what comes back after it, too.
    if (granted_.theme.empty() || music.chosen != granted_.theme) music_before_ = music.chosen;
    music.chosen = theme.empty() ? music_before_ : theme;
  }
}

void Stage::visit_fields(FieldVisitor& visit) {
  Value saved = Value::List{};
  for (const auto& take : takes_) saved.push(to_value(*take));
  visit("takes", saved);
  if (takes_.empty()) restore(saved);  // Which does nothing, unless it is being loaded.
  visit("granted", granted_);
  visit("music_before", music_before_);
}

/// A take whose line has been edited since is left out. Its reader then begins the new line.
void Stage::restore(const Value& saved) {
  for (const Value& item : saved.items()) {
    auto take = std::make_shared<Take>();
    const auto read = [&] { return from_value(item, *take, {.unknown_keys = UnknownKeys::Ignore}).has_value(); };
    const CueFile* file = read() ? story_of(world_).find_file(take->place.file) : nullptr;
    const std::size_t index = file != nullptr ? file->find(take->place) : 0;
    if (file == nullptr || index == file->lines.size() || file->lines[index].key != take->place.line) continue;
    const Line& line = file->lines[index];
    if (take->hung >= std::ssize(line.hung)) continue;
    take->line = take->hung >= 0 ? &line.hung[take->hung] : &line;
    give_cue(*take);
    if (read() && take->run->status() <= Status::Running) takes_.push_back(std::move(take));
  }
}

void register_stage(world::Registry& registry) {
  registry.add_service<Stage>();
  registry.add_listener([](World& world, const world::Event& event) { world.service<Stage>().hear(event); });
}

}  // namespace gambol::story
