#include "gambol/render/frame.hpp"

#include <algorithm>

#include "gambol/character/animator.hpp"
#include "gambol/effects/dotted_line.hpp"
#include "gambol/effects/effects.hpp"
#include "gambol/effects/emitter.hpp"

namespace gambol::render {

struct Frame::PoseStore {
  std::vector<Mat4> joints;
  std::vector<float> morph_weights;
};

namespace {

/// How many of each a model's pose takes up.
struct PoseSize {
  std::size_t joints = 0;
  std::size_t morph_weights = 0;
};

PoseSize pose_size(const world::World& world, const world::Model& model) {
  if (!model.visible) return {};
  const world::ModelAsset& asset = *model.def->asset;
  const bool animated = world.get<character::Animator>(model.entity) != nullptr;
  if (!animated) return {model.moved || model.size != 1.0f ? asset.rest_matrices.size() : 0};
  PoseSize size{asset.rest_matrices.size()};
  for (const world::ModelPart& part : model.def->parts)
    size.morph_weights += asset.nodes[part.joint].morph_weights.size();
  return size;
}

/// `change` is in the entity's space, and applies to a joint and all below it; with no joint, to the whole model.
void displace(const world::ModelDef& def, std::span<Mat4> joints, const Mat4& change, std::optional<int> top = {}) {
  const Mat4 in_model = glm::inverse(def.to_entity) * change * def.to_entity;
  for (int joint = 0; joint < std::ssize(joints); ++joint) {
    if (!top || def.asset->skeleton.is_within(joint, *top)) joints[joint] = in_model * joints[joint];
  }
}

void capture_morphs(const character::Animator& animator, const world::ModelDef& def, std::span<float> weights) {
  for (const world::ModelPart& part : def.parts) {
    const std::size_t count = def.asset->nodes[part.joint].morph_weights.size();
    if (count > 0) animator.morph_weights(part.joint, weights.first(count));
    weights = weights.subspan(count);
  }
}

/// Fills the spans, which are of its pose_size().
Frame::Pose capture_pose(const world::World& world, const world::Model& model, std::span<Mat4> joints,
                         std::span<float> morph_weights) {
  if (joints.empty()) return {};
  const world::ModelDef& def = *model.def;
  if (const auto* animator = world.get<character::Animator>(model.entity)) {
    for (std::size_t joint = 0; joint < joints.size(); ++joint) joints[joint] = animator->pose.matrix(joint);
    capture_morphs(*animator, def, morph_weights);
  } else {
    std::ranges::copy(def.asset->rest_matrices, joints.begin());
  }
  if (model.moved) displace(def, joints, model.moved->by.matrix(), model.moved->joint);
  if (model.size != 1.0f) displace(def, joints, ScaledTransform{.scale = Vec3{model.size}}.matrix());
  Frame::Pose pose{joints, morph_weights};
  for (const Mat4& joint : joints) pose.reach.add(Vec3{joint[3]});
  return pose;
}

Frame::Model model_at_rest(const world::World& world, const world::Model& model) {
  const world::EntityInfo& info = world.info(model.entity);
  Frame::Model seen{model.entity, info.teleports, model.def, info.transform, model.color.linear};
  seen.transform.position.y += model.lift_m;
  if (const auto* material = world.get<effects::Material>(model.entity)) {
    seen.material = material->def;
    seen.opacity = material->opacity;
    seen.glow = material->glow;
  }
  if (const auto* scatter = world.get<effects::Scatter>(model.entity)) seen.copies = scatter->copies(world);
  if (const auto* line = world.get<effects::DottedLine>(model.entity)) {
    seen.copies = std::make_shared<const std::vector<effects::Copy>>(line->copies(world));
    seen.thins_out = false;
  }
  return seen;
}

void capture_models(const world::World& world, Frame::PoseStore& store, std::vector<Frame::Model>& models) {
  PoseSize total;
  std::size_t count = 0;
  for (const world::Model& model : world.all<world::Model>()) {
    const PoseSize size = pose_size(world, model);
    total = {total.joints + size.joints, total.morph_weights + size.morph_weights};
    ++count;
  }
  store.joints.resize(total.joints);
  store.morph_weights.resize(total.morph_weights);
  models.clear();
  models.reserve(count);

  std::span<Mat4> joints = store.joints;
  std::span<float> weights = store.morph_weights;
  for (const world::Model& model : world.all<world::Model>()) {
    if (!model.visible) continue;
    const PoseSize size = pose_size(world, model);
    models.emplace_back(model_at_rest(world, model)).pose =
        capture_pose(world, model, joints.first(size.joints), weights.first(size.morph_weights));
    joints = joints.subspan(size.joints);
    weights = weights.subspan(size.morph_weights);
  }
  if (!std::ranges::is_sorted(models, {}, &Frame::Model::entity)) std::ranges::sort(models, {}, &Frame::Model::entity);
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
  auto was = before.begin();
  for (Item& item : items) {
    while (was != before.end() && was->entity < item.entity) ++was;
    if (was == before.end() || was->entity != item.entity || was->teleports != item.teleports) continue;
    item.transform = {glm::mix(was->transform.position, item.transform.position, share),
                      nlerp(was->transform.rotation, item.transform.rotation, share)};
    more(*was, item);
  }
}

}  // namespace

std::span<const float> Frame::Model::morph_weights(std::size_t part) const {
  const auto at_rest = [&](std::size_t i) { return std::span{def->asset->nodes[def->parts[i].joint].morph_weights}; };
  if (pose.morph_weights.empty() || at_rest(part).empty()) return at_rest(part);
  std::size_t first = 0;
  for (std::size_t i = 0; i < part; ++i) first += at_rest(i).size();
  return pose.morph_weights.subspan(first, at_rest(part).size());
}

std::optional<Frame::Model> capture_model(const world::World& world, Entity entity) {
  const auto* model = world.get<world::Model>(entity);
  return model != nullptr ? std::optional{model_at_rest(world, *model)} : std::nullopt;
}

Frame capture(const world::World& world, Frame spare) {
  Frame frame{&world.room(), world.view(), world.info(world.player()).teleports, world.fade(), std::move(spare.models)};
  frame.poses = spare.poses.use_count() == 1 ? std::move(spare.poses) : std::make_shared<Frame::PoseStore>();
  capture_models(world, *frame.poses, frame.models);
  for (const effects::Light& light : world.all<effects::Light>()) {
    const world::EntityInfo& info = world.info(light.entity);
    const Transform place = info.transform.to_world(Transform{light.def->offset_m});
    if (light.on) frame.lights.push_back({light.entity, info.teleports, light.shine, light.def->shadows, place});
  }
  frame.tick = static_cast<double>(world.tick());
  if (const effects::Effects* state = effects::effects_of(world)) capture_effects(world, *state, frame);
  std::ranges::sort(frame.lights, {}, &Frame::Light::entity);
  return frame;
}

Frame interpolate(const Frame& before, const Frame& after, float share) {
  Frame frame = after;
  frame.earlier_poses = before.poses;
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
    if (was.def != model.def || was.pose.joints.size() != model.pose.joints.size()) return;
    model.earlier_pose = was.pose;
    model.share = share;
  });
  return frame;
}

}  // namespace gambol::render
