#include "gambol/character/camera.hpp"

#include "gambol/world/linker.hpp"
#include "gambol/world/model.hpp"
#include "gambol/world/world.hpp"
#include "parts.hpp"

namespace gambol::character {
namespace {

/// Before anything moves, so that the stick means what the player saw when they pushed it.
void steer_camera(world::World& world) {
  OrbitCamera* rig = world.get<OrbitCamera>(world.player());
  if (rig == nullptr) return;
  camera::steer_orbit(*rig->def, world.commands().look_rad, world.commands().zoom, rig->orbit);
  rig->on_change(world);
}

void follow_player(world::World& world) {
  OrbitCamera* rig = world.get<OrbitCamera>(world.player());
  if (rig == nullptr) return;
  const auto* model = world.get<world::Model>(rig->entity);
  const Vec3 target = world.transform(rig->entity).position + y_axis * (model != nullptr ? model->lift_m : 0.0f);
  camera::follow_orbit(*rig->def, target, world::tick_s, SceneObstacles{world.physics()}, rig->orbit);
  rig->on_change(world);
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

void OrbitCameraDef::link(world::Linker& linker) {
  if (min_pitch_deg > max_pitch_deg)
    linker.error("min_pitch_deg", "orbit_camera.min_pitch_deg is above max_pitch_deg", "swap them");
  // Someone who sets only the distance means it, so the zoom limits give way.
  min_distance_m = std::min(min_distance_m, distance_m);
  max_distance_m = std::max(max_distance_m, distance_m);
}

void OrbitCamera::on_teleport(world::World& world) {
  const Transform& target = world.transform(entity);
  camera::reset_orbit(*def, target.position, yaw_of(target.rotation), SceneObstacles{world.physics()}, orbit);
  on_change(world);
}

void OrbitCamera::on_change(world::World& world) const {
  if (entity == world.player()) world.view() = orbit.view;
}

void register_camera(world::Registry& registry) {
  registry.add_component<OrbitCamera>();
  registry.add_system(world::Phase::Input, "camera_steering", steer_camera);
  registry.add_system(world::Phase::Camera, "camera", follow_player);
}

}  // namespace gambol::character
