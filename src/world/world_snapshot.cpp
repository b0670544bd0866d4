#include <fmt/format.h>

#include "gambol/world/world.hpp"

namespace gambol::world {
namespace {

constexpr std::string_view restore_fix = "the file is damaged, or belongs to another game";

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
  visit("visited_rooms", visited_rooms_);
  visit("journey", journey_);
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
    if (alive(info->id)) saved.set("components", component_state(info->id));
  }
  return snapshot;
}

Result<std::unique_ptr<World>> World::restore(std::shared_ptr<const GameDef> game, const Value& snapshot, int threads) {
  std::unique_ptr<World> world{new World{std::move(game), threads, Empty{}}};
  FieldList fields{[&](FieldVisitor& visit) { world->visit_fields(visit); }};
  const Result<> restored = from_value(snapshot, fields, {.unknown_keys = UnknownKeys::Ignore})
                                .and_then([&] { return world->restore_entities(snapshot["entities"]); })
                                .and_then([&] { return world->wake_room(); });
  if (!restored) return gambol::fail({}, restored.error().cause, std::string{restore_fix});
  world->sync();
  return world;
}

Result<> World::restore_entities(const Value& list) {
  if (!game_->rooms.contains(room_name_))
    return gambol::fail({}, fmt::format("the game has no room named '{}'", room_name_), "");
  for (const Value& saved : list.items()) {
    EntityInfo restored;
    if (auto read = from_value(saved, restored, {"entity", UnknownKeys::Ignore}); !read) return read;
    const auto* id = saved["prefab"].as<std::string>();
    const auto prefab = id != nullptr ? game_->prefabs.find(*id) : game_->prefabs.end();
    if (restored.id == player_) {
      restored.prefab = game_->player;
    } else if (prefab != game_->prefabs.end() && !prefab->second->incomplete) {
      restored.prefab = prefab->second.get();
    } else {
      continue;
    }
    if (!table_.put(std::move(restored))) return gambol::fail({}, "two entities share a slot", "");
  }
  if (!table_.finish_restore()) return gambol::fail({}, "the list of free slots is wrong", "");
  if (!alive(player_)) return gambol::fail({}, "the player is missing", "");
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
