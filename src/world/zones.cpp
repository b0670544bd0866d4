#include "gambol/world/zones.hpp"

#include <algorithm>

#include "builtin.hpp"
#include "gambol/world/linker.hpp"
#include "gambol/world/world.hpp"

namespace gambol::world {
namespace {

void update_triggers(World& world) {
  for (Trigger& trigger : world.all<Trigger>()) {
    const auto is_inside = [&](Entity entity) {
      return entity != trigger.entity && world.has_tag(entity, trigger.def->tag) &&
             zone_holds(world, trigger.entity, trigger.def->size_m, entity);
    };
    const auto announce = [&](const char* type, Entity entity) {
      world.emit({type, Value::table({{"entity", entity}, {"target", trigger.entity}})});
    };
    std::erase_if(trigger.inside, [&](Entity entity) {
      const bool left = !world.alive(entity) || !is_inside(entity);
      if (left) announce("exited", entity);
      return left;
    });
    for (const Entity entity : world.entities()) {
      if (!is_inside(entity) || std::ranges::find(trigger.inside, entity) != trigger.inside.end()) continue;
      trigger.inside.push_back(entity);
      announce("entered", entity);
    }
  }
}

void update_doorways(World& world) {
  for (Doorway& doorway : world.all<Doorway>()) {
    if (!zone_holds(world, doorway.entity, doorway.def->size_m, world.player())) {
      doorway.armed = true;
    } else if (world.fade() == 1.0f) {
      doorway.armed = false;
    } else if (doorway.armed && doorway.enabled) {
      doorway.armed = false;
      if (auto travelled = world.travel(doorway.def->room, doorway.def->spawn); !travelled)
        world.fail(travelled.error());
    }
  }
}

}  // namespace

bool zone_holds(const World& world, Entity zone, const Vec3& size_m, Entity entity) {
  constexpr float below_floor_m = 0.25f;  // Soles lie on a zone's floor, or a little under it on uneven ground.
  const Vec3 local = world.transform(zone).to_local(world.transform(entity).position);
  return std::abs(local.x) <= size_m.x / 2 && std::abs(local.z) <= size_m.z / 2 && local.y >= -below_floor_m &&
         local.y <= size_m.y;
}

void TriggerDef::visit_fields(FieldVisitor& visit) {
  visit("size_m", size_m, {1e-3, level_extent.high, true});
  visit("tag", tag);
}

void DoorwayDef::visit_fields(FieldVisitor& visit) {
  visit("size_m", size_m, {1e-3, level_extent.high, true});
  visit("room", room);
  visit("spawn", spawn);
  visit("enabled", enabled);
}

void DoorwayDef::link(Linker& linker) {
  if (room.empty()) return linker.incomplete("the doorway leads nowhere", "set doorway.room");
  linker.check_where_placed("room", [to = room, at = spawn](const GameDef& game, const RoomDef& /*room*/) {
    return game.find_spawn(to, at).map([](const Placement* /*found*/) {});
  });
}

void register_zones(Registry& registry) {
  registry.add_component<Trigger>();
  registry.add_component<Doorway>();
  registry.add_system(Phase::Interaction, "triggers", update_triggers);
  registry.add_system(Phase::Interaction, "doorways", update_doorways);
}

}  // namespace gambol::world
