#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "gambol/anim/skeleton.hpp"

/// Animation as it was authored. Evaluating it follows the glTF specification exactly, and is slow;
/// a Clip is the form that games play.
namespace gambol::anim {

enum class Interpolation : std::uint8_t { Step, Linear, CubicSpline };
enum class Property : std::uint8_t { Position, Rotation, Scale, MorphWeights };

/// The keys of one property of one joint.
struct Curve {
  int joint = 0;
  Property property = Property::Position;
  Interpolation interpolation = Interpolation::Linear;
  std::vector<float> times_s;  ///< At least one, and never falling.
  /// width() floats for each key; for a spline, that many each for in-tangent, value and out-tangent.
  /// A rotation is x, y, z, w.
  std::vector<float> values;

  std::size_t width() const {
    return values.size() / times_s.size() / (interpolation == Interpolation::CubicSpline ? 3 : 1);
  }
  /// Writes width() floats. Outside its keys a curve holds its first or last value.
  void evaluate(float time_s, std::span<float> out) const;
  /// Sets this curve's property in `transform`. Morph weights leave it alone.
  void apply(float time_s, ScaledTransform& transform) const;
};

struct ClipCurves {
  std::string name;
  std::vector<Curve> curves;

  float first_key_s() const;
  float last_key_s() const;
};

/// Every joint's model-space matrix at a time in `clip`, or at rest if that is null.
std::vector<Mat4> exact_matrices(const Skeleton& skeleton, const ClipCurves* clip = nullptr, float time_s = 0.0f);

}  // namespace gambol::anim
