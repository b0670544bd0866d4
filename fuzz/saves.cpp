// An input is a game's name, with a snapshot or a replay of it. They are changed beneath the checksum, as by someone
// who means harm.

#include <algorithm>
#include <set>

#include "bench.hpp"
#include "gambol/core/archive.hpp"
#include "gambol/runtime/bots.hpp"
#include "gambol/runtime/playtests.hpp"
#include "scramble.hpp"
#include "target.hpp"

namespace gambol::fuzz {
namespace {

void play_at_random(runtime::Session& session, int ticks, const std::function<void()>& after_tick) {
  for (int tick = 0; tick < ticks; ++tick) {
    session.step(runtime::bot_commands(runtime::Bot::Monkey, session.game().def->controls, 1, tick + 1));
    after_tick();
  }
}

/// Keeps each snapshot that has a field that none before it had, such as those of an action under way.
std::vector<std::string> save_seeds(Effort effort) {
  std::vector<std::string> seeds;
  std::set<std::string> seen;
  for (const std::string& name : game_names()) {
    if (effort == Effort::Quick && name != workshop) break;
    std::optional<runtime::Session> session{std::in_place, *game_named(name), 1};
    if (session->world().entities().size() > 500) continue;
    const auto look = [&] {
      if (session->world().tick() % 45 != 1) return;
      const Value snapshot = session->world().snapshot();
      const std::size_t before = seen.size();
      for (std::string& shape : shapes_in(snapshot["entities"])) seen.insert(std::move(shape));
      if (seen.size() > before) seeds.push_back(encode(Value::table({{"game", name}, {"content", snapshot}})));
    };
    play_at_random(*session, effort == Effort::Quick ? 200 : 900, look);
    for (const std::string& playtest : runtime::playtest_names(session->game().folder))
      runtime::run_playtest(session.emplace(*game_named(name), 1), playtest, look);
  }
  return seeds;
}

std::vector<std::string> replay_seeds(Effort /*effort*/) {
  runtime::Session session{*game_named(workshop), 1};
  session.begin_recording();
  play_at_random(session, 4, [] {});
  const runtime::Save save = session.save();
  play_at_random(session, 4, [] {});
  require(session.load(save).has_value(), "a save loads");
  play_at_random(session, 4, [] {});
  return {encode(Value::table({{"game", std::string{workshop}}, {"content", to_value(session.replay())}}))};
}

const runtime::Game* game_of(const Value& input) {
  const auto* name = input["game"].as<std::string>();
  return name != nullptr ? game_named(*name) : nullptr;
}

/// Changes the state of a component of some type, in a way that its field list takes. So a snapshot can have many such
/// changes and still load.
void change_state(Value::List& entities, const world::GameDef& game, const Spares& spares, Random& random) {
  const world::Registry::ComponentType& type = pick(game.registry.components(), random);
  std::vector<Value*> owners;
  for (Value& entity : entities) {
    if (!entity["components"][type.name].members().empty()) owners.push_back(&entity);
  }
  if (owners.empty()) return;
  Value& owner = *pick(owners, random);
  const auto* prefab_id = owner["prefab"].as<std::string>();
  if (prefab_id == nullptr || !game.prefabs.contains(*prefab_id)) return;
  const auto& parts = game.prefabs.at(*prefab_id)->parts;
  const auto part = std::ranges::find(parts, type.key, &world::Prefab::Part::key);
  if (part == parts.end()) return;

  Value state = owner["components"][type.name];
  // The more fields it has, the more are changed.
  for (std::size_t edits = shapes_in(state).size() / 8 + 1; edits > 0; --edits) {
    Value changed = state;
    scramble(changed, spares, random);
    const Entity stand_in{0, 1};
    const auto pool = type.make_pool();
    pool->add(stand_in, part->def.get());
    Diagnostics diagnostics;
    if (read_fields(
            changed, [&](FieldVisitor& visit) { pool->visit(stand_in, visit); }, diagnostics))
      state = changed;
  }
  Value components = owner.take("components");
  components.set(type.name, std::move(state));
  owner.set("components", std::move(components));
}

std::string mutate_save(const std::string& input, Random& random) {
  Value whole = decode(input);
  const runtime::Game* game = game_of(whole);
  if (game == nullptr) return input;
  Value snapshot = whole.take("content");
  Spares spares;
  spares.add_all_in(snapshot);
  if (random.chance(0.1)) scramble(snapshot, spares, random);
  Value::List entities = snapshot.take("entities").items();
  if (random.chance(0.4)) scramble(snapshot, spares, random);
  for (int round = 0; round < 40; ++round) change_state(entities, *game->def, spares, random);
  snapshot.set("entities", std::move(entities));
  whole.set("content", std::move(snapshot));
  return encode(whole);
}

/// Leaves its snapshots alone, since they are the other target's.
std::string mutate_replay(const std::string& input, Random& random) {
  Value whole = decode(input);
  Value replay = whole.take("content");
  Value::List parts = replay["parts"].items();
  const Value snapshot = parts.empty() ? Value{} : parts.back()["snapshot"];
  for (Value& part : parts) part.take("snapshot");
  replay.set("parts", std::move(parts));
  for (std::int64_t edits = random.integer(1, 3); edits > 0; --edits) scramble(replay, random);
  parts = replay["parts"].items();
  parts.resize(std::min<std::size_t>(parts.size(), 3));
  for (Value& part : parts) part.set("snapshot", snapshot);
  replay.set("parts", std::move(parts));
  whole.set("content", std::move(replay));
  return encode(whole);
}

bool run_save(const std::string& input) {
  const Value whole = decode(input);
  const runtime::Game* game = game_of(whole);
  if (game == nullptr) return false;
  const auto world = world::World::restore(game->def, whole["content"]);
  world ? exercise(**world, 10) : require_helpful(world.error());
  return world.has_value();
}

bool run_replay(const std::string& input) {
  const Value whole = decode(input);
  const runtime::Game* game = game_of(whole);
  if (game == nullptr) return false;
  const Scratch folder{{{"file", pack_archive({"replay"}, whole["content"])}}};
  auto run = runtime::read_replay(folder.path() / "file").and_then([&](runtime::Replay replay) {
    return runtime::ReplayRun::begin(*game, std::move(replay));
  });
  if (!run) require_helpful(run.error());
  for (int tick = 0; run && !run->done() && tick < 20; ++tick) run->step();
  return run.has_value();
}

}  // namespace

Target save_target() { return {"save", save_seeds, mutate_save, run_save}; }
Target replay_target() { return {"replay", replay_seeds, mutate_replay, run_replay}; }

}  // namespace gambol::fuzz
