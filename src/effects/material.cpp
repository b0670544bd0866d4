#include "gambol/effects/material.hpp"

#include "gambol/world/model.hpp"
#include "parts.hpp"

namespace gambol::effects {
namespace {

constexpr Range glow_range{0.0, 100.0};

}  // namespace

void MaterialDef::visit_fields(FieldVisitor& visit) {
  visit("texture", texture);
  visit("normal_map", normal_map);
  visit("texture_m", texture_m, {1e-3, 1e4});
  visit("roughness", roughness, zero_to_one);
  visit("metallic", metallic, zero_to_one);
  visit("unlit", unlit);
  visit("shadows", shadows);
  visit("cutaway", cutaway);
  visit("opacity", opacity, zero_to_one);
  visit("glow", glow, glow_range);
}

void MaterialDef::link(world::Linker& linker) {
  if (linker.prefab().def<world::Model>() == nullptr) linker.incomplete("the material has no model", "add a [model]");
  if (!texture.empty()) texture_image = load_image(linker, texture, linker.where("texture"));
  if (!normal_map.empty()) normal_image = load_image(linker, normal_map, linker.where("normal_map"));
}

void Material::visit_fields(FieldVisitor& visit) {
  visit("opacity", opacity, zero_to_one);
  visit("glow", glow, glow_range);
}

void Material::on_spawn(world::World& /*world*/) {
  opacity = def->opacity;
  glow = def->glow;
}

}  // namespace gambol::effects
