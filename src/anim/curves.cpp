#include "gambol/anim/curves.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "key_search.hpp"

namespace gambol::anim {
namespace {

Quat unit_rotation(std::span<const float> xyzw) { return glm::normalize(Quat{xyzw[3], xyzw[0], xyzw[1], xyzw[2]}); }

void evaluate_spline(const Curve& curve, const KeyPair& keys, std::span<float> out) {
  const std::size_t width = out.size();
  const float span_s = curve.times_s[keys.after] - curve.times_s[keys.before];
  const float t = keys.share;
  const float arrival = t * t * (3.0f - 2.0f * t);
  const float leaving_slope = span_s * t * (1.0f - t) * (1.0f - t);
  const float arriving_slope = span_s * t * t * (t - 1.0f);
  const float* before = &curve.values[3 * width * keys.before];
  const float* after = &curve.values[3 * width * keys.after];
  for (std::size_t i = 0; i < width; ++i) {
    out[i] = (1.0f - arrival) * before[width + i] + leaving_slope * before[2 * width + i] + arrival * after[width + i] +
             arriving_slope * after[i];
  }
}

}  // namespace

void Curve::evaluate(float time_s, std::span<float> out) const {
  assert(out.size() == width());
  const KeyPair keys = find_keys(times_s, time_s);
  if (interpolation == Interpolation::CubicSpline) return evaluate_spline(*this, keys, out);

  const auto before = std::span{values}.subspan(keys.before * out.size(), out.size());
  const auto after = std::span{values}.subspan(keys.after * out.size(), out.size());
  if (interpolation == Interpolation::Step || keys.share == 0.0f) {
    std::ranges::copy(before, out.begin());
  } else if (property == Property::Rotation) {
    const Quat between = slerp(unit_rotation(before), unit_rotation(after), keys.share);
    std::ranges::copy(std::array{between.x, between.y, between.z, between.w}, out.begin());
  } else {
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = before[i] + (after[i] - before[i]) * keys.share;
  }
}

void Curve::apply(float time_s, ScaledTransform& transform) const {
  if (property == Property::Position) evaluate(time_s, {&transform.position.x, 3});
  if (property == Property::Scale) evaluate(time_s, {&transform.scale.x, 3});
  if (property == Property::Rotation) {
    std::array<float, 4> xyzw{};
    evaluate(time_s, xyzw);
    transform.rotation = unit_rotation(xyzw);
  }
}

float ClipCurves::first_key_s() const {
  float first = last_key_s();
  for (const Curve& curve : curves) first = std::min(first, curve.times_s.front());
  return first;
}

float ClipCurves::last_key_s() const {
  float last = 0.0f;
  for (const Curve& curve : curves) last = std::max(last, curve.times_s.back());
  return last;
}

std::vector<Mat4> exact_matrices(const Skeleton& skeleton, const ClipCurves* clip, float time_s) {
  std::vector<JointDef> posed = skeleton.joints();
  if (clip != nullptr) {
    for (const Curve& curve : clip->curves) curve.apply(time_s, posed[curve.joint].rest);
  }
  std::vector<Mat4> matrices;
  matrices.reserve(posed.size());
  for (const JointDef& joint : posed) {
    matrices.push_back(joint.parent == no_joint ? joint.rest.matrix() : matrices[joint.parent] * joint.rest.matrix());
  }
  return matrices;
}

}  // namespace gambol::anim
