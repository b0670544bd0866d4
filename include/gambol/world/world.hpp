#pragma once

#include <atomic>
#include <cassert>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gambol/camera/view.hpp"
#include "gambol/core/random.hpp"
#include "gambol/core/workers.hpp"
#include "gambol/input/commands.hpp"
#include "gambol/physics/scene.hpp"
#include "gambol/world/detail/entity_table.hpp"

namespace gambol::world {

enum class Outcome : std::uint8_t { Playing, Won, Lost };

inline std::span<const std::string_view> enum_names(Outcome /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"playing", "won", "lost"});
  return names;
}

/// Something that happened. `entity` is who did it, and `target` what it was done to.
struct Event {
  std::string type;
  Value fields = Value::table();

  void visit_fields(FieldVisitor& visit) {
    visit("type", type);
    visit("fields", fields);
  }
};

/// An entity with this tag follows the player from room to room.
inline constexpr std::string_view traveller_tag = "traveller";

namespace detail {
class StepWatch;
}

/// A game in progress. The same game, seed and commands give the same world, bit for bit, on any number of threads.
/// It touches no window, clock, file or global.
class World {
 public:
  /// At tick 0, in the game's first room. `threads` is as for Workers.
  World(std::shared_ptr<const GameDef> game, std::uint64_t seed, int threads = 1);
  ~World();
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  /// Runs one tick. After a failure it does nothing.
  void step(const input::Commands& commands);

  // Snapshots. None may be taken during a step.

  /// All that a later tick depends on. Taking one is a sync point (see physics::Scene), so it changes the run a
  /// little, except on each 60th tick, which is one already.
  Value snapshot();
  /// A world that goes on exactly as the one that took the snapshot does. If the game has been edited since, it gains,
  /// loses and moves what the levels have; see docs/saves.md. The error has no location.
  static Result<std::unique_ptr<World>> restore(std::shared_ptr<const GameDef> game, const Value& snapshot,
                                                int threads = 1);
  /// Becomes what restore() would give, at the same address. After an error it is as it was.
  Result<> load(const Value& snapshot, int threads = 1);
  /// A sync point with no snapshot, for following a run that took one.
  void sync() { physics_.sync(); }
  std::uint64_t hash() const;

  // The whole world.

  const GameDef& game() const { return *game_; }
  /// How many steps have begun.
  std::int64_t tick() const { return tick_; }
  const input::Commands& commands() const { return commands_; }
  Random& random() { return random_; }
  physics::Scene& physics() { return physics_; }
  const physics::Scene& physics() const { return physics_; }
  Workers& workers() { return workers_; }
  const Workers& workers() const { return workers_; }
  camera::View& view() { return view_; }
  const camera::View& view() const { return view_; }

  Outcome outcome() const { return outcome_; }
  /// Only the first outcome counts. The world runs on.
  void finish(Outcome outcome);
  /// Stops the world for a fault in its content, such as a script error. Only the first is kept.
  void fail(Error error);
  const std::optional<Error>& failure() const { return failure_; }

  /// Listeners hear it at the end of this tick, or of the next if none is running.
  void emit(Event event) { pending_.push_back(std::move(event)); }
  /// Those of the last tick, in order.
  std::span<const Event> events() const { return heard_; }

  // Entities of the current room.

  /// With no name, or one that is taken, it gets one such as "imp#7".
  Entity spawn(const Prefab& prefab, const Transform& transform, std::string_view name = {});
  /// It leaves the player and the entity `game` alone.
  void destroy(Entity entity);
  /// False once it is destroyed, and while it is in another room.
  bool alive(Entity entity) const {
    const EntityInfo* found = table_.find(entity);
    return found != nullptr && found->here;
  }
  /// Whether it is alive in any room.
  bool exists(Entity entity) const { return table_.find(entity) != nullptr; }
  /// Null if there is none.
  Entity find(std::string_view name) const;
  Entity player() const { return player_; }
  /// Oldest first. Spawning and destroying change it.
  std::span<const Entity> entities() const { return present_; }
  /// The name that it has, or had at the end of the last tick. Null if that is forgotten.
  const std::string* last_name(Entity entity) const { return table_.last_name(entity); }

  // These need a live entity. Reading one that has gone stops the game, since only damaged state leads to that.
  const EntityInfo& info(Entity entity) const {
    const EntityInfo* found = table_.find(entity);
    return found != nullptr ? *found : missing();
  }
  const Transform& transform(Entity entity) const { return info(entity).transform; }
  /// For the system that moves it. Others use teleport().
  void set_transform(Entity entity, const Transform& transform) {
    if (EntityInfo* found = table_.find(entity)) found->transform = transform;
  }
  /// Moves it at once, and resets all that trails it: speed, footing, animation, camera and interpolation.
  void teleport(Entity entity, const Transform& transform);
  bool has_tag(Entity entity, std::string_view tag) const;
  void set_tag(Entity entity, std::string_view tag, bool present);

  // Components and services. A pointer or span is good until the next spawn, or the end of the system.

  /// Null if the entity has none.
  template <class C>
  C* get(Entity entity) {
    return pool<C>().find(entity);
  }
  template <class C>
  const C* get(Entity entity) const {
    return pool<C>().find(entity);
  }
  /// Oldest first. It includes any that the running system has destroyed.
  template <class C>
  std::span<C> all() {
    return pool<C>().items();
  }
  template <class C>
  std::span<const C> all() const {
    return pool<C>().items();
  }

  /// Internal: by place in Registry::components(), for tools that know no C++ types.
  detail::AnyPool& pool(std::size_t type) { return *pools_[type]; }
  /// Internal: by place in Registry::services(), likewise.
  Service& service(std::size_t type) { return *services_[type]; }

  template <class S>
  S& service() {
    return static_cast<S&>(services_by_type_[detail::type_key<S>()]);
  }

  template <class S>
  const S& service() const {
    return static_cast<const S&>(services_by_type_[detail::type_key<S>()]);
  }

  // Rooms.

  const RoomDef& room() const { return *room_; }
  /// Fades out, takes the travellers to the entity named `spawn` in `room`, and fades in. The room that they leave
  /// keeps its state. Ignored while fading out already. The error has no location.
  Result<> travel(std::string_view room, std::string_view spawn);
  /// Takes an entity out of this room at once, with its state. It is at the entity named `spawn` when the player next
  /// enters `room`, which may be this one. With no such spawn it is at its home. It must not be the player.
  void send_away(Entity entity, std::string room, std::string spawn);
  /// From 0, clear, to 1, black.
  float fade() const;

 private:
  friend class detail::StepWatch;

  struct Journey {
    std::string room;  ///< Empty unless fading out.
    std::string spawn;
    int darkness_ticks = 0;

    void visit_fields(FieldVisitor& visit);
  };

  /// An entity that has been sent away, and is in no room yet.
  struct Expected {
    Entity entity;
    std::string room;
    std::string spawn;

    void visit_fields(FieldVisitor& visit);
  };

  struct Empty {};
  World(std::shared_ptr<const GameDef> game, int threads, Empty /*unused*/);

  template <class C>
  detail::Pool<C>& pool() const {
    return static_cast<detail::Pool<C>&>(pools_by_type_[detail::type_key<C>()]);
  }

  /// A stand-in, for the rest of the tick. Any thread may ask for it.
  const EntityInfo& missing() const;
  Entity create(const Prefab& prefab, const Transform& transform, std::string_view name);
  void claim_name(EntityInfo& info);
  /// Brings entities into the current room, with their stored state or a first one.
  Result<> wake(std::span<const Entity> entities);
  void call_hook(detail::Hook hook, Entity entity);
  void remove_components(Entity entity);
  Value component_state(Entity entity);
  void sweep();
  void deliver_events();

  void update_journey();
  void enter_room(const RoomDef& room, const Placement& spawn);
  /// Returns the travellers, who now belong to the next room.
  std::vector<Entity> store_room(const RoomDef& next, const Transform& arrival);
  /// Returns those who were sent to the room, and now belong to it.
  std::vector<Entity> admit_expected(const RoomDef& room);
  /// Also makes what the level has and the world has not yet seen, which on a first visit is all of it.
  Result<> wake_room();
  void follow_moved_placements();
  void return_the_fallen();

  void visit_fields(FieldVisitor& visit);
  Result<> read_snapshot(const Value& snapshot);
  Result<> restore_entities(const Value& list);

  std::shared_ptr<const GameDef> game_;
  Workers workers_;
  physics::Scene physics_;
  std::vector<std::unique_ptr<detail::AnyPool>> pools_;
  std::vector<std::unique_ptr<Service>> services_;
  detail::ByType<detail::AnyPool> pools_by_type_;
  detail::ByType<Service> services_by_type_;
  std::function<void(std::string_view)> part_finished_;

  std::int64_t tick_ = 0;
  Random random_;
  Outcome outcome_ = Outcome::Playing;
  camera::View view_;
  detail::EntityTable table_;
  Entity player_;
  NameMap<std::int64_t> name_counts_;
  std::vector<Event> pending_;
  std::string room_name_;
  NameMap<NameMap<detail::Placed>> placed_;  // For each room visited, by the name of the placement.
  Journey journey_;
  std::vector<Expected> expected_;

  // These follow from the state above, or last for one tick.
  const RoomDef* room_ = nullptr;
  std::vector<Entity> present_;
  NameMap<Entity> by_name_;
  input::Commands commands_;
  std::vector<Event> heard_;
  std::optional<Error> failure_;
  mutable std::atomic<bool> read_missing_ = false;
  bool stepping_ = false;
  bool needs_sweep_ = false;
  std::vector<Entity> being_destroyed_;  // Those whose on_destroy is running, outermost first.
};

}  // namespace gambol::world
