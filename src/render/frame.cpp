#include "gambol/render/frame.hpp"

#include <algorithm>

#include "gambol/character/animator.hpp"

namespace gambol::render {
namespace {

void capture_pose(const character::Animator& animator, Frame::Model& model) {
  model.joints.resize(animator.pose.joint_count());
  for (std::size_t joint = 0; joint < model.joints.size(); ++joint) model.joints[joint] = animator.pose.matrix(joint);
  for (const world::ModelPart& part : model.def->parts) {
    std::vector<float>& weights =
        model.morph_weights.emplace_back(model.def->asset->nodes[part.joint].morph_weights.size());
    if (!weights.empty()) animator.morph_weights(part.joint, weights);
  }
}

/// Eases the transform of each item that was there before, and calls `more` with its earlier self.
template <class Item, class More>
void ease_items(const std::vector<Item>& before, std::vector<Item>& items, float share, const More& more) {
  for (Item& item : items) {
    const auto was = std::ranges::lower_bound(before, item.entity, {}, &Item::entity);
    if (was == before.end() || was->entity != item.entity || was->teleports != item.teleports || was->def != item.def)
      continue;
    item.transform = {glm::mix(was->transform.position, item.transform.position, share),
                      nlerp(was->transform.rotation, item.transform.rotation, share)};
    more(*was, item);
  }
}

}  // namespace

std::optional<Frame::Model> capture_model(const world::World& world, Entity entity) {
  const auto* model = world.get<world::Model>(entity);
  if (model == nullptr) return std::nullopt;
  const world::EntityInfo& info = world.info(entity);
  Frame::Model seen{entity, info.teleports, model->def, info.transform, model->color.linear};
  seen.transform.position.y += model->lift_m;
  if (const auto* animator = world.get<character::Animator>(entity)) capture_pose(*animator, seen);
  return seen;
}

Frame capture(const world::World& world) {
  Frame frame{&world.room(), world.view(), world.info(world.player()).teleports, world.fade()};
  for (const world::Model& model : world.all<world::Model>()) {
    if (model.visible) frame.models.push_back(*capture_model(world, model.entity));
  }
  for (const effects::Light& light : world.all<effects::Light>()) {
    const world::EntityInfo& info = world.info(light.entity);
    if (light.on)
      frame.lights.push_back(
          {light.entity, info.teleports, light.def, info.transform.to_world(Transform{light.def->offset_m})});
  }
  std::ranges::sort(frame.models, {}, &Frame::Model::entity);
  std::ranges::sort(frame.lights, {}, &Frame::Light::entity);
  return frame;
}

Frame interpolate(const Frame& before, const Frame& after, float share) {
  Frame frame = after;
  frame.fade = glm::mix(before.fade, after.fade, share);
  if (before.cuts == after.cuts) {
    frame.view.pivot = glm::mix(before.view.pivot, after.view.pivot, share);
    frame.view.yaw_rad = before.view.yaw_rad + wrap_angle(after.view.yaw_rad - before.view.yaw_rad) * share;
    for (const auto field : {&camera::View::pitch_rad, &camera::View::distance_m, &camera::View::fov_rad}) {
      frame.view.*field = glm::mix(before.view.*field, after.view.*field, share);
    }
  }
  ease_items(before.lights, frame.lights, share, [](const Frame::Light& /*was*/, Frame::Light& /*light*/) {});
  ease_items(before.models, frame.models, share, [share](const Frame::Model& was, Frame::Model& model) {
    // Joints turn so little in a tick that mixing matrices shrinks nothing that shows.
    for (std::size_t joint = 0; joint < model.joints.size(); ++joint)
      model.joints[joint] = was.joints[joint] * (1.0f - share) + model.joints[joint] * share;
  });
  return frame;
}

}  // namespace gambol::render
