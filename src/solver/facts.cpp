#include "facts.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/ai/companion.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/character/sockets.hpp"
#include "gambol/interact/interactable.hpp"
#include "gambol/interact/item.hpp"
#include "gambol/interact/plate.hpp"
#include "gambol/interact/switch.hpp"
#include "gambol/route/markings.hpp"
#include "gambol/script/script.hpp"
#include "gambol/tilt/tiltable.hpp"
#include "gambol/world/action_entries.hpp"
#include "gambol/world/body.hpp"
#include "gambol/world/game_state.hpp"
#include "gambol/world/unlocks.hpp"
#include "gambol/world/zones.hpp"
#include "regions.hpp"

namespace gambol::solver {
namespace {

/// Beyond this a script's number is just "many", or a clock would make every state a new one.
constexpr std::int64_t highest_count = 12;

void note_script_state(const Value& value, const std::string& path, std::vector<std::string>& notes) {
  for (const auto& [key, member] : value.members()) note_script_state(member, fmt::format("{}.{}", path, key), notes);
  for (std::size_t i = 0; i < value.items().size(); ++i)
    note_script_state(value.items()[i], fmt::format("{}.{}", path, i), notes);
  if (value == Value{true}) notes.push_back(path);
  if (const auto* word = value.as<std::string>()) notes.push_back(fmt::format("{} is {}", path, *word));
  if (const auto* count = value.as<std::int64_t>(); count != nullptr && *count != 0)
    notes.push_back(fmt::format("{} is {}", path, std::clamp(*count, -highest_count, highest_count)));
}

class Notary {
 public:
  Notary(const Layout& layout, world::World& world, Facts& facts)
      : layout_(layout), regions_(layout.floors, world), world_(world), facts_(facts) {}

  void run() {
    note_wiring();
    note_items();
    note_fittings();
    note_what_is_gone();
    note_crates();
    note_luggage();
    note_place(world_.player());
    for (const ai::Companion& companion : world_.all<ai::Companion>()) note_place(companion.entity);
  }

 private:
  /// What is spawned is numbered in turn, which says nothing about it.
  const std::string& name(Entity entity) const {
    const world::EntityInfo& info = world_.info(entity);
    return info.name.find('#') == std::string::npos || world_.room().find(info.name) != nullptr ? info.name
                                                                                                : info.prefab->name;
  }
  void note(Entity entity, std::string_view what) const {
    facts_.fittings.push_back(fmt::format("{} {}", name(entity), what));
  }
  std::string whereabouts(Entity entity) const {
    const Entity post = post_of(world_, entity);
    return fmt::format("is in area {} {}", regions_.at(world_.transform(entity).position), post ? name(post) : "");
  }

  void note_wiring() const {
    for (const std::string& wired : layout_.wiring) {
      const auto* one = world_.get<interact::Switch>(world_.find(wired));
      if (one == nullptr) continue;
      if (one->on) facts_.on.push_back(wired);
      if (one->on && one->def->latch) facts_.progress += 2;
      if (!one->on && is_moving_part(world_, one->entity)) facts_.shut.push_back(wired);
    }
    for (const auto& [group, members] : layout_.groups) {
      if (const Entity entity = world_.find(group))
        note(entity, "has counted " + state_of(world_, entity, "group")["progress"].describe());
    }
  }

  void note_items() const {
    for (const interact::Item& item : world_.all<interact::Item>()) {
      if (const Entity holder = character::holder_of(world_, item.entity)) {
        facts_.luggage.push_back(fmt::format("{} has {}", name(holder), name(item.entity)));
        ++facts_.progress;
      } else {
        facts_.loose.push_back(name(item.entity));
        note(item.entity, whereabouts(item.entity));
      }
    }
  }

  template <class C>
  void note_flag(bool C::*flag, std::string_view what) const {
    for (const C& component : world_.all<C>()) {
      if (!(component.*flag)) note(component.entity, what);
    }
  }

  void note_fittings() const {
    for (const interact::Interactable& usable : world_.all<interact::Interactable>()) {
      note(usable.entity, fmt::format("is usable: {} {} {}", usable.enabled, usable.paid, usable.refusal));
      facts_.progress += usable.paid ? 1 : 0;
    }
    for (const world::Body& body : world_.all<world::Body>()) {
      if (body.solid || world_.get<interact::Item>(body.entity) != nullptr) continue;
      note(body.entity, "is not solid");
      ++facts_.progress;
    }
    note_flag(&world::Doorway::enabled, "is shut");
    note_flag(&world::Platform::enabled, "stands still");
    note_flag(&route::Obstacle::enabled, "lets by");
    note_flag(&route::RouteLink::enabled, "is cut");
    note_flag(&tilt::Tiltable::enabled, "is fixed");
    for (const script::Script& script : world_.all<script::Script>()) {
      if (world_.get<character::Mover>(script.entity) == nullptr)
        note_script_state(script.state, name(script.entity), facts_.fittings);
    }
  }

  /// Characters come and go by themselves, so they do not count.
  void note_what_is_gone() const {
    for (const world::Placement& placement : world_.room().placements) {
      if (world_.find(placement.name) || placement.prefab->def<character::Mover>() != nullptr) continue;
      facts_.fittings.push_back(placement.name + " is gone");
      ++facts_.progress;
    }
  }

  /// Two of a kind may change places.
  void note_crates() const {
    for (const tilt::Tiltable& crate : world_.all<tilt::Tiltable>()) {
      const world::EntityInfo& info = world_.info(crate.entity);
      const Vec3& center = world_.get<world::Body>(crate.entity)->center.position;
      const float grid_m = crate.def->grid_m > 0.0f ? crate.def->grid_m : 1.0f;
      Vec3 cell = info.home.position + glm::round((center - info.home.position) / grid_m) * grid_m;
      cell.y = std::round(center.y * 2.0f) / 2.0f;
      facts_.crates.push_back(
          fmt::format("{} {} at {}", info.prefab->name, fmt::join(info.tags, " "), place_text(cell)));
    }
  }

  void note_luggage() const {
    for (const world::ActionEntry& action : world::action_entries(*world_.game().player)) {
      if (!world::is_unlocked(world_, action.name)) continue;
      facts_.luggage.push_back(fmt::format("player can {}", action.name));
      ++facts_.progress;
    }
    note_script_state(world_.service<world::GameState>().state, "game", facts_.luggage);
  }

  void note_place(Entity character) const {
    facts_.places.push_back(fmt::format("{} {}", name(character), whereabouts(character)));
  }

  const Layout& layout_;
  Regions regions_;
  world::World& world_;
  Facts& facts_;
};

template <class... Parts>
std::uint64_t hash_of(const Parts&... parts) {
  Hasher hasher;
  (hasher.add(parts), ...);
  return hasher.result();
}

}  // namespace

std::uint64_t Facts::setting() const { return hash_of(room, on, fittings, luggage); }

std::uint64_t Facts::key() const { return hash_of(setting(), crates, places, behind); }

Facts facts_of(const Atlas& atlas, world::World& world, const Facts& before) {
  Facts facts{.room = world.room().name, .behind = before.behind};
  Notary{atlas.layout(world), world, facts}.run();
  for (auto* notes : {&facts.fittings, &facts.crates, &facts.luggage, &facts.loose}) std::ranges::sort(*notes);
  if (facts.room == before.room) return facts;

  // Forgetting a room that is behind for good is what lets the next one be searched once, however this was left.
  facts.behind[before.room] = hash_of(before.on, before.fittings, before.crates);
  const NameMap<int> ahead = atlas.rooms_from(facts.room);
  std::erase_if(facts.behind,
                [&](const auto& left) { return left.first == facts.room || !ahead.contains(left.first); });
  return facts;
}

Entity post_of(const world::World& world, Entity entity) {
  for (const interact::Plate& plate : world.all<interact::Plate>()) {
    if (std::ranges::count(plate.load, entity) > 0) return plate.entity;
  }
  const auto* mover = world.get<character::Mover>(entity);
  const auto* ground = mover != nullptr ? world.get<world::Body>(mover->ground) : nullptr;
  return ground != nullptr && ground->def->motion != physics::Motion::Fixed ? ground->entity : Entity{};
}

}  // namespace gambol::solver
