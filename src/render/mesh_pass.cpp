#include "mesh_pass.hpp"

namespace gambol::render {
namespace {

constexpr GLuint first_instance_attribute = 7;

/// Those of a surface that decide where it is, and where it has holes.
Features depth_features(const Surface& surface) {
  const Features holes = feature::Cutout | feature::ColorMap | feature::SecondUv | feature::Projected;
  const Features shape = feature::Skinned | feature::Morphed | feature::Foliage;
  return feature::DepthOnly |
         (surface.features & (shape | feature::when((surface.features & feature::Cutout) != 0, holes)));
}

}  // namespace

void MeshPass::upload(const DrawList& list) const {
  gl::upload<DrawList::Instance>(GL_ARRAY_BUFFER, instances_, list.instances);
  records_.fill<Vec4>(unit::Records, GL_RGBA32F, list.records);
}

void MeshPass::draw_caster(const DrawList::Batch& batch, const Mat4& to_clip) {
  glDisable(GL_CULL_FACE);
  draw(batch, to_clip, depth_features(*batch.surface));
}

void MeshPass::draw_solid(const DrawList::Batch& batch, const Mat4& to_clip, Features picture) {
  const Surface& surface = *batch.surface;
  if (surface.pass != Surface::Pass::Cutout) picture &= ~feature::Multisampled;
  glDisable(GL_BLEND);
  glDepthMask(GL_TRUE);
  gl::set_enabled(GL_CULL_FACE, !surface.two_sided);
  gl::set_enabled(GL_SAMPLE_ALPHA_TO_COVERAGE, (picture & feature::Multisampled) != 0);
  draw(batch, to_clip, surface.features | picture);
  glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
}

void MeshPass::draw_see_through(const DrawList::Batch& batch, const Mat4& to_clip, Features picture) {
  const Surface& surface = *batch.surface;
  const Features features = surface.features | (picture & ~feature::Multisampled);
  glEnable(GL_BLEND);
  gl::set_enabled(GL_CULL_FACE, !surface.two_sided);
  if (surface.pass == Surface::Pass::Faded) {
    glDepthMask(GL_TRUE);
    glBlendFunc(GL_ZERO, GL_ONE);
    draw(batch, to_clip,
         depth_features(surface) | feature::when((features & feature::Cutout) != 0, features & feature::Fine));
  }
  glDepthMask(GL_FALSE);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  if (surface.two_sided && surface.mesh->mode == GL_TRIANGLES) {  // The inside of a glass, and then its outside.
    glEnable(GL_CULL_FACE);
    glCullFace(GL_FRONT);
    draw(batch, to_clip, features);
    glCullFace(GL_BACK);
  }
  draw(batch, to_clip, features);
}

void MeshPass::draw(const DrawList::Batch& batch, const Mat4& to_clip, Features features) {
  const Surface& surface = *batch.surface;
  const GpuMesh& mesh = *surface.mesh;
  features &= batch.lamps | ~(feature::Lamps | feature::SpotShadows);
  const gl::Program& program = shaders_.use(Shader::Mesh, features);
  program.set("to_clip", to_clip);
  program.set_vectors("material", surface.numbers);
  for (unsigned map = 0; map < surface.maps.size(); ++map) {
    if ((features >> map & 1U) != 0)
      assets_.bind(static_cast<int>(map), surface.maps[map], (features & feature::Fine) != 0);
  }
  if ((features & feature::Morphed) != 0) {
    program.set("vertex_count", mesh.vertex_count);
    gl::bind(unit::Morphs, GL_TEXTURE_BUFFER, mesh.morphs.texture.id());
  }

  // OpenGL 3.3 has no base instance, so the attributes themselves are moved along.
  glBindVertexArray(mesh.layout.id());
  glBindBuffer(GL_ARRAY_BUFFER, instances_.id());
  constexpr std::size_t stride = sizeof(DrawList::Instance);
  for (GLuint i = 0; i < stride / sizeof(Vec4); ++i) {
    gl::set_attribute(first_instance_attribute + i, 4, GL_FLOAT, stride, batch.first * stride + i * sizeof(Vec4));
    glVertexAttribDivisor(first_instance_attribute + i, 1);
  }
  glFrontFace(batch.mirrored ? GL_CW : GL_CCW);
  glDrawElementsInstanced(mesh.mode, mesh.index_count, GL_UNSIGNED_INT, nullptr, batch.count);
}

}  // namespace gambol::render
