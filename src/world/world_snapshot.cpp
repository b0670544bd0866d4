#include <algorithm>

#include <fmt/format.h>

#include "edits.hpp"
#include "gambol/world/world.hpp"

namespace gambol::world {
namespace {

constexpr std::string_view restore_fix = "the file is damaged, or belongs to another game";

const Prefab* usable_prefab(const GameDef& game, const Value& id) {
  const auto found = id.as<std::string>() != nullptr ? game.prefabs.find(*id.as<std::string>()) : game.prefabs.end();
  return found != game.prefabs.end() && !found->second->incomplete ? found->second.get() : nullptr;
}

}  // namespace

void World::visit_fields(FieldVisitor& visit) {
  visit("tick", tick_, {0.0, 1e15});
  visit("random", random_);
  visit("outcome", outcome_);
  visit("view", view_);
  visit("slots", table_);
  visit("player", player_);
  visit("name_counts", name_counts_, {0.0, 1e15});
  visit("pending_events", pending_);
  visit("room", room_name_);
  visit("placed", placed_);
  visit("journey", journey_);
  visit("expected", expected_);
  for (std::size_t i = 0; i < services_.size(); ++i) visit(game_->registry.services()[i].name, *services_[i]);
}

Value World::snapshot() {
  assert(!stepping_);
  sync();
  Value snapshot = to_value(FieldList{[&](FieldVisitor& visit) { visit_fields(visit); }});
  Value& entities = snapshot.set("entities", Value::List{});
  for (const EntityInfo* info : table_.in_order()) {
    Value& saved = entities.push(to_value(*info));
    saved.set("prefab", info->prefab->id);
    saved.set("prefab_tags", to_value(info->prefab->tags));
    if (alive(info->id)) saved.set("components", component_state(info->id));
  }
  return snapshot;
}

Result<std::unique_ptr<World>> World::restore(std::shared_ptr<const GameDef> game, const Value& snapshot, int threads) {
  std::unique_ptr<World> world{new World{std::move(game), threads, Empty{}}};
  return world->read_snapshot(snapshot).map([&] { return std::move(world); });
}

Result<> World::load(const Value& snapshot, int threads) {
  assert(!stepping_);
  std::shared_ptr<const GameDef> game = game_;
  if (const auto trial = restore(game, snapshot); !trial) return gambol::fail(trial.error());
  // Services point at their world, so it cannot be moved here. Making it anew leaves no member to forget.
  std::destroy_at(this);
  return (new (this) World{std::move(game), threads, Empty{}})->read_snapshot(snapshot);
}

Result<> World::read_snapshot(const Value& snapshot) {
  FieldList fields{[&](FieldVisitor& visit) { visit_fields(visit); }};
  const Result<> read = from_value(snapshot, fields, {.unknown_keys = UnknownKeys::Ignore})
                            .and_then([&] { return restore_entities(snapshot["entities"]); })
                            .and_then([&] { return wake_room(); });
  if (!read) return gambol::fail({}, read.error().cause, std::string{restore_fix});
  sync();
  return {};
}

Result<> World::restore_entities(const Value& list) {
  if (!game_->rooms.contains(room_name_))
    return gambol::fail({}, fmt::format("the game has no room named '{}'", room_name_), "");
  const std::map<Entity, PlacementNow> placements = follow_level_edits(*game_, placed_);
  for (const Value& saved : list.items()) {
    EntityInfo restored;
    if (auto read = from_value(saved, restored, {"entity", UnknownKeys::Ignore}); !read) return read;
    if (restored.id == player_) {
      restored.prefab = game_->player;
    } else if (const auto placed = placements.find(restored.id); placed == placements.end()) {
      restored.prefab = usable_prefab(*game_, saved["prefab"]);
    } else if (const auto& [old_name, placement] = placed->second; placement != nullptr) {
      restored.prefab = placement->prefab;
      if (restored.name == old_name) restored.name = placement->name;
    }
    if (restored.prefab == nullptr) continue;
    restored.here = restored.room == room_name_;
    follow_tag_edits(saved["prefab_tags"], restored);
    if (!table_.put(std::move(restored))) return gambol::fail({}, "two entities share a slot", "");
  }
  if (!table_.finish_restore()) return gambol::fail({}, "the list of free slots is wrong", "");
  if (!alive(player_)) return gambol::fail({}, "the player is missing", "");
  const auto is_game = [&](const EntityInfo* info) { return info->here && info->prefab == game_->rules; };
  if (game_->rules != nullptr && std::ranges::none_of(table_.in_order(), is_game))
    return gambol::fail({}, "the entity `game` is missing", "");
  return {};
}

std::uint64_t World::hash() const {
  assert(!stepping_);
  auto& self = const_cast<World&>(*this);  // NOLINT(cppcoreguidelines-pro-type-const-cast): a hasher only looks.
  Hasher hasher;
  self.visit_fields(hasher);
  for (const EntityInfo* info : self.table_.in_order()) {
    hasher.add(*info);
    hasher.add(info->prefab->id);
  }
  for (const auto& pool : pools_) pool->hash(hasher);
  return hasher.result();
}

}  // namespace gambol::world
