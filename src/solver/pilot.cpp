#include "pilot.hpp"

#include <algorithm>

#include "gambol/ai/companion.hpp"
#include "gambol/character/camera.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/core/exact.hpp"
#include "gambol/interact/mechanism.hpp"
#include "gambol/interact/switch.hpp"
#include "gambol/route/routes.hpp"
#include "gambol/tilt/tiltable.hpp"
#include "gambol/world/actions.hpp"
#include "gambol/world/body.hpp"
#include "gambol/world/controls.hpp"

namespace gambol::solver {
namespace {

constexpr int resting_ticks = 6;
constexpr int replan_ticks = 40;
constexpr int stall_ticks = 50;
constexpr float longest_scene_s = 300.0f;
constexpr float longest_walk_s = 300.0f;
constexpr float longest_settling_s = 30.0f;
/// A timer with more than this left is a chance to do something, and not part of what was just done.
constexpr float brief_timer_s = 1.5f;

float pitch_of(const Vec3& way) { return exact::atan2(way.y, glm::length(horizontal(way))); }

}  // namespace

Pilot::Pilot(const Atlas& atlas, runtime::Session& session)
    : atlas_(atlas), session_(session), world_(session.world()), room_(&world_.room()) {}

bool Pilot::can_play() const { return world_.outcome() == world::Outcome::Playing && !world_.failure(); }

bool Pilot::has_heard(std::string_view type, Entity target) const {
  return heard_.contains({std::string{type}, target});
}

void Pilot::tick(const Vec3& way, const Vec2& look_rad) {
  if (!can_play()) return;
  input::Commands commands{.move = clamp_length(world_.view().world_to_stick(way), 1.0f), .look_rad = look_rad};
  commands.hold(held_, std::exchange(was_held_, held_));
  const std::int64_t teleports = world_.info(world_.player()).teleports;
  session_.step(commands);
  put_back_ = put_back_ || (world_.info(world_.player()).teleports != teleports && !has_left_room());
  for (const world::Event& event : world_.events()) {
    heard_.emplace(event.type, Entity{});
    if (const auto* target = event.fields["target"].as<Entity>()) heard_.emplace(event.type, *target);
    if (event.type == "switched") switched_tick_ = world_.tick();
  }
}

bool Pilot::wait_until(const Test& test, float limit_s, const Vec3& way) {
  for (std::int64_t left = world::to_ticks(limit_s); !test(); --left) {
    if (left == 0 || !can_play()) return false;
    tick(way);
  }
  return true;
}

void Pilot::hold(input::ControlBits controls, bool down) { held_ = down ? held_ | controls : held_ & ~controls; }

void Pilot::tap(input::ControlBits controls) {
  for (const bool down : {true, true, false}) {
    hold(controls, down);
    tick();
  }
}

void Pilot::tap(std::string_view kind) {
  if (const Binding* binding = atlas_.binding(world_, kind)) tap(binding->control);
}

bool Pilot::is_doing(std::string_view kind) const {
  const Binding* binding = atlas_.binding(world_, kind);
  return binding != nullptr && world::is_doing(world_, world_.player(), binding->action);
}

void Pilot::begin(std::string_view kind) {
  const Binding* binding = atlas_.binding(world_, kind);
  if (binding == nullptr) return;
  hold(binding->control, true);
  tick();
  hold(binding->control, binding->held);
}

void Pilot::end(std::string_view kind) {
  const Binding* binding = atlas_.binding(world_, kind);
  if (binding == nullptr) return;
  hold(binding->control, false);
  tick();
  if (is_doing(kind) && !binding->held) tap(binding->control);
}

bool Pilot::has_the_stick() const {
  return (world::closed_controls(world_) & world_.game().controls.bits("move")) == 0;
}

/// Whatever works in a scene is what hurries it on.
void Pilot::sit_out_scene() {
  const input::ControlsDef& controls = world_.game().controls;
  const input::ControlBits hurry = controls.bits("all") & ~controls.closed_in_scene();
  for (int ticks = 0; ticks < world::to_ticks(longest_scene_s) && can_play() && !has_the_stick(); ++ticks) {
    hold(hurry, ticks % 20 == 19 && world::in_scene(world_));
    tick();
    hold(hurry, false);
  }
}

Vec3 Pilot::stick_for(const Vec3& way, float speed_mps, Pace pace) const {
  const character::Mover& mover = *world_.get<character::Mover>(world_.player());
  if (pace == Pace::Roll) return clamp_length(way * speed_mps - horizontal(mover.velocity_mps), 1.0f);
  const float full_mps = pace == Pace::Sprint ? mover.def->sprint_speed_mps : mover.def->walk_speed_mps;
  return way * glm::clamp(speed_mps / std::max(full_mps, 0.1f), 0.15f, 1.0f);
}

bool Pilot::walk(const route::Goal& goal, Pace pace, const Test& enough) {
  const input::ControlBits sprint = pace == Pace::Sprint ? world_.game().controls.bit("sprint") : 0;
  const character::MoverDef& mover = *world_.get<character::Mover>(world_.player())->def;
  const float braking_mps2 = pace == Pace::Roll ? 9.0f : 0.6f * mover.acceleration_mps2;
  const auto is_there = [&] {
    const Vec3 gap = goal.position - position();
    return has_left_room() || put_back_ || (enough && enough()) ||
           (glm::length(horizontal(gap)) <= goal.within_m && std::abs(gap.y) < mover.capsule.height_m);
  };
  nav::Route route;
  Vec3 last_place = position();
  int stalls = 0;
  hold(sprint, true);
  for (int ticks = 0; !is_there() && can_play() && stalls < 4 && ticks < world::to_ticks(longest_walk_s); ++ticks) {
    sit_out_scene();
    if (ticks % replan_ticks == 0) route = route::route_for(world_, world_.player(), goal);
    while (route.corners.size() > 1 && route.left_of_leg_m(position()) < (pace == Pace::Roll ? 0.6f : 0.12f))
      route.pass_corner();
    if (route.corners.empty() || (!route.complete && (!enough || route.length_m(position()) < 0.3f))) break;
    const Vec3 way = direction_or(horizontal(route.corners.front() - position()), z_axis);
    tick(stick_for(way, std::min(route.safe_speed_mps(position(), braking_mps2), 20.0f), pace));
    if (ticks % stall_ticks != stall_ticks - 1) continue;
    if (glm::distance(std::exchange(last_place, position()), position()) > 0.15f) continue;
    // Routes take no heed of characters, so it steps round whoever is there.
    wait_until(is_there, 0.25f, glm::cross(way, y_axis) * (++stalls % 2 == 0 ? 1.0f : -1.0f));
  }
  hold(sprint, false);
  return is_there();
}

void Pilot::aim(const Vec3& point) {
  for (int attempt = 0; attempt < 8; ++attempt) {
    const character::Ray ray = character::aim_ray(world_);
    const Vec3 wanted = point - ray.origin;
    const Vec2 turn_rad{wrap_angle(yaw_of(ray.direction) - yaw_of(wanted)), pitch_of(wanted) - pitch_of(ray.direction)};
    if (glm::length(turn_rad) < 0.003f) return;
    tick(Vec3{0.0f}, turn_rad);
    tick();
  }
}

bool Pilot::are_crates_still() const {
  return std::ranges::all_of(world_.all<tilt::Tiltable>(), [&](const tilt::Tiltable& crate) {
    return glm::length(world_.get<world::Body>(crate.entity)->motion.velocity_mps) < 0.1f;
  });
}

bool Pilot::is_wiring_still() const {
  const Layout& layout = atlas_.layout(world_);
  const auto is_busy = [&](const std::string& name) {
    const auto* one = world_.get<interact::Switch>(world_.find(name));
    if (one == nullptr) return false;
    const bool runs_out =
        one->on && !one->driven && !one->kept && !one->def->latch && one->timer_ticks <= world::to_ticks(brief_timer_s);
    return runs_out || !one->delayed.empty() ||
           (is_moving_part(world_, one->entity) && world_.get<interact::Mechanism>(one->entity)->moving);
  };
  const auto is_undoing_a_mistake = [&](const auto& group) {
    const Entity entity = world_.find(group.first);
    return entity && state_of(world_, entity, "group")["reset_ticks"].number() > 0.0;
  };
  return world_.tick() > switched_tick_ && std::ranges::none_of(layout.wiring, is_busy) &&
         std::ranges::none_of(layout.groups, is_undoing_a_mistake);
}

bool Pilot::is_still(Entity character) const {
  const auto* mover = world_.get<character::Mover>(character);
  return mover == nullptr || (mover->grounded && glm::length(horizontal(mover->velocity_mps)) < 0.2f);
}

void Pilot::settle() {
  held_ = 0;
  const auto is_idle = [&](const ai::Companion& companion) {
    return is_still(companion.entity) && std::ranges::all_of(companion.orders, &ai::Order::is_standing);
  };
  int still = 0;
  for (int ticks = 0; still < resting_ticks && ticks < world::to_ticks(longest_settling_s) && can_play(); ++ticks) {
    tick();
    const bool rests = has_the_stick() && world_.fade() == 0.0f && is_still(world_.player()) && are_crates_still() &&
                       std::ranges::all_of(world_.all<ai::Companion>(), is_idle) && is_wiring_still();
    still = rests ? still + 1 : 0;
    sit_out_scene();
    if (!has_the_stick()) return;
  }
}

}  // namespace gambol::solver
