#include "gambol/character/camera.hpp"

#include "camera_state.hpp"
#include "gambol/world/zones.hpp"
#include "parts.hpp"

namespace gambol::character {
namespace {

/// Added to the priorities of an entity that a script has chosen. It is beyond any that a file can give.
constexpr int used_camera_boost = 10'000'000;

bool player_is_in_zone(const world::World& world, const std::string& name, bool live) {
  const Entity zone = world.find(name);
  const auto* trigger = zone ? world.get<world::Trigger>(zone) : nullptr;
  return trigger != nullptr && camera::Zone{world.transform(zone), trigger->def->size_m}.holds(
                                   world.transform(world.player()).position, live);
}

std::optional<camera::Claim> claim_of(const world::World& world, const Cameras& cameras, const PlacedRig<Rig>& placed) {
  const Rig& rig = *placed.rig;
  if (!rig.is_ready(world)) return std::nullopt;
  camera::Claim claim{placed.id(), rig.priority, rig.keys().blend_s.value_or(cameras.def->blend_s)};
  const std::string& zone = rig.keys().zone;
  const bool wants =
      rig.enabled && (zone.empty() || player_is_in_zone(world, zone, claim.rig == cameras.director.live()));
  if (placed.entity != cameras.used) return wants ? std::optional{claim} : std::nullopt;
  claim.priority += wants ? 2 * used_camera_boost : used_camera_boost;
  return claim;
}

Rig::Heading behind_player(const world::World& world) { return {yaw_of(world.transform(world.player()).rotation)}; }

Rig::Heading takeover_heading(const world::World& world, const camera::Director& director, const Rig* outgoing,
                              const Rig& incoming) {
  if (!incoming.arm({})) return {world.view().yaw_rad};
  if (const auto arm = outgoing != nullptr ? outgoing->arm({}) : std::nullopt)
    return {arm->turn.yaw_rad, arm->turn.pitch_rad};
  if (const auto yaw_rad = director.stick_yaw_rad()) return {*yaw_rad};
  return behind_player(world);
}

void direct(world::World& world, Cameras& cameras) {
  camera::Director& director = cameras.director;
  const PlacedRig<Rig> outgoing = live_rig(world);
  const std::int64_t teleports = world.info(world.player()).teleports;
  const bool teleported = std::exchange(cameras.player_teleports, teleports) != teleports;
  if (teleported) director.reset();
  if (!world.alive(cameras.used)) cameras.used = {};

  recycling::Vector<PlacedRig<Rig>> claimants;
  recycling::Vector<camera::Claim> claims;
  for (const PlacedRig<Rig>& placed : rigs_in(world)) {
    auto claim = claim_of(world, cameras, placed);
    if (!claim) continue;
    claimants.push_back(placed);
    claims.push_back(std::move(*claim));
  }
  const std::optional<float> blend_s = std::exchange(cameras.next_blend_s, std::nullopt);
  if (claims.empty()) return director.reset();  // The view stays as it is, and the next rig cuts in.

  PlacedRig<Rig> live = outgoing;
  if (const auto winner = director.choose(claims, blend_s)) {
    live = claimants[*winner];
    live.rig->reset(world,
                    teleported ? behind_player(world) : takeover_heading(world, director, outgoing.rig, *live.rig));
  } else {
    live.rig->update(world);
    if (live.rig->has_cut()) director.cut();
  }
  director.show(live.rig->view(), world::tick_s, SceneObstacles{world.physics()});
  world.view() = director.view();
  if (world.tick() > 0 && live.rig != outgoing.rig)
    world.emit({"camera_changed", Value::table({{"entity", live.entity}, {"rig", std::string{live.kind}}})});
}

/// Before anything moves, so that the stick means what the player saw when they pushed it.
void steer_camera(world::World& world) {
  Rig* rig = live_rig(world).rig;
  if (rig == nullptr) return;
  const auto before = rig->arm({});
  rig->steer(world);
  const camera::Turn turn = before ? turn_between(before->turn, rig->arm({})->turn) : camera::Turn{};
  camera::Director& director = cameras_of(world)->director;
  world.view() = director.steer(world.commands().move, turn);
  if (before && !director.blending() && (turn.yaw_rad != 0.0f || turn.pitch_rad != 0.0f))
    camera::keep_clear(turn.center, before->radius_m, SceneObstacles{world.physics()}, world.view());
}

void move_camera(world::World& world) {
  if (Cameras* cameras = cameras_of(world)) direct(world, *cameras);
}

}  // namespace

float SceneObstacles::free_distance_m(const Vec3& from, const Vec3& direction, float limit_m, float radius_m) const {
  const physics::Filter filter{physics::layer_bit(physics::Layer::Camera)};
  float free_m = limit_m;
  if (const auto hit = scene_.cast_sphere(from, from + direction * free_m, radius_m, filter)) free_m = hit->distance_m;
  // A sweep that starts in contact can slip through, but a ray cannot.
  if (const auto hit = scene_.cast_ray(from, from + direction * free_m, filter))
    free_m = std::max(hit->distance_m - radius_m, 0.0f);
  return free_m;
}

void Cameras::visit_fields(FieldVisitor& visit) {
  visit("director", director);
  visit("used", used);
  visit("next_blend_s", next_blend_s, non_negative);
  visit("player_teleports", player_teleports);
}

void Cameras::on_teleport(world::World& world) {
  player_teleports = -1;
  direct(world, *this);
  // A camera that faces the door would otherwise send whoever walks in straight back out.
  if (const Rig* rig = live_rig(world).rig; rig != nullptr && !rig->arm({}) && world.tick() > 0)
    director.keep_heading(behind_player(world).yaw_rad);
}

void catch_up_camera(world::World& world) {
  Cameras* cameras = cameras_of(world);
  if (cameras != nullptr && cameras->player_teleports != world.info(world.player()).teleports) direct(world, *cameras);
}

CameraMoment capture_camera(const world::World& world) {
  const Cameras* cameras = cameras_of(world);
  const Rig* rig = live_rig(world).rig;
  if (rig == nullptr) return {world.view(), cameras != nullptr ? cameras->director.cuts() : 0};
  const auto arm = rig->arm({});
  return {world.view(), cameras->director.cuts(), cameras->director.live(),
          arm ? std::optional{arm->turn} : std::nullopt};
}

camera::View view_between(const CameraMoment& before, const world::World& world, float share,
                          const std::optional<Vec2>& pending_look_rad) {
  const CameraMoment after = capture_camera(world);
  const CameraMoment& from = before.cuts == after.cuts ? before : after;
  if (!after.arm) return mix(from.view, after.view, share);

  // Both ends are turned to one angle first, since turning moves a shoulder camera's pivot too.
  const Rig::Arm latest = *live_rig(world).rig->arm(pending_look_rad.value_or(Vec2{0.0f}));
  const camera::Turn& earlier = from.rig == after.rig ? *from.arm : *after.arm;
  const camera::Turn last_tick = turn_between(earlier, *after.arm);
  const camera::Turn drawn = pending_look_rad ? latest.turn
                                              : camera::Turn{{},
                                                             earlier.yaw_rad + last_tick.yaw_rad * share,
                                                             earlier.pitch_rad + last_tick.pitch_rad * share};
  camera::View view =
      mix(turned(from.view, turn_between(earlier, drawn)), turned(after.view, turn_between(*after.arm, drawn)), share);
  if (from.rig == after.rig && !cameras_of(world)->director.blending()) {
    camera::keep_clear(glm::mix(earlier.center, after.arm->center, share), latest.radius_m,
                       SceneObstacles{world.physics()}, view);
  }
  return view;
}

void register_camera(world::Registry& registry) {
  registry.add_game_component<Cameras>();
  registry.add_component<OrbitCamera>();
  registry.add_component<ShoulderCamera>();
  registry.add_component<FollowCamera>();
  registry.add_component<FixedCamera>();
  registry.add_component<TwoShotCamera>();
  registry.add_system(world::Phase::Input, "camera_steering", steer_camera);
  registry.add_system(world::Phase::Camera, "camera", move_camera);
  register_camera_calls(registry);
}

}  // namespace gambol::character
