#include "gambol/render/views.hpp"

#include <cmath>

namespace gambol::render {
namespace {

constexpr float portrait_fov_rad = to_radians(24.0f);
constexpr float portrait_turn_rad = to_radians(160.0f);

}  // namespace

std::optional<Vec2> project(const camera::View& view, const Vec2& size_px, const Vec3& point) {
  const Vec3 seen = glm::conjugate(view.rotation()) * (point - view.eye());
  if (seen.z < 1e-4f) return std::nullopt;
  return (size_px - Vec2{seen} * (size_px.y / (seen.z * std::tan(view.fov_rad / 2)))) / 2.0f;
}

camera::View portrait_view(const Frame::Model& model) {
  const world::ModelDef& def = *model.def;
  Vec3 center = def.bounds.center();
  float radius_m = glm::length(def.bounds.size()) / 2;
  if (const int head = def.rig ? def.rig->roles[anim::Role::Head] : anim::no_joint; head != anim::no_joint) {
    const auto place_of = [&](const Mat4& joint) { return Vec3{def.to_entity * joint[3]}; };
    // Heads differ far more than bodies do, so it is the head that sets the size.
    const float head_m = std::max(def.bounds.max.y - place_of(def.asset->rest_matrices[head]).y, def.rig->height_m / 8);
    center = place_of(model.joint(head)) + y_axis * (0.3f * head_m);
    radius_m = 0.85f * head_m;
  }
  camera::View view;
  view.pivot = model.transform.to_world(center);
  view.yaw_rad = yaw_of(model.transform.rotation) + portrait_turn_rad;
  view.pitch_rad = def.rig ? -0.05f : -0.3f;
  view.fov_rad = portrait_fov_rad;
  view.distance_m = std::max(radius_m, 0.03f) / std::sin(portrait_fov_rad / 2);
  return view;
}

}  // namespace gambol::render
