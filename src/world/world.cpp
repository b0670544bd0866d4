#include "gambol/world/world.hpp"

#include <fmt/format.h>

#include "gambol/world/controls.hpp"

namespace gambol::world {
namespace {

constexpr std::int64_t sync_interval_ticks = 60;
constexpr int max_event_rounds = 100;
constexpr std::size_t max_events_per_tick = 4 * max_entities;

}  // namespace

World::World(std::shared_ptr<const GameDef> game, int threads, Empty /*unused*/)
    : game_(std::move(game)), workers_(threads), physics_(game_->gravity_mps2) {
  if (!exact::float_mode_is_standard()) {
    fail({{},
          "this thread flushes denormals or does not round to nearest, so results would differ from other machines",
          "look for a library that was built with -ffast-math"});
  }
  for (const auto& type : game_->registry.components())
    pools_by_type_.add(type.key, *pools_.emplace_back(type.make_pool()));
  for (const auto& type : game_->registry.services())
    services_by_type_.add(type.key, *services_.emplace_back(type.make(*this)));
}

World::World(std::shared_ptr<const GameDef> game, std::uint64_t seed, int threads)
    : World(std::move(game), threads, Empty{}) {
  random_ = Random{seed};
  const RoomDef& start = game_->rooms.find(game_->start_room)->second;
  const Placement& spawn = *start.find(default_spawn);
  room_name_ = start.name;
  if (game_->rules != nullptr) create(*game_->rules, spawn.transform, "game");
  player_ = create(*game_->player, spawn.transform, "player");
  enter_room(start, spawn);
}

World::~World() = default;

void World::step(const input::Commands& commands) {
  if (failure_) return;
  stepping_ = true;
  ++tick_;
  commands_ = game_->controls.without(closed_controls(*this), commands);
  // Walking on in the dark could carry the player over whatever lies behind the door.
  if (!journey_.room.empty()) commands_.move = Vec2{0.0f};
  heard_.clear();
  read_missing_ = false;

  const auto finished = [&](std::string_view part) {
    if (part_finished_) part_finished_(part);
  };
  finished({});
  for (const Registry::System& system : game_->registry.systems()) {
    system.run(*this);
    sweep();
    finished(system.name);
    if (!read_missing_) continue;
    fail({{},
          fmt::format("the system '{}' needs an entity that is not there", system.name),
          "if a save was loaded, it is damaged; else look for a script that sets a component's inner fields"});
  }
  return_the_fallen();
  deliver_events();
  update_journey();
  deliver_events();
  finished("events");

  stepping_ = false;
  sweep();
  if (tick_ % sync_interval_ticks == 0) sync();
  finished("sync");
}

void World::sweep() {
  if (std::exchange(needs_sweep_, false)) {
    for (const auto& pool : pools_) pool->sweep();
  }
  if (!stepping_) table_.release();
}

void World::deliver_events() {
  // A listener may send more; those are heard in the next round.
  for (int round = 0; !pending_.empty() && !failure_; ++round) {
    if (round == max_event_rounds || heard_.size() + pending_.size() > max_events_per_tick) {
      const Event& culprit = pending_.back();
      return fail({culprit.fields.origin(),
                   fmt::format("'{}' events keep causing more events in one tick", culprit.type),
                   "look for a handler that sends the event that it hears"});
    }
    const std::size_t first = heard_.size();
    heard_.insert(heard_.end(), std::make_move_iterator(pending_.begin()), std::make_move_iterator(pending_.end()));
    pending_.clear();
    for (const Event& event : events().subspan(first)) {
      for (const Registry::Listener listener : game_->registry.listeners()) listener(*this, event);
    }
    sweep();
  }
}

void World::finish(Outcome outcome) {
  if (outcome_ != Outcome::Playing || outcome == Outcome::Playing) return;
  outcome_ = outcome;
  emit({std::string{enum_names(outcome)[static_cast<std::size_t>(outcome)]}});
}

void World::fail(Error error) {
  if (!failure_) failure_ = std::move(error);
}

}  // namespace gambol::world
