#pragma once

#include "gambol/render/frame.hpp"

namespace gambol::render {

/// A frame's meshes, sorted into as few draws as will do.
struct DrawList {
  /// Copies of one primitive.
  struct Batch {
    const world::ModelDef* model;
    const world::Primitive* primitive;
    bool skinned;
    bool mirrored;
    std::span<const float> morph_weights;  ///< Empty if they are all zero.
    int first;  ///< In `records`: one texel for each copy, with its colour and where its matrices are.
    int count;
  };

  std::vector<Vec4> records;  ///< For the vertex shader. A matrix is three rows.
  std::vector<Batch> seen;    ///< Solid ones first, then see-through ones from far to near.
  std::vector<Batch> casters;

  /// The matrices take world space to the clip space of the camera, and of the sun.
  void build(const Frame& frame, const Mat4& camera, const Mat4& sun);
};

}  // namespace gambol::render
