#include <algorithm>

#include "gambol/world/world.hpp"

namespace gambol::world {
namespace {

constexpr int fade_ticks = 18;
constexpr float traveller_spacing_m = 0.7f;

}  // namespace

void World::Journey::visit_fields(FieldVisitor& visit) {
  visit("room", room);
  visit("spawn", spawn);
  visit("darkness_ticks", darkness_ticks, {0, fade_ticks});
}

void World::Expected::visit_fields(FieldVisitor& visit) {
  visit("entity", entity);
  visit("room", room);
  visit("spawn", spawn);
}

Result<> World::travel(std::string_view room, std::string_view spawn) {
  if (const auto arrival = game_->find_spawn(room, spawn); !arrival) return gambol::fail(arrival.error());
  if (journey_.room.empty()) journey_ = {std::string{room}, std::string{spawn}, journey_.darkness_ticks};
  return {};
}

void World::send_away(Entity entity, std::string room, std::string spawn) {
  assert(alive(entity) && entity != player_);
  Value state = component_state(entity);
  remove_components(entity);
  EntityInfo& sent = *table_.find(entity);
  sent.stored = std::move(state);
  sent.room.clear();
  sent.here = false;
  by_name_.erase(sent.name);
  std::erase(present_, entity);
  expected_.push_back({entity, std::move(room), std::move(spawn)});
  if (!stepping_) sweep();
}

std::vector<Entity> World::admit_expected(const RoomDef& room) {
  std::vector<Entity> admitted;
  for (const Expected& expected : expected_) {
    EntityInfo* info = table_.find(expected.entity);
    if (info == nullptr || expected.room != room.name) continue;
    if (const Placement* spawn = room.find(expected.spawn))
      info->home = {spawn->transform.position, yaw_rotation(yaw_of(spawn->transform.rotation))};
    info->room = room.name;
    info->transform = info->home;
    admitted.push_back(info->id);
  }
  std::erase_if(expected_, [&](const Expected& expected) { return expected.room == room.name; });
  return admitted;
}

float World::fade() const { return static_cast<float>(journey_.darkness_ticks) / fade_ticks; }

void World::update_journey() {
  journey_.darkness_ticks = std::clamp(journey_.darkness_ticks + (journey_.room.empty() ? -1 : 1), 0, fade_ticks);
  if (journey_.darkness_ticks < fade_ticks) return;
  const Journey arrived = std::exchange(journey_, {.darkness_ticks = fade_ticks});
  // Only a save from before the game was edited can lead nowhere, and then the player stays.
  const auto spawn = game_->find_spawn(arrived.room, arrived.spawn);
  if (!spawn) return;
  emit({"room_exited", Value::table({{"room", room_name_}})});
  deliver_events();  // While those who stay behind can still hear it.
  enter_room(game_->rooms.at(arrived.room), **spawn);
}

/// Travellers are stored too, so that afterwards every pool is in order of age, exactly as after a restore.
std::vector<Entity> World::store_room(const RoomDef& next, const Transform& arrival) {
  for (const Entity entity : present_) table_.find(entity)->stored = component_state(entity);
  for (const Entity entity : present_) remove_components(entity);
  sweep();
  present_.clear();
  by_name_.clear();

  std::vector<Entity> travellers;
  float beside_m = 0.0f;
  for (EntityInfo* info : table_.in_order()) {
    const bool leads = info->id == player_ || info->prefab == game_->rules;
    if (info->room != room_name_ || !(leads || has_tag(info->id, traveller_tag))) continue;
    // The others stand to the left and right in turn.
    if (!leads) beside_m = beside_m > 0.0f ? -beside_m : traveller_spacing_m - beside_m;
    info->room = next.name;
    info->transform =
        info->home = {arrival.to_world(x_axis * (leads ? 0.0f : beside_m)), yaw_rotation(yaw_of(arrival.rotation))};
    travellers.push_back(info->id);
  }
  return travellers;
}

Result<> World::wake_room() {
  room_ = &game_->rooms.at(room_name_);
  NameMap<detail::Placed>& seen = placed_[room_name_];
  for (const Placement& placement : room_->placements) {
    if (seen.contains(placement.name)) continue;
    const Entity entity = create(*placement.prefab, placement.transform, placement.name);
    seen[placement.name] = {placement.prefab->name, placement.transform, entity};
  }
  std::vector<Entity> here;
  for (EntityInfo* info : table_.in_order()) {
    info->here = info->room == room_name_;
    if (info->here) here.push_back(info->id);
  }
  return wake(here).map([&] { follow_moved_placements(); });
}

/// Only after a save from before the level was edited is there anything to do.
void World::follow_moved_placements() {
  NameMap<detail::Placed>& seen = placed_[room_name_];
  for (const Placement& placement : room_->placements) {
    detail::Placed& placed = seen[placement.name];
    const Transform was = std::exchange(placed.transform, placement.transform);
    if (was == placement.transform || !alive(placed.entity)) continue;
    table_.find(placed.entity)->home = placement.transform;
    if (transform(placed.entity) == was) teleport(placed.entity, placement.transform);
  }
}

void World::enter_room(const RoomDef& room, const Placement& spawn) {
  std::vector<Entity> travellers = store_room(room, spawn.transform);
  for (const Entity entity : admit_expected(room)) travellers.push_back(entity);
  room_name_ = room.name;
  if (const auto woken = wake_room(); !woken) return fail(woken.error());
  for (const Entity traveller : travellers) teleport(traveller, info(traveller).home);
  sync();
  emit({"room_entered", Value::table({{"room", room.name}})});
}

void World::return_the_fallen() {
  // By index, since destroying shortens the list, and by more than one if an action ends by destroying others.
  for (std::size_t i = present_.size(); i-- > 0; i = std::min(i, present_.size())) {
    const EntityInfo& fallen = info(present_[i]);
    if (fallen.transform.position.y >= room_->fall_limit_m) continue;
    emit({"fell", Value::table({{"entity", fallen.id}})});
    if (fallen.home.position.y >= room_->fall_limit_m || fallen.id == player_) {
      teleport(fallen.id, fallen.home);
    } else {
      destroy(fallen.id);
    }
  }
  sweep();
}

}  // namespace gambol::world
