#include "atlas.hpp"

#include <algorithm>
#include <deque>
#include <sstream>

#include "gambol/interact/interactable.hpp"
#include "gambol/interact/plate.hpp"
#include "gambol/interact/switch.hpp"
#include "gambol/world/unlocks.hpp"
#include "gambol/world/zones.hpp"

namespace gambol::solver {
namespace {

/// A list of names, or one text with commas.
std::vector<std::string> names_in(const Value& written) {
  std::string all = text_of(written);
  for (const Value& item : written.items()) all += "," + text_of(item);
  std::vector<std::string> names;
  std::istringstream parts{all};
  for (std::string name; std::getline(parts >> std::ws, name, ',');) {
    name.erase(name.find_last_not_of(' ') + 1);
    if (!name.empty()) names.push_back(name);
  }
  return names;
}

NameMap<std::vector<std::string>> groups_in(const world::World& world) {
  NameMap<std::vector<std::string>> groups;
  for (const Entity entity : world.entities()) {
    const Value group = definition_of(world.game(), *world.info(entity).prefab, "group");
    if (!group.is_null()) groups[world.info(entity).name] = names_in(group["members"]);
  }
  return groups;
}

bool changes_play(const Value& settings) {
  static const Names for_show{"emitter", "light", "material", "model", "sound_loop"};
  return std::ranges::any_of(settings.members(),
                             [](const Value::Member& member) { return !for_show.contains(member.first); });
}

Names wiring_in(const world::World& world) {
  std::vector<std::string> found;
  for (const interact::Switch& one : world.all<interact::Switch>()) {
    if (world.get<interact::Interactable>(one.entity) != nullptr || world.get<interact::Plate>(one.entity) != nullptr ||
        is_moving_part(world, one.entity) || changes_play(one.def->when_on) || changes_play(one.def->when_off))
      found.push_back(world.info(one.entity).name);
  }
  for (const interact::Interactable& usable : world.all<interact::Interactable>())
    found.push_back(usable.def->needs_on);
  const auto groups = groups_in(world);
  for (const auto& [name, members] : groups) found.push_back(name);

  Names wiring;
  while (!found.empty()) {
    const std::string name = std::move(found.back());
    found.pop_back();
    const auto* one = world.get<interact::Switch>(world.find(name));
    if (one == nullptr || !wiring.insert(name).second) continue;
    for (const interact::Wire& wire : one->def->inputs) found.push_back(wire.from);
    for (const interact::Wire& wire : one->def->reset) found.push_back(wire.from);
    if (const auto group = groups.find(name); group != groups.end())
      found.insert(found.end(), group->second.begin(), group->second.end());
  }
  return wiring;
}

}  // namespace

Layout::Layout(world::World& world) : wiring(wiring_in(world)), groups(groups_in(world)), floors(world) {}

Atlas::Atlas(runtime::Game game, std::uint64_t seed)
    : game_(std::move(game)), seed_(seed), bindings_(bindings_of(*game_.def)) {
  for (const auto& [name, room] : game_.def->rooms) pages_.try_emplace(name);
}

const Binding* Atlas::binding(const world::World& world, std::string_view kind) const {
  const auto found = bindings_.find(kind);
  if (found == bindings_.end() || (found->second.locked && !world::is_unlocked(world, found->second.action)))
    return nullptr;
  return &found->second;
}

const Layout& Atlas::layout(const world::World& world) const {
  Page& page = pages_.at(world.room().name);
  std::call_once(page.made, [&] {
    runtime::Session visit = begin_in(world.room().name, false);
    for (int tick = 0; tick < 2; ++tick) visit.step({});  // For what scripts build as it is entered.
    page.layout.emplace(visit.world());
  });
  return *page.layout;
}

NameMap<int> Atlas::rooms_from(const std::string& room) const {
  NameMap<int> doorways{{room, 0}};
  for (std::deque<std::string> queue{room}; !queue.empty(); queue.pop_front()) {
    for (const world::Placement& placement : game_.def->rooms.at(queue.front()).placements) {
      const world::DoorwayDef* doorway = placement.prefab->def<world::Doorway>();
      if (doorway != nullptr && doorways.try_emplace(doorway->room, doorways[queue.front()] + 1).second)
        queue.push_back(doorway->room);
    }
  }
  return doorways;
}

/// Where the doorway leads that is the fewest rooms from the start.
std::string Atlas::entrance_of(const std::string& room) const {
  const world::RoomDef& own = game_.def->rooms.at(room);
  std::string entrance{world::default_spawn};
  if (own.find(entrance) == nullptr && !own.placements.empty()) entrance = own.placements.back().name;
  int least = std::numeric_limits<int>::max();
  for (const auto& [name, doorways] : rooms_from(game_.def->start_room)) {
    for (const world::Placement& placement : game_.def->rooms.at(name).placements) {
      const world::DoorwayDef* doorway = placement.prefab->def<world::Doorway>();
      if (doorway == nullptr || doorway->room != room || doorways >= least) continue;
      entrance = doorway->spawn;
      least = doorways;
    }
  }
  return entrance;
}

runtime::Session Atlas::begin_in(const std::string& room, bool able) const {
  runtime::Session session{game_, seed_};
  world::World& world = session.world();
  for (const auto& [kind, binding] : bindings_) {
    if (able && binding.locked) [[maybe_unused]]
      const auto unlocked = world::unlock(world, binding.action);
  }
  if (world.room().name == room) return session;
  if (const auto going = world.travel(room, entrance_of(room)); !going) world.fail(going.error());
  for (int tick = 0; tick < world::ticks_per_second && world.room().name != room; ++tick) session.step({});
  return session;
}

}  // namespace gambol::solver
