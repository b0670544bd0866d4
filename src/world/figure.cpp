#include <algorithm>

#include "gambol/core/text.hpp"
#include "gambol/world/model_asset.hpp"

namespace gambol::world {
namespace {

/// Inverse bind matrices give the bound pose, but in the mesh's space, and exporters disagree on what that is.
/// This tries the usual answers, and keeps the one that lands nearest the rest pose.
Mat4 bind_space(const ModelAsset& asset, const Mat4& mesh_space, const Skin& skin) {
  Bounds extent;
  for (const int joint : skin.joints) extent.add(Vec3{asset.rest_matrices[joint][3]});
  const auto mean_gap = [&](const Mat4& space) {
    float sum = 0.0f;
    for (std::size_t i = 0; i < skin.joints.size(); ++i) {
      sum += glm::distance((space * glm::inverse(skin.inverse_bind[i]))[3], asset.rest_matrices[skin.joints[i]][3]);
    }
    return sum / static_cast<float>(skin.joints.size());
  };
  const Mat4 usual =
      std::min(Mat4{1.0f}, mesh_space, [&](const Mat4& a, const Mat4& b) { return mean_gap(a) < mean_gap(b); });
  const auto top = static_cast<std::size_t>(std::ranges::min_element(skin.joints) - skin.joints.begin());
  const Mat4 from_top_joint = asset.rest_matrices[skin.joints[top]] * skin.inverse_bind[top];
  const bool rest_is_bind = mean_gap(from_top_joint) < 0.001f * glm::length(extent.size());
  return rest_is_bind || mean_gap(usual) > 0.3f * glm::length(extent.size()) ? from_top_joint : usual;
}

std::vector<Mat4> neutral_pose(const ModelAsset& asset) {
  std::vector<std::optional<Mat4>> bound(asset.nodes.size());
  for (std::size_t index = 0; index < asset.skins.size(); ++index) {
    const auto user = std::ranges::find(asset.nodes, index, &Node::skin);
    const bool used = user != asset.nodes.end();
    if (!used && !asset.meshes.empty()) continue;
    const Skin& skin = asset.skins[index];
    const Mat4 space = bind_space(asset, used ? asset.rest_matrices[user - asset.nodes.begin()] : Mat4{1.0f}, skin);
    for (std::size_t i = 0; i < skin.joints.size(); ++i) {
      const Mat4 matrix = space * glm::inverse(skin.inverse_bind[i]);
      if (!bound[skin.joints[i]] && std::isnormal(glm::determinant(matrix))) bound[skin.joints[i]] = matrix;
    }
  }
  std::vector<Mat4> neutral;
  for (const anim::JointDef& joint : asset.skeleton.joints()) {
    const Mat4 parent = joint.parent == anim::no_joint ? Mat4{1.0f} : neutral[joint.parent];
    neutral.push_back(bound[neutral.size()].value_or(parent * joint.rest.matrix()));
  }
  return neutral;
}

/// Adds each triangle's area, and its centre times that area, to the joints that move it.
void weigh_primitive(const ModelAsset& asset, int joint, const Primitive& primitive, std::vector<anim::Flesh>& flesh) {
  const auto skin = asset.nodes[joint].skin;
  const std::vector<Vec3> positions = asset.posed_positions(joint, primitive, asset.figure.neutral);
  for (std::size_t corner = 0; corner < primitive.indices.size(); ++corner) {
    const std::uint32_t* triangle = &primitive.indices[corner - corner % 3];
    const float area = glm::length(glm::cross(positions[triangle[1]] - positions[triangle[0]],
                                              positions[triangle[2]] - positions[triangle[0]])) /
                       6;
    const Vertex& vertex = primitive.vertices[primitive.indices[corner]];
    const float heaviest = std::max({vertex.weights.x, vertex.weights.y, vertex.weights.z, vertex.weights.w});
    for (int i = 0; i < (skin ? 4 : 1); ++i) {
      anim::Flesh& moved = flesh[skin ? asset.skins[*skin].joints[vertex.joints[i]] : joint];
      const float share = skin ? area * vertex.weights[i] : area;
      moved.area += share;
      if (!skin || vertex.weights[i] == heaviest) moved.bounds.add(positions[primitive.indices[corner]]);
      moved.center += positions[primitive.indices[corner]] * share;
    }
  }
}

bool name_has_word(const std::string& name, std::initializer_list<std::string_view> words) {
  const std::vector<std::string> own = name_words(name);
  return std::ranges::find_first_of(own, words) != own.end();
}

/// A file of clips alone has no mesh to tell body from controls, so names must do.
void imagine_flesh(const anim::Skeleton& skeleton, anim::Figure& figure) {
  std::vector<float> depth(skeleton.size());
  for (int joint = 0; joint < static_cast<int>(skeleton.size()); ++joint) {
    const int parent = skeleton[joint].parent;
    if (parent != anim::no_joint) depth[joint] = depth[parent] + 1.0f;
    if (name_has_word(skeleton[joint].name, {"ik", "pole", "target", "ctrl", "control", "mch", "org", "slot"}))
      continue;
    // A little more further out, so that a head outweighs its neck.
    figure.flesh[joint].area = 1.0f + depth[joint] / 100;
    figure.flesh[joint].bounds.add(Vec3{figure.neutral[joint][3]});
  }
}

}  // namespace

bool ModelAsset::may_be_creature() const {
  return !skins.empty() || !curves.empty() || std::ranges::any_of(skeleton.joints(), [](const anim::JointDef& joint) {
    return name_has_word(joint.name, {"head"});
  });
}

void ModelAsset::study_figure() {
  figure.neutral = neutral_pose(*this);
  figure.flesh.assign(nodes.size(), {});
  for (int joint = 0; joint < static_cast<int>(nodes.size()); ++joint) {
    const Node& node = nodes[joint];
    // Beside a skin, a rigid mesh is a sword or a hat, not a part of the body.
    if (!node.mesh || !node.in_scene || (!skins.empty() && !node.skin)) continue;
    for (const Primitive& primitive : meshes[*node.mesh].primitives) {
      if (primitive.topology == Primitive::Topology::Triangles) weigh_primitive(*this, joint, primitive, figure.flesh);
    }
  }
  for (std::size_t joint = 0; joint < nodes.size(); ++joint) {
    anim::Flesh& flesh = figure.flesh[joint];
    const bool usable = std::isnormal(flesh.area) && std::isnormal(glm::determinant(figure.neutral[joint]));
    flesh = usable ? anim::Flesh{flesh.area,
                                 transform_point(glm::inverse(figure.neutral[joint]), flesh.center / flesh.area),
                                 flesh.bounds}
                   : anim::Flesh{};
  }
  if (meshes.empty()) imagine_flesh(skeleton, figure);
  humanoid = anim::find_humanoid(skeleton, figure);
}

}  // namespace gambol::world
