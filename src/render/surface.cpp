#include "surface.hpp"

#include <algorithm>

namespace gambol::render {
namespace {

using world::Material;

/// Anything rougher shows no highlight worth its cost.
constexpr float roughest_shine = 0.85f;
constexpr float roughest_coarse_shine = 0.45f;

Surface::Pass pass_of(const Material& material, const Frame::Model& model) {
  if (material.alpha == Material::Alpha::Blend) return Surface::Pass::Blended;
  // A sphere cannot overlap itself, and a faded one would hide whatever see-through thing it spreads over.
  if (model.opacity < 1.0f)
    return model.def->shape == world::Block::Sphere ? Surface::Pass::Blended : Surface::Pass::Faded;
  return material.alpha == Material::Alpha::Cutout ? Surface::Pass::Cutout : Surface::Pass::Solid;
}

/// Whether these are leaves round something solid, which can cast a rough shadow for them at far less cost.
bool has_solid_heart(const world::ModelAsset& asset, const Material& leaves) {
  const auto is_heart = [](const world::Primitive& part) {
    return part.material.foliage && part.material.alpha == Material::Alpha::Opaque;
  };
  return leaves.foliage && leaves.alpha == Material::Alpha::Cutout &&
         std::ranges::any_of(asset.meshes,
                             [&](const world::Mesh& mesh) { return std::ranges::any_of(mesh.primitives, is_heart); });
}

/// Returns a bit for each that uses the second coordinates.
unsigned bind_own_maps(const Frame::Model& model, const Material& material, GpuAssets& assets, Surface& surface) {
  const auto& asset = model.def->asset;
  unsigned second_uvs = 0;
  for (unsigned i = 0; i < Material::MapCount; ++i) {
    const std::optional<world::Texture>& map = material.maps[i];
    if (!map) continue;
    surface.maps[i] = {assets.texture(asset, asset->images[map->image]), map->wrap_u, map->wrap_v, map->pixelated};
    if (map->second_uv) second_uvs |= 1U << i;
  }
  return second_uvs;
}

void bind_projected_maps(const effects::MaterialDef& change, GpuAssets& assets, Surface& surface) {
  if (change.texture_image)
    surface.maps[Material::ColorMap].texture = assets.texture(change.texture_image, change.texture_image->bytes);
  if (change.normal_image)
    surface.maps[Material::NormalMap].texture = assets.texture(change.normal_image, change.normal_image->bytes);
}

}  // namespace

Surface Surface::of(const Frame::Model& model, const world::Primitive& primitive, bool skinned, bool fine,
                    GpuAssets& assets) {
  static const effects::MaterialDef no_change;
  const effects::MaterialDef& change = model.material != nullptr ? *model.material : no_change;
  const Material& material = primitive.material;
  Surface surface{.pass = pass_of(material, model),
                  .mesh = &assets.mesh(model.def->asset, primitive),
                  .two_sided = material.two_sided};
  surface.casts_shadow =
      change.shadows && !surface.is_see_through() && (fine || !has_solid_heart(*model.def->asset, material));

  const bool projected = change.texture_image || change.normal_image;
  if (projected) bind_projected_maps(change, assets, surface);
  const unsigned second_uvs = projected ? 0 : bind_own_maps(model, material, assets, surface);
  if (!fine) surface.maps[Material::NormalMap] = {};
  for (unsigned i = 0; i < Material::MapCount; ++i)
    surface.features |= feature::when(surface.maps[i].texture != 0, 1U << i);

  const float metallic = change.metallic.value_or(material.metallic);
  const float roughness = change.roughness.value_or(material.roughness);
  const bool lit = !material.unlit && !change.unlit && primitive.topology == world::Primitive::Topology::Triangles;
  const bool shiny =
      roughness < (fine ? roughest_shine : roughest_coarse_shine) || (surface.features & feature::MetalRoughMap) != 0;
  using feature::when;
  surface.features |=
      when(second_uvs != 0, feature::SecondUv) | when(projected, feature::Projected) | when(skinned, feature::Skinned) |
      when(!primitive.targets.empty(), feature::Morphed) |
      when(material.alpha == Material::Alpha::Cutout, feature::Cutout) | when(material.foliage, feature::Foliage) |
      when(material.grid && model.material == nullptr, feature::Grid) | when(surface.mesh->faceted, feature::Faceted) |
      when(change.cutaway && !surface.is_see_through(), feature::Cutaway) | when(lit, feature::Lit) |
      when(lit && shiny, feature::Shiny);
  constexpr Features per_pixel = feature::Shiny | feature::Faceted | feature::OcclusionMap;
  const bool flips_normal = material.two_sided && !material.foliage;
  if (!fine && lit && !flips_normal && (surface.features & per_pixel) == 0) surface.features |= feature::VertexLit;

  // A block with no colour is grey, but a texture is to show as it was painted.
  const Vec4 color = material.grid && change.texture_image ? Vec4{1.0f} : material.color;
  surface.numbers = std::bit_cast<std::array<float, 16>>(
      Mat4{color, Vec4{material.emission, material.alpha_cutoff},
           Vec4{metallic, roughness, material.normal_scale, material.occlusion_strength},
           Vec4{1.0f / change.texture_m, static_cast<float>(second_uvs), surface.pass == Pass::Blended ? 0.0f : 1.0f,
                0.0f}});
  return surface;
}

}  // namespace gambol::render
