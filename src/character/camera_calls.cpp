#include <algorithm>

#include <fmt/format.h>

#include "camera_state.hpp"
#include "gambol/character/camera.hpp"

namespace gambol::character {
namespace {

std::optional<float> next_blend_s(world::Arguments& arguments) {
  return arguments.next<std::optional<float>>("blend_s", {0.0, 600.0});
}

Value call_use_camera(world::World& world, world::Arguments& arguments) {
  const Entity entity = arguments.entity("entity");
  world::or_call_error(use_camera(world, entity, next_blend_s(arguments)));
  return {};
}

Value call_release_camera(world::World& world, world::Arguments& arguments) {
  release_camera(world, next_blend_s(arguments));
  return {};
}

Value call_camera(world::World& world, world::Arguments& /*arguments*/) {
  const camera::View& view = world.view();
  Value result = Value::table({{"position", view.eye()},
                               {"forward", view.forward()},
                               {"up", view.rotation() * y_axis},
                               {"fov_deg", double{to_degrees(view.fov_rad)}}});
  if (const auto live = live_rig(world); live.rig != nullptr) {
    result.set("entity", live.entity);
    result.set("rig", std::string{live.kind});
    result.set("blending", cameras_of(world)->director.blending());
  }
  return result;
}

Value call_aim_ray(world::World& world, world::Arguments& /*arguments*/) {
  const Ray ray = aim_ray(world);
  return Value::table({{"origin", ray.origin}, {"direction", ray.direction}});
}

Value call_shake(world::World& world, world::Arguments& arguments) {
  shake_camera(world, arguments.next_or("options", camera::ShakeSettings{}));
  return {};
}

}  // namespace

Result<> use_camera(world::World& world, Entity entity, std::optional<float> blend_s) {
  if (!world.alive(entity)) return fail({}, "the entity has been destroyed, or is in another room", "test that first");
  bool has_rig = false;
  for (const auto& placed : rigs_in(world)) {
    if (placed.entity != entity) continue;
    has_rig = true;
    if (Cameras* cameras = cameras_of(world); cameras != nullptr && placed.rig->is_ready(world)) {
      cameras->used = entity;
      cameras->next_blend_s = blend_s;
      return {};
    }
  }
  const std::string& name = world.info(entity).name;
  if (has_rig)
    return fail({}, fmt::format("the two-shot of '{}' has no partner here", name), "set two_shot_camera.partner");
  return fail({}, fmt::format("'{}' has no camera", name), "give it one, such as fixed_camera = true");
}

void release_camera(world::World& world, std::optional<float> blend_s) {
  Cameras* cameras = cameras_of(world);
  if (cameras == nullptr || !cameras->used) return;
  cameras->used = {};
  cameras->next_blend_s = blend_s;
}

void shake_camera(world::World& world, const camera::ShakeSettings& settings) {
  world.emit({"shake", to_value(settings)});
}

Ray aim_ray(const world::World& world) {
  const camera::View& view = world.view();
  // Abreast of the player's upright axis, where it is level with the pivot.
  Vec3 abreast = world.transform(world.player()).position;
  abreast.y = view.pivot.y;
  return {view.eye() + view.forward() * std::max(glm::dot(abreast - view.eye(), view.forward()), 0.0f), view.forward()};
}

void register_camera_calls(world::Registry& registry) {
  using enum world::Call::Effect;
  registry.add_call({"use_camera", Changes, call_use_camera});
  registry.add_call({"release_camera", Changes, call_release_camera});
  registry.add_call({"camera", Looks, call_camera});
  registry.add_call({"aim_ray", Looks, call_aim_ray});
  registry.add_call({"shake", Changes, call_shake});
}

}  // namespace gambol::character
