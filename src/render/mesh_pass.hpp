#pragma once

#include "draw_list.hpp"

namespace gambol::render {

/// Draws the batches of a DrawList.
class MeshPass {
 public:
  MeshPass(Shaders& shaders, GpuAssets& assets) : shaders_(shaders), assets_(assets) {}

  void upload(const DrawList& list) const;
  /// Only depth. To a light every wall has two sides, since levels often have only the one that players see.
  void draw_caster(const DrawList::Batch& batch, const Mat4& to_clip);
  /// `picture` is the features of the whole picture. These two set blending and depth writing as they need them.
  void draw_solid(const DrawList::Batch& batch, const Mat4& to_clip, Features picture);
  void draw_see_through(const DrawList::Batch& batch, const Mat4& to_clip, Features picture);

 private:
  void draw(const DrawList::Batch& batch, const Mat4& to_clip, Features features);

  Shaders& shaders_;
  GpuAssets& assets_;
  gl::Buffer instances_;
  gl::BufferTexture records_;
};

}  // namespace gambol::render
