#include <algorithm>

#include <fmt/format.h>

#include "gambol/world/world.hpp"

namespace gambol::world {
namespace {

constexpr std::size_t longest_chain_of_destruction = 100;  // Each link takes some of the stack.

}  // namespace

Entity World::spawn(const Prefab& prefab, const Transform& transform, std::string_view name) {
  assert(!prefab.incomplete);
  const Entity entity = create(prefab, transform, name);
  [[maybe_unused]] const auto woken = wake({&entity, 1});
  assert(woken && "a new entity has no stored state to be wrong");
  return entity;
}

const EntityInfo& World::missing() const {
  static const Prefab no_prefab;
  static const EntityInfo nobody{.prefab = &no_prefab};
  read_missing_ = true;
  return nobody;
}

Entity World::create(const Prefab& prefab, const Transform& transform, std::string_view name) {
  EntityInfo& info = table_.create();
  info.name = name;
  info.prefab = &prefab;
  info.tags = prefab.tags;
  info.transform = info.home = transform;
  info.room = room_name_;
  info.here = true;
  emit({"spawned", Value::table({{"entity", info.id}, {"prefab", prefab.name}})});
  return info.id;
}

void World::claim_name(EntityInfo& info) {
  while (info.name.empty() || !by_name_.emplace(info.name, info.id).second) {
    info.name = fmt::format("{}#{}", info.prefab->name, ++name_counts_[info.prefab->name]);
  }
}

Result<> World::wake(std::span<const Entity> entities) {
  const auto& types = game_->registry.components();
  Diagnostics diagnostics;
  for (const Entity entity : entities) {
    EntityInfo& info = *table_.find(entity);
    claim_name(info);
    present_.push_back(entity);
    for (const Prefab::Part& part : info.prefab->parts) {
      pools_[part.type]->add(entity, part.def.get());
      const Value* state = info.stored.find(types[part.type].name);
      if (state == nullptr) continue;
      read_fields(*state, [&](FieldVisitor& visit) { pools_[part.type]->visit(entity, visit); }, diagnostics,
                  {types[part.type].name, UnknownKeys::Ignore});
    }
  }
  if (!diagnostics.errors().empty()) return gambol::fail(diagnostics.errors().front());

  // Type by type, so that a hinge finds every body of the room, whichever came first in the level.
  for (std::size_t type = 0; type < types.size(); ++type) {
    for (const Entity entity : entities) {
      if (!pools_[type]->has(entity)) continue;
      if (info(entity).stored.find(types[type].name) == nullptr) pools_[type]->call(detail::Hook::Spawn, *this, entity);
      pools_[type]->call(detail::Hook::Attach, *this, entity);
    }
  }
  for (const Entity entity : entities) table_.find(entity)->stored = {};
  return {};
}

void World::destroy(Entity entity) {
  if (!alive(entity) || entity == player_ || info(entity).prefab == game_->rules) return;
  if (std::ranges::count(being_destroyed_, entity) > 0) return;
  if (being_destroyed_.size() == longest_chain_of_destruction) {
    return fail({{},
                 fmt::format("'{}' is the last of {} entities that each destroy the next", info(entity).name,
                             longest_chain_of_destruction + 1),
                 "destroy them one by one, and not each from within the last"});
  }
  being_destroyed_.push_back(entity);
  call_hook(detail::Hook::Destroy, entity);
  being_destroyed_.pop_back();
  emit({"destroyed",
        Value::table({{"entity", entity}, {"name", info(entity).name}, {"prefab", info(entity).prefab->name}})});
  remove_components(entity);
  by_name_.erase(info(entity).name);
  std::erase(present_, entity);
  table_.destroy(entity);
  if (!stepping_) sweep();
}

void World::call_hook(detail::Hook hook, Entity entity) {
  for (const Prefab::Part& part : info(entity).prefab->parts) {
    if (pools_[part.type]->has(entity)) pools_[part.type]->call(hook, *this, entity);
  }
}

void World::remove_components(Entity entity) {
  call_hook(detail::Hook::Detach, entity);
  for (const Prefab::Part& part : info(entity).prefab->parts) pools_[part.type]->remove(entity);
  needs_sweep_ = true;
}

Value World::component_state(Entity entity) {
  Value state = Value::table();
  for (const Prefab::Part& part : info(entity).prefab->parts) {
    state.set(game_->registry.components()[part.type].name,
              write_fields([&](FieldVisitor& visit) { pools_[part.type]->visit(entity, visit); }));
  }
  return state;
}

Entity World::find(std::string_view name) const {
  const auto match = by_name_.find(name);
  return match == by_name_.end() ? Entity{} : match->second;
}

void World::teleport(Entity entity, const Transform& transform) {
  if (!exists(entity)) return;
  EntityInfo& moved = *table_.find(entity);
  moved.transform = transform;
  ++moved.teleports;
  call_hook(detail::Hook::Teleport, entity);
}

bool World::has_tag(Entity entity, std::string_view tag) const {
  return std::ranges::binary_search(info(entity).tags, tag);
}

void World::set_tag(Entity entity, std::string_view tag, bool present) {
  if (!exists(entity) || has_tag(entity, tag) == present) return;
  std::vector<std::string>& tags = table_.find(entity)->tags;
  const auto place = std::ranges::lower_bound(tags, tag);
  if (present) {
    tags.emplace(place, tag);
  } else {
    tags.erase(place);
  }
}

}  // namespace gambol::world
