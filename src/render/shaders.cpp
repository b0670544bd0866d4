#include "shaders.hpp"

#include <array>
#include <string_view>

#include <fmt/format.h>

namespace gambol::render {
namespace {

// clang-format off
constexpr std::string_view common_glsl =
#include "shaders/common.glsl.inc"
; constexpr std::string_view lamps_glsl =
#include "shaders/lamps.glsl.inc"
; constexpr std::string_view shading_glsl =
#include "shaders/shading.glsl.inc"
; constexpr std::string_view lighting_glsl =
#include "shaders/lighting.glsl.inc"
; constexpr std::string_view screen_vert =
#include "shaders/screen.vert.inc"
; constexpr std::string_view mesh_vert =
#include "shaders/mesh.vert.inc"
; constexpr std::string_view mesh_frag =
#include "shaders/mesh.frag.inc"
; constexpr std::string_view sky_frag =
#include "shaders/sky.frag.inc"
; constexpr std::string_view sprite_vert =
#include "shaders/sprite.vert.inc"
; constexpr std::string_view sprite_frag =
#include "shaders/sprite.frag.inc"
; constexpr std::string_view beam_vert =
#include "shaders/beam.vert.inc"
; constexpr std::string_view beam_frag =
#include "shaders/beam.frag.inc"
; constexpr std::string_view occlusion_frag =
#include "shaders/occlusion.frag.inc"
; constexpr std::string_view shade_frag =
#include "shaders/shade.frag.inc"
; constexpr std::string_view bloom_frag =
#include "shaders/bloom.frag.inc"
; constexpr std::string_view finish_frag =
#include "shaders/finish.frag.inc"
; constexpr std::string_view tint_frag =
#include "shaders/tint.frag.inc"
;
// clang-format on

struct Recipe {
  std::string_view vertex, fragment;
  Features known = 0;
  std::string_view fragment_library;
};

constexpr Features output_features = feature::Hdr | feature::ToneMapped | feature::Fine;

/// By Shader.
constexpr auto recipes = std::to_array<Recipe>({
    {mesh_vert, mesh_frag, ~(feature::Clouds | feature::Stars), lighting_glsl},
    {screen_vert, sky_frag, output_features | feature::Clouds | feature::Stars},
    {sprite_vert, sprite_frag, output_features},
    {beam_vert, beam_frag, output_features | feature::SpotShadows},
    {screen_vert, occlusion_frag},
    {screen_vert, shade_frag},
    {screen_vert, bloom_frag},
    {screen_vert, finish_frag, output_features},
    {screen_vert, tint_frag, output_features},
});

/// By bit.
constexpr auto macro_names = std::to_array<std::string_view>(
    {"COLOR_MAP", "METAL_ROUGH_MAP", "EMISSION_MAP", "NORMAL_MAP", "OCCLUSION_MAP", "SECOND_UV",   "PROJECTED",
     "SKINNED",   "MORPHED",         "CUTOUT",       "FOLIAGE",    "GRID",          "FACETED",     "LIT",
     "SHINY",     "VERTEX_LIT",      "CUTAWAY",      "DEPTH_ONLY", "HDR",           "TONE_MAPPED", "MULTISAMPLED",
     "FINE",      "SUN_SHADOWS",     "SPOT_SHADOWS", "LAMPS",      "CLOUDS",        "STARS"});
static_assert(1U << (macro_names.size() - 1) == feature::Stars);

/// By unit.
constexpr auto sampler_names = std::to_array<const char*>(
    {"color_map", "metal_rough_map", "emission_map", "normal_map", "occlusion_map", "records", "morphs", "sun_shadows",
     "spot_shadows", "cells", "lamp_texels", "depth_map", "noise", "source", "bloom"});
static_assert(sampler_names.size() - 1 == unit::Bloom);

std::string shader_text(Features features, std::string_view library, std::string_view body) {
  std::string text = "#version 330 core\n";
  for (std::size_t bit = 0; bit < macro_names.size(); ++bit)
    text += fmt::format("#define {} {}\n", macro_names[bit], features >> bit & 1U);
  return fmt::format("{}{}{}{}{}\n#line 1\n{}", text, common_glsl, lamps_glsl, shading_glsl, library, body);
}

}  // namespace

const gl::Program& Shaders::use(Shader shader, Features features) {
  const Recipe& recipe = recipes[static_cast<std::size_t>(shader)];
  features &= recipe.known;
  const std::pair key{shader, features};
  if (const auto found = programs_.find(key); found != programs_.end()) {
    found->second.use();
    return found->second;
  }
  const gl::Program& program = programs_
                                   .try_emplace(key, shader_text(features, "", recipe.vertex),
                                                shader_text(features, recipe.fragment_library, recipe.fragment))
                                   .first->second;
  program.use();
  for (int i = 0; i < std::ssize(sampler_names); ++i) program.set(sampler_names[i], i);
  program.set_block("Scene", block::Scene);
  program.set_block("Lamps", block::Lamps);
  return program;
}

void Shaders::draw_vertices(int count) const {
  glBindVertexArray(no_vertices_.id());
  glDrawArrays(GL_TRIANGLES, 0, count);
}

}  // namespace gambol::render
