#include "gambol/render/frame.hpp"

#include <algorithm>

#include "gambol/character/animator.hpp"
#include "gambol/effects/dotted_line.hpp"
#include "gambol/effects/effects.hpp"
#include "gambol/effects/emitter.hpp"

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

/// `change` is in the entity's space, and applies to a joint and all below it; with no joint, to the whole model.
void displace(Frame::Model& model, const Mat4& change, std::optional<int> top = {}) {
  const world::ModelAsset& asset = *model.def->asset;
  if (model.joints.empty()) model.joints = asset.rest_matrices;
  const Mat4 in_model = glm::inverse(model.def->to_entity) * change * model.def->to_entity;
  for (int joint = 0; joint < static_cast<int>(model.joints.size()); ++joint) {
    if (!top || asset.skeleton.is_within(joint, *top)) model.joints[joint] = in_model * model.joints[joint];
  }
}

void capture_effects(const world::World& world, const effects::Effects& state, Frame& frame) {
  const auto add = [&](const effects::Emission& emission) {
    if (const effects::EffectDef* def = state.find(emission.effect)) frame.emissions.push_back({def, emission});
  };
  for (const effects::Emitter& emitter : world.all<effects::Emitter>()) {
    if (emitter.emission) add(*emitter.emission);
  }
  for (const effects::Effects::Loose& loose : state.loose) {
    if (loose.room == world.room().name) add(loose.emission);
  }
  frame.lines = state.lines;
  frame.fog = state.fog(world);
  frame.flash = state.flash.at(world.tick());
  frame.curtain = state.curtain.at(world.tick());
}

/// Eases the transform of each item that was there before, and calls `more` with its earlier self.
template <class Item, class More>
void ease_items(const std::vector<Item>& before, std::vector<Item>& items, float share, const More& more) {
  for (Item& item : items) {
    const auto was = std::ranges::lower_bound(before, item.entity, {}, &Item::entity);
    if (was == before.end() || was->entity != item.entity || was->teleports != item.teleports) continue;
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
  if (model->moved) displace(seen, model->moved->by.matrix(), model->moved->joint);
  if (model->size != 1.0f) displace(seen, ScaledTransform{.scale = Vec3{model->size}}.matrix());
  if (const auto* material = world.get<effects::Material>(entity)) {
    seen.material = material->def;
    seen.opacity = material->opacity;
    seen.glow = material->glow;
  }
  if (const auto* scatter = world.get<effects::Scatter>(entity)) seen.copies = scatter->copies(world);
  if (const auto* line = world.get<effects::DottedLine>(entity)) {
    seen.copies = std::make_shared<const std::vector<effects::Copy>>(line->copies(world));
    seen.thins_out = false;
  }
  return seen;
}

Frame capture(const world::World& world) {
  Frame frame{&world.room(), world.view(), world.info(world.player()).teleports, world.fade()};
  for (const world::Model& model : world.all<world::Model>()) {
    if (model.visible) frame.models.push_back(*capture_model(world, model.entity));
  }
  for (const effects::Light& light : world.all<effects::Light>()) {
    const world::EntityInfo& info = world.info(light.entity);
    const Transform place = info.transform.to_world(Transform{light.def->offset_m});
    if (light.on) frame.lights.push_back({light.entity, info.teleports, light.shine, light.def->shadows, place});
  }
  frame.tick = static_cast<double>(world.tick());
  if (const effects::Effects* state = effects::effects_of(world)) capture_effects(world, *state, frame);
  std::ranges::sort(frame.models, {}, &Frame::Model::entity);
  std::ranges::sort(frame.lights, {}, &Frame::Light::entity);
  return frame;
}

Frame interpolate(const Frame& before, const Frame& after, float share) {
  Frame frame = after;
  frame.fade = glm::mix(before.fade, after.fade, share);
  frame.tick = glm::mix(before.tick, after.tick, double{share});
  frame.curtain = effects::mix(before.curtain, after.curtain, share);
  if (before.cuts == after.cuts) {
    frame.view.pivot = glm::mix(before.view.pivot, after.view.pivot, share);
    frame.view.yaw_rad = before.view.yaw_rad + wrap_angle(after.view.yaw_rad - before.view.yaw_rad) * share;
    for (const auto field : {&camera::View::pitch_rad, &camera::View::distance_m, &camera::View::fov_rad}) {
      frame.view.*field = glm::mix(before.view.*field, after.view.*field, share);
    }
  }
  ease_items(before.lights, frame.lights, share, [](const Frame::Light& /*was*/, Frame::Light& /*light*/) {});
  ease_items(before.models, frame.models, share, [share](const Frame::Model& was, Frame::Model& model) {
    if (was.def != model.def || was.joints.size() != model.joints.size()) return;
    // Joints turn so little in a tick that mixing matrices shrinks nothing that shows.
    for (std::size_t joint = 0; joint < model.joints.size(); ++joint)
      model.joints[joint] = was.joints[joint] * (1.0f - share) + model.joints[joint] * share;
  });
  return frame;
}

}  // namespace gambol::render
