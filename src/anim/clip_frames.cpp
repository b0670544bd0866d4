#include "clip_frames.hpp"

#include <algorithm>
#include <cmath>

namespace gambol::anim {
namespace {

constexpr int max_halvings = 6;

float just_before(float time_s) { return std::nextafter(time_s, -std::numeric_limits<float>::infinity()); }

bool jumps_at(const Curve& curve, std::size_t key) {
  if (key == 0) return false;
  if (curve.times_s[key] == curve.times_s[key - 1]) return true;
  if (curve.interpolation != Interpolation::Step) return false;
  const float* value = &curve.values[key * curve.width()];
  return !std::equal(value, value + curve.width(), value - curve.width());
}

/// A rotation is given in the hemisphere of `near`.
Vec4 curve_value(const Curve& curve, float time_s, const Vec4& near) {
  ScaledTransform joint;
  curve.apply(time_s, joint);
  if (curve.property != Property::Rotation)
    return {curve.property == Property::Position ? joint.position : joint.scale, 0.0f};
  const Vec4 xyzw{joint.rotation.x, joint.rotation.y, joint.rotation.z, joint.rotation.w};
  return glm::dot(xyzw, near) < 0.0f ? -xyzw : xyzw;
}

/// Whether the line between a curve's last two values leaves it.
bool strays(const FramedCurve& framed, float from_s, float to_s) {
  const Curve& curve = *framed.curve;
  const Vec4& from = framed.values[framed.values.size() - 2];
  const Vec4& to = framed.values.back();
  const bool turns = curve.property == Property::Rotation;
  if (curve.interpolation == Interpolation::CubicSpline) {
    return std::ranges::any_of(std::array{0.25f, 0.5f, 0.75f}, [&](float share) {
      const Vec4 line = glm::mix(from, to, share);
      const Vec4 actual = curve_value(curve, glm::mix(from_s, to_s, share), line);
      return (turns ? 2 * glm::distance(glm::normalize(line), actual) : glm::distance(line, actual)) > framed.tolerance;
    });
  }
  // A chord of length c runs ahead of its arc, and then behind it, by a turn of about c^3 / (18 sqrt 3).
  const float chord = glm::distance(from, to);
  return turns && curve.interpolation == Interpolation::Linear && chord * chord * chord / 31 > framed.tolerance;
}

class FrameChooser {
 public:
  explicit FrameChooser(std::span<FramedCurve> curves) : curves_(curves) {}

  std::vector<float> times_s;

  /// The frame is shown at `time_s`, and holds the curves' values at `source_s`. They differ just before a step.
  void add(float time_s, float source_s) {
    times_s.push_back(time_s);
    for (auto& [curve, tolerance, values] : curves_)
      values.push_back(curve_value(*curve, source_s, values.empty() ? Vec4{0.0f} : values.back()));
  }

  /// As add(), after as many frames on the way as it takes to follow the curves.
  void reach(float time_s, float source_s, int halvings_left = max_halvings) {
    const float from_s = times_s.back();
    add(time_s, source_s);
    const auto is_lost = [&](const FramedCurve& curve) { return strays(curve, from_s, source_s); };
    if (halvings_left == 0 || std::ranges::none_of(curves_, is_lost)) return;
    times_s.pop_back();
    for (FramedCurve& curve : curves_) curve.values.pop_back();
    const float middle_s = (from_s + time_s) / 2;
    reach(middle_s, middle_s, halvings_left - 1);
    reach(time_s, source_s, halvings_left - 1);
  }

 private:
  std::span<FramedCurve> curves_;
};

}  // namespace

std::vector<float> choose_frames(std::span<FramedCurve> curves, float start_s, float end_s, std::size_t limit) {
  std::vector<float> keys_s{start_s, end_s};
  std::vector<float> steps_s;
  const Curve* last = nullptr;
  for (const FramedCurve& framed : curves) {
    const Curve& curve = *framed.curve;
    const bool same_times = last != nullptr && last->times_s == curve.times_s;  // As is usual. It shortens the sort.
    for (std::size_t key = 0; key < curve.times_s.size(); ++key) {
      if (curve.times_s[key] <= start_s) continue;
      if (!same_times) keys_s.push_back(curve.times_s[key]);
      if (jumps_at(curve, key)) steps_s.push_back(curve.times_s[key]);
    }
    last = &curve;
  }
  std::ranges::sort(keys_s);
  std::ranges::sort(steps_s);
  keys_s.erase(std::unique(keys_s.begin(), keys_s.end()), keys_s.end());

  FrameChooser frames{curves};
  frames.add(start_s, start_s);
  for (std::size_t i = 1; i < keys_s.size() && frames.times_s.size() <= limit; ++i) {
    const bool step = std::ranges::binary_search(steps_s, keys_s[i]);
    frames.reach(keys_s[i], step ? just_before(keys_s[i]) : keys_s[i]);
    if (step) frames.add(keys_s[i], keys_s[i]);
  }
  return std::move(frames.times_s);
}

}  // namespace gambol::anim
