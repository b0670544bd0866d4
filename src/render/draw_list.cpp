#include "draw_list.hpp"

#include <algorithm>

namespace gambol::render {
namespace {

struct Copy {
  DrawList::Batch batch;
  Vec4 record;
  float distance_m;  ///< Zero for a solid one.

  auto key() const {
    return std::tuple{distance_m > 0.0f, -distance_m,    batch.skinned,
                      batch.primitive,   batch.mirrored, batch.morph_weights.data()};
  }
};

/// Whether a box may show. Nothing is too near, since what is between the sun and its map still casts a shadow.
bool may_show(const Mat4& to_clip, const Bounds& bounds) {
  unsigned all_outside = ~0U;
  for (int i = 0; i < 8; ++i) {
    const Vec4 p = to_clip * Vec4{bounds.corner(i), 1.0f};
    unsigned outside = 0;
    for (const bool beyond : {p.x<-p.w, p.x> p.w, p.y<-p.w, p.y> p.w, p.z > p.w})
      outside = outside << 1U | (beyond ? 1U : 0U);
    all_outside &= outside;
  }
  return all_outside == 0;
}

/// Relative to the entity. A posed model may have left its bounds at rest, but its flesh stays near its joints.
Bounds reach_of(const Frame::Model& model, const world::ModelPart& part) {
  if (model.joints.empty()) return part.bounds;
  Bounds reach;
  for (const Mat4& joint : model.joints) reach.add(transform_point(model.def->to_entity, Vec3{joint[3]}));
  const Vec3 margin{glm::length(model.def->bounds.size()) / 2};
  return {glm::min(reach.min, part.bounds.min) - margin, glm::max(reach.max, part.bounds.max) + margin};
}

void add_matrix(std::vector<Vec4>& records, const Mat4& matrix) {
  const Mat4 rows = glm::transpose(matrix);
  records.insert(records.end(), {rows[0], rows[1], rows[2]});
}

/// Adds the part's matrices, and returns whether they mirror it.
bool add_matrices(std::vector<Vec4>& records, const Frame::Model& model, const world::ModelPart& part) {
  const world::ModelAsset& asset = *model.def->asset;
  const std::vector<Mat4>& joints = model.joints.empty() ? asset.rest_matrices : model.joints;
  const Mat4 to_world = model.transform.matrix() * model.def->to_entity;
  const auto skin_index = asset.nodes[part.joint].skin;
  if (!skin_index) {
    add_matrix(records, to_world * joints[part.joint]);
    return glm::determinant(to_world * joints[part.joint]) < 0.0f;
  }
  const world::Skin& skin = asset.skins[*skin_index];
  for (std::size_t i = 0; i < skin.joints.size(); ++i)
    add_matrix(records, to_world * joints[skin.joints[i]] * skin.inverse_bind[i]);
  return glm::determinant(to_world * joints[skin.joints[0]] * skin.inverse_bind[0]) < 0.0f;
}

std::vector<DrawList::Batch> to_batches(std::vector<Copy>& copies, std::vector<Vec4>& records) {
  std::ranges::stable_sort(copies, {}, &Copy::key);
  std::vector<DrawList::Batch> batches;
  for (std::size_t i = 0; i < copies.size(); ++i) {
    if (i == 0 || copies[i].key() != copies[i - 1].key())
      batches.emplace_back(copies[i].batch).first = static_cast<int>(records.size());
    ++batches.back().count;
    records.push_back(copies[i].record);
  }
  return batches;
}

}  // namespace

void DrawList::build(const Frame& frame, const Mat4& camera, const Mat4& sun) {
  records.clear();
  std::vector<Copy> seen_copies;
  std::vector<Copy> casting_copies;
  for (const Frame::Model& model : frame.models) {
    const Mat4 placed = model.transform.matrix();
    for (std::size_t i = 0; i < model.def->parts.size(); ++i) {
      const world::ModelPart& part = model.def->parts[i];
      const Bounds reach = reach_of(model, part);
      const bool shows = may_show(camera * placed, reach);
      const bool casts = may_show(sun * placed, reach);
      if (!part.visible || !(shows || casts)) continue;

      const world::Node& node = model.def->asset->nodes[part.joint];
      const Vec4 record{model.color, static_cast<float>(records.size())};
      const bool mirrored = add_matrices(records, model, part);
      std::span<const float> weights = model.morph_weights.empty() ? node.morph_weights : model.morph_weights[i];
      if (std::ranges::all_of(weights, [](float weight) { return weight == 0.0f; })) weights = {};
      const float distance_m = glm::distance(frame.view.eye(), model.transform.to_world(reach.center())) + 1e-3f;

      for (const world::Primitive& primitive : model.def->asset->meshes[node.mesh.value_or(0)].primitives) {
        const bool solid = primitive.material.alpha != world::Material::Alpha::Blend;
        const Copy copy{{model.def, &primitive, node.skin.has_value(), mirrored,
                         primitive.targets.empty() ? std::span<const float>{} : weights, 0, 0},
                        record,
                        solid ? 0.0f : distance_m};
        if (shows) seen_copies.push_back(copy);
        if (casts && solid) casting_copies.push_back(copy);
      }
    }
  }
  seen = to_batches(seen_copies, records);
  casters = to_batches(casting_copies, records);
}

}  // namespace gambol::render
