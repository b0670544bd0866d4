#include <algorithm>

#include "gltf_reader.hpp"

namespace gambol::content {
namespace {

std::optional<anim::Property> property_of(const std::string& path) {
  if (path == "translation") return anim::Property::Position;
  if (path == "rotation") return anim::Property::Rotation;
  if (path == "scale") return anim::Property::Scale;
  if (path == "weights") return anim::Property::MorphWeights;
  return std::nullopt;  // An extension's.
}

anim::Interpolation interpolation_of(const std::string& name) {
  if (name == "STEP") return anim::Interpolation::Step;
  if (name == "CUBICSPLINE") return anim::Interpolation::CubicSpline;
  if (name != "LINEAR") throw GltfFault{fmt::format("it has the unknown interpolation '{}'", name)};
  return anim::Interpolation::Linear;
}

void check_keys(const anim::Curve& curve, std::size_t width) {
  constexpr float longest_s = 1e6f;
  const std::size_t per_key = width * (curve.interpolation == anim::Interpolation::CubicSpline ? 3 : 1);
  if (curve.times_s.empty() || curve.values.size() != curve.times_s.size() * per_key) {
    throw GltfFault{fmt::format("a channel has {} times, which need {} numbers, not {}", curve.times_s.size(),
                                curve.times_s.size() * per_key, curve.values.size())};
  }
  if (!std::ranges::is_sorted(curve.times_s) || curve.times_s.front() < -longest_s ||
      curve.times_s.back() > longest_s) {
    throw GltfFault{"its key times go backwards, or are absurdly large"};
  }
  if (curve.property != anim::Property::Rotation) return;
  for (std::size_t first = per_key == width ? 0 : width; first < curve.values.size(); first += per_key) {
    const float* q = &curve.values[first];
    if (glm::length(Vec4{q[0], q[1], q[2], q[3]}) < 1e-6f) throw GltfFault{"a rotation key is all zeros"};
  }
}

}  // namespace

anim::ClipCurves read_animation(const tinygltf::Model& model, const tinygltf::Animation& animation,
                                std::span<const int> joint_of, std::span<const world::Node> nodes) {
  anim::ClipCurves clip{animation.name};
  for (const tinygltf::AnimationChannel& channel : animation.channels) {
    const auto property = property_of(channel.target_path);
    if (channel.target_node < 0 || !property) continue;
    const tinygltf::AnimationSampler& sampler = checked(animation.samplers, channel.sampler, "sampler");
    anim::Curve curve{checked(joint_of, channel.target_node, "node"), *property,
                      interpolation_of(sampler.interpolation)};
    std::size_t width = *property == anim::Property::Rotation ? 4 : 3;
    if (*property == anim::Property::MorphWeights) width = nodes[curve.joint].morph_weights.size();
    if (width == 0) continue;

    const Numbers times = read_accessor(model, sampler.input, "key times", 1, 1);
    const Numbers values = read_accessor(model, sampler.output, "key values", 1, 4);
    curve.times_s.assign(times.values.begin(), times.values.end());
    curve.values.assign(values.values.begin(), values.values.end());
    check_keys(curve, width);
    clip.curves.push_back(std::move(curve));
  }
  return clip;
}

}  // namespace gambol::content
