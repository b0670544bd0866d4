#pragma once

#include "gambol/physics/surfaces.hpp"

namespace gambol::physics {

/// How a triangle whose box overlaps another box is tested further. A mesh is searched in its own axes, where boxes
/// tell another story, so its triangles need a test that no such search could be stricter than.
enum class Sieve : std::uint8_t { None, FromAbove, Exact };

inline Sieve sieve_for_mesh(const Quat& rotation) {
  return rotation.x == 0.0f && rotation.z == 0.0f ? Sieve::FromAbove : Sieve::Exact;
}

/// Whether the two come within a centimetre.
bool passes_sieve(Sieve sieve, const Triangle& triangle, const Bounds& bounds);

}  // namespace gambol::physics
