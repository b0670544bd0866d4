#include "gambol/world/model_asset.hpp"

namespace gambol::world {

std::vector<Vec3> ModelAsset::posed_positions(int joint, const Primitive& primitive,
                                              std::span<const Mat4> matrices) const {
  std::vector<Mat4> skinning;
  if (const auto skin = nodes[joint].skin) {
    for (std::size_t i = 0; i < skins[*skin].joints.size(); ++i) {
      skinning.push_back(matrices[skins[*skin].joints[i]] * skins[*skin].inverse_bind[i]);
    }
  }
  std::vector<Vec3> positions;
  positions.reserve(primitive.vertices.size());
  for (const Vertex& vertex : primitive.vertices) {
    if (skinning.empty() || vertex.weights == Vec4{0.0f}) {
      positions.push_back(transform_point(matrices[joint], vertex.position));
      continue;
    }
    Vec3& sum = positions.emplace_back(0.0f);
    for (int i = 0; i < 4; ++i) sum += transform_point(skinning[vertex.joints[i]], vertex.position) * vertex.weights[i];
  }
  return positions;
}

}  // namespace gambol::world
