#pragma once

#include <cmath>

#include "gambol/core/math.hpp"

/// A vector or a rotation in one register, for the arithmetic that IK does on single joints. It takes a third of the
/// instructions that GLM's does. Every operation is exactly specified, so all CPUs and compilers agree.
namespace gambol::anim {

/// x, y, z and w. A vector's w is zero.
using Quad = float __attribute__((vector_size(4 * sizeof(float))));

inline Quad quad(const Vec3& v) { return Quad{v.x, v.y, v.z, 0.0f}; }
inline Quad quad(const Quat& q) { return Quad{q.x, q.y, q.z, q.w}; }
inline Vec3 as_vector(Quad v) { return {v[0], v[1], v[2]}; }
inline Quat as_rotation(Quad q) { return {q[3], q[0], q[1], q[2]}; }

template <int X, int Y, int Z, int W>
Quad shuffled(Quad v) {
  // As integers, which x86 can shuffle without first copying them.
  using Words = int __attribute__((vector_size(sizeof(Quad))));
  const auto words = __builtin_bit_cast(Words, v);
  return __builtin_bit_cast(Quad, __builtin_shufflevector(words, words, X, Y, Z, W));
}

/// In every lane.
inline Quad lane_sum(Quad v) {
  const Quad pairs = v + shuffled<1, 0, 3, 2>(v);
  return pairs + shuffled<2, 3, 0, 1>(pairs);
}
inline float dot(Quad a, Quad b) { return lane_sum(a * b)[0]; }
inline float length(Quad v) { return std::sqrt(dot(v, v)); }
inline Quad normalised(Quad v) { return v / length(v); }

/// Of the first three lanes. Its w is zero.
inline Quad cross(Quad a, Quad b) {
  return shuffled<1, 2, 0, 3>(a * shuffled<1, 2, 0, 3>(b) - shuffled<1, 2, 0, 3>(a) * b);
}

inline Quad inverse_rotation(Quad q) { return q * Quad{-1.0f, -1.0f, -1.0f, 1.0f}; }

/// The rotation `inner`, and then `outer`.
inline Quad composed(Quad outer, Quad inner) {
  const Quad mixed = shuffled<0, 1, 2, 0>(outer) * shuffled<3, 3, 3, 0>(inner) +
                     shuffled<1, 2, 0, 1>(outer) * shuffled<2, 0, 1, 1>(inner);
  return (shuffled<3, 3, 3, 3>(outer) * inner - shuffled<2, 0, 1, 2>(outer) * shuffled<1, 2, 0, 2>(inner)) +
         mixed * Quad{1.0f, 1.0f, 1.0f, -1.0f};
}

inline Quad rotated(Quad q, Quad v) {
  const Quad twice = cross(q, v + v);
  return v + twice * shuffled<3, 3, 3, 3>(q) + cross(q, twice);
}

/// Takes out the rounding that builds up in a product of rotations, with no square root.
inline Quad renormalised(Quad q) { return q * (1.5f - lane_sum(q * (q * 0.5f))); }

/// The part of `v` that is at right angles to `axis`, which has unit length.
inline Quad part_across(Quad v, Quad axis) { return v - axis * lane_sum(v * axis); }

}  // namespace gambol::anim
