#include "gambol/character/camera_rigs.hpp"

#include <fmt/format.h>

#include "gambol/character/camera.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/character/procedural_body.hpp"
#include "gambol/core/text.hpp"
#include "gambol/world/controls.hpp"
#include "gambol/world/linker.hpp"
#include "gambol/world/model.hpp"
#include "gambol/world/world.hpp"
#include "gambol/world/zones.hpp"

namespace gambol::character {
namespace {

constexpr Range priority_range{-1e6, 1e6};

Result<const world::Placement*> find_placement(const world::RoomDef& room, const std::string& name,
                                               std::string_view otherwise) {
  if (const world::Placement* placement = room.find(name)) return placement;
  std::vector<std::string> known = names_of(room.placements);
  known.emplace_back("player");
  const auto closest = closest_name(name, known);
  return fail({}, fmt::format("nothing in room '{}' is named '{}'", room.name, name),
              closest ? fmt::format("did you mean '{}'?", *closest) : std::string{otherwise});
}

void check_subject(world::Linker& linker, const std::string& key, const std::string& name) {
  if (name.empty() || name == "player") return;
  linker.check_where_placed(key, [key, name](const world::GameDef& /*game*/, const world::RoomDef& room) {
    return find_placement(room, name, fmt::format("for one that comes later, set the field {} from a script", key))
        .map([](const world::Placement* /*found*/) {});
  });
}

void link_orbit(world::Linker& linker, std::string_view component, camera::OrbitSettings& settings) {
  if (settings.min_pitch_deg > settings.max_pitch_deg)
    linker.error("min_pitch_deg", fmt::format("{}.min_pitch_deg is above max_pitch_deg", component), "swap them");
  // Someone who sets only the distance or the pitch means it, so the limits give way.
  settings.min_distance_m = std::min(settings.min_distance_m, settings.distance_m);
  settings.max_distance_m = std::max(settings.max_distance_m, settings.distance_m);
  settings.min_pitch_deg = std::min(settings.min_pitch_deg, settings.pitch_deg);
  settings.max_pitch_deg = std::max(settings.max_pitch_deg, settings.pitch_deg);
}

Entity set_or_named(const world::World& world, Entity set, const std::string& name) {
  return world.alive(set) ? set : world.find(name);
}

camera::Subject subject_of(const world::World& world, Entity entity) {
  const Transform& transform = world.transform(entity);
  camera::Subject subject{transform.position, yaw_of(transform.rotation)};
  if (const auto* model = world.get<world::Model>(entity)) subject.position.y += model->lift_m;
  // A sitter's entity stays where their feet are.
  if (const auto* body = world.get<ProceduralBody>(entity); body != nullptr && body->seated.share > 0.0f)
    subject.position += transform.rotation * horizontal(body->seated.offset_m());
  if (const auto* mover = world.get<Mover>(entity)) subject.stature = mover->height_m() / mover->def->capsule.height_m;
  return subject;
}

camera::Subject facing(camera::Subject subject, float yaw_rad) {
  subject.yaw_rad = yaw_rad;
  return subject;
}

camera::OrbitSettings pitched(camera::OrbitSettings settings, const Rig::Heading& heading) {
  if (heading.pitch_rad)
    settings.pitch_deg = glm::clamp(to_degrees(*heading.pitch_rad), settings.min_pitch_deg, settings.max_pitch_deg);
  return settings;
}

Rig::Arm arm_of(const camera::OrbitSettings& settings, const camera::Orbit& orbit) {
  return {{orbit.view.pivot, orbit.view.yaw_rad, orbit.view.pitch_rad}, settings.radius_m};
}

}  // namespace

void RigDef::visit_fields(FieldVisitor& visit) {
  visit("enabled", enabled);
  visit("priority", priority, priority_range);
  visit("blend_s", blend_s, {0.0, 600.0});
  visit("zone", zone);
  visit("target", target);
}

void RigDef::link(world::Linker& linker) const {
  check_subject(linker, "target", target);
  if (zone.empty()) return;
  linker.check_where_placed("zone", [name = zone](const world::GameDef& /*game*/, const world::RoomDef& room) {
    return find_placement(room, name, "add a marker of that name, with a trigger")
        .and_then([&](const world::Placement* found) -> Result<> {
          if (found->prefab->def<world::Trigger>() != nullptr) return {};
          return fail({}, fmt::format("'{}' has no trigger, so it is no zone", name),
                      "give it one, like trigger = { size_m = [4, 3, 4] }");
        });
  });
}

void Rig::visit_rig_fields(FieldVisitor& visit) {
  visit("enabled", enabled);
  visit("priority", priority, priority_range);
  visit("target", target);
}

void Rig::start(const world::World& world, Entity owner) {
  const int without_zone = owner == world.player() ? 0 : -1;
  enabled = keys().enabled;
  priority = keys().priority.value_or(keys().zone.empty() ? without_zone : 1);
}

Entity Rig::find_target(const world::World& world) const { return set_or_named(world, target, keys().target); }

Entity Rig::subject_entity(const world::World& world) const {
  const Entity found = find_target(world);
  return found ? found : world.player();
}

camera::Subject Rig::subject(const world::World& world) const { return subject_of(world, subject_entity(world)); }

void OrbitCameraDef::link(world::Linker& linker) {
  RigDef::link(linker);
  link_orbit(linker, OrbitCamera::name, settings);
}

void OrbitCamera::reset(const world::World& world, const Heading& heading) {
  camera::reset_orbit(pitched(def->settings, heading), facing(subject(world), heading.yaw_rad),
                      SceneObstacles{world.physics()}, state);
}

void OrbitCamera::steer(world::World& world) {
  camera::steer_orbit(def->settings, world.commands().look_rad, world.commands().zoom, state);
}

void OrbitCamera::update(const world::World& world) {
  camera::update_orbit(def->settings, subject(world), world::tick_s, SceneObstacles{world.physics()}, state);
}

std::optional<Rig::Arm> OrbitCamera::arm(const Vec2& look_rad) const {
  camera::Orbit orbit = state;
  camera::steer_orbit(def->settings, look_rad, 0.0f, orbit);
  return arm_of(def->settings, orbit);
}

void ShoulderCameraDef::visit_fields(FieldVisitor& visit) {
  RigDef::visit_fields(visit);
  settings.visit_fields(visit);
  visit("aim_control", aim_control);
  visit("aim_turns_target", aim_turns_target);
}

void ShoulderCameraDef::link(world::Linker& linker) {
  RigDef::link(linker);
  link_orbit(linker, ShoulderCamera::name, settings.orbit);
  aim_bit = world::link_control(aim_control, "aim_control", linker);
}

void ShoulderCamera::reset(const world::World& world, const Heading& heading) {
  if (def->aim_bit != 0) state.aiming = (world.commands().held & def->aim_bit) != 0;
  camera::ShoulderSettings settings = def->settings;
  settings.orbit = pitched(settings.orbit, heading);
  camera::reset_shoulder(settings, facing(subject(world), heading.yaw_rad), SceneObstacles{world.physics()}, state);
}

void ShoulderCamera::steer(world::World& world) {
  if (def->aim_bit != 0) state.aiming = (world.commands().held & def->aim_bit) != 0;
  camera::steer_shoulder(def->settings, world.commands().look_rad, world.commands().zoom, state);
  if (!state.aiming || !def->aim_turns_target) return;
  if (auto* mover = world.get<Mover>(subject_entity(world)))
    mover->facing = yaw_rotation(state.orbit.view.yaw_rad) * z_axis;
}

void ShoulderCamera::update(const world::World& world) {
  camera::update_shoulder(def->settings, subject(world), world::tick_s, SceneObstacles{world.physics()}, state);
}

std::optional<Rig::Arm> ShoulderCamera::arm(const Vec2& look_rad) const {
  camera::Shoulder shoulder = state;
  camera::steer_shoulder(def->settings, look_rad, 0.0f, shoulder);
  return arm_of(def->settings.orbit, shoulder.orbit);
}

void FollowCamera::reset(const world::World& world, const Heading& /*heading*/) {
  camera::reset_follow(def->settings, subject(world), SceneObstacles{world.physics()}, state);
}

void FollowCamera::update(const world::World& world) {
  camera::update_follow(def->settings, subject(world), world::tick_s, SceneObstacles{world.physics()}, state);
}

void FixedCamera::reset(const world::World& world, const Heading& /*heading*/) {
  if (!find_target(world)) return update(world);
  camera::reset_tracking(def->settings, world.transform(entity), subject(world), state.view);
}

void FixedCamera::update(const world::World& world) {
  if (find_target(world)) {
    camera::update_tracking(def->settings, world.transform(entity), subject(world), world::tick_s, state.view);
  } else {
    state.view = camera::mounted_view(def->settings, world.transform(entity), subject(world).position);
  }
}

void TwoShotCameraDef::visit_fields(FieldVisitor& visit) {
  RigDef::visit_fields(visit);
  settings.visit_fields(visit);
  visit("partner", partner);
}

void TwoShotCameraDef::link(world::Linker& linker) const {
  RigDef::link(linker);
  check_subject(linker, "partner", partner);
}

void TwoShotCamera::visit_fields(FieldVisitor& visit) {
  RigComponent::visit_fields(visit);
  visit("partner", partner);
}

bool TwoShotCamera::is_ready(const world::World& world) const {
  return world.alive(set_or_named(world, partner, def->partner));
}

void TwoShotCamera::reset(const world::World& world, const Heading& heading) {
  camera::reset_two_shot(def->settings, subject(world), subject_of(world, set_or_named(world, partner, def->partner)),
                         heading.yaw_rad, SceneObstacles{world.physics()}, state);
}

void TwoShotCamera::update(const world::World& world) {
  camera::update_two_shot(def->settings, subject(world), subject_of(world, set_or_named(world, partner, def->partner)),
                          world::tick_s, SceneObstacles{world.physics()}, state);
}

}  // namespace gambol::character
