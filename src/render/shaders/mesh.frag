in vec3 from_eye;
in vec3 world_normal;
in vec4 surface_uvs;
in vec4 surface_color;
in vec3 model_position;
#if VERTEX_LIT
in vec4 ambient_and_sun;
in vec3 shadow_place;
in vec3 if_black;
in vec3 if_white;
#endif
flat in vec2 glow_and_opacity;

uniform vec4 material[4];  // See Surface.
uniform sampler2D color_map;
uniform sampler2D metal_rough_map;
uniform sampler2D emission_map;
uniform sampler2D normal_map;
uniform sampler2D occlusion_map;

out vec4 pixel;

// The way that this triangle faces, along the model's own axes.
vec3 model_facing() { return cross(dFdx(model_position), dFdy(model_position)); }

vec2 uv_of(int map) {
#if PROJECTED
  // The weights settle a tie, as on a ramp of 45 degrees, the same way in every pixel.
  vec3 facing = abs(model_facing()) * vec3(1.03, 1.1, 1.0);
  vec2 side = vec2(facing.x > facing.z ? model_position.z : model_position.x, -model_position.y);
  return (facing.y > max(facing.x, facing.z) ? model_position.xz : side) * material[3].x;
#elif SECOND_UV
  return (int(material[3].y) >> map & 1) != 0 ? surface_uvs.zw : surface_uvs.xy;
#else
  return surface_uvs.xy;
#endif
}

// Darkens along lines a metre apart, which fade out before they can shimmer.
float grid_shade() {
  vec3 pixel_m = fwidth(model_position);
  vec3 gap_m = abs(fract(model_position + 0.5) - 0.5);
  vec3 lines = clamp((0.012 - gap_m) / (pixel_m + 1e-6) + 0.5, 0.0, 1.0) * (1.0 - smoothstep(0.02, 0.2, pixel_m));
  lines *= step(abs(normalize(model_facing())), vec3(0.7));
  return 1.0 - 0.22 * max(lines.x, max(lines.y, lines.z));
}

// Takes the tangents from how the coordinates change across the screen, so a mesh needs none.
vec3 bumped(vec3 normal) {
  vec2 uv = uv_of(3);
  vec3 bump = (texture(normal_map, uv).xyz * 2.0 - 1.0) * vec3(material[2].zz, 1.0);
  vec3 along_x = cross(dFdy(from_eye), normal);
  vec3 along_y = cross(normal, dFdx(from_eye));
  vec3 tangent = along_x * dFdx(uv.x) + along_y * dFdy(uv.x);
  vec3 bitangent = along_x * dFdx(uv.y) + along_y * dFdy(uv.y);
  float size = inversesqrt(max(max(dot(tangent, tangent), dot(bitangent, bitangent)), 1e-30));
  return normalize((tangent * bump.x - bitangent * bump.y) * size + normal * max(bump.z, 0.01));  // glTF's v runs down.
}

vec3 surface_normal() {
#if FACETED
  vec3 normal = normalize(cross(dFdx(from_eye), dFdy(from_eye)));
#else
  vec3 normal = world_normal * inversesqrt(max(dot(world_normal, world_normal), 1e-12));
  // A leaf's normal is that of the whole crown, from whichever side it is seen.
  if (FOLIAGE == 0 && !gl_FrontFacing) normal = -normal;
#endif
#if NORMAL_MAP
  normal = bumped(normal);
#endif
  return normal;
}

#if VERTEX_LIT
vec3 shade(vec3 color, float distance_m) {
  float sun = ambient_and_sun.a * (SUN_SHADOWS != 0 ? sunlit(shadow_place, 0.0, 0.0) : 1.0);
  Point point = Point(from_eye, world_normal, vec3(0.0), vec3(1.0), vec3(0.0), 1.0);
  return color * (ambient_and_sun.rgb + sun_color * sun + lamps_light(point));
}
#else
vec3 shade(vec3 color, float distance_m) {
  vec2 metal_rough = material[2].xy;
#if METAL_ROUGH_MAP
  metal_rough *= texture(metal_rough_map, uv_of(1)).bg;
#endif
  float openness = 1.0;
#if OCCLUSION_MAP
  openness = mix(1.0, texture(occlusion_map, uv_of(4)).r, material[2].w);
#endif
  // Rough metal is what a glTF material is when it says nothing, so that must look much like paint.
  float metal = SHINY != 0 ? metal_rough.x * (1.0 - 0.6 * metal_rough.y * metal_rough.y) : 0.0;
  return light_on(Point(from_eye, surface_normal(), -from_eye / distance_m, color * (1.0 - metal),
                        mix(vec3(0.04), color, metal), max(metal_rough.y, 0.12)),
                  openness) + color * glow_and_opacity.x;
}
#endif

// How much of a pixel a cut-out covers.
float coverage(float alpha) {
#if COLOR_MAP && FINE
  // A small picture of leaves averages their alpha away, and distant trees would go bare.
  vec2 texels = fwidth(uv_of(0)) * vec2(textureSize(color_map, 0));
  alpha *= 1.0 + min(0.02 * max(texels.x + texels.y - 2.0, 0.0), 0.3);
#endif
#if FOLIAGE && FINE && !DEPTH_ONLY
  // A card of leaves that is seen edge on would show as a streak.
  alpha *= saturate(abs(dot(normalize(cross(dFdx(from_eye), dFdy(from_eye))), normalize(from_eye))) * 2.2 + 0.05);
#endif
#if MULTISAMPLED
  return saturate((alpha - material[1].w) / max(fwidth(alpha), 1e-4) + 0.5);
#else
  return step(material[1].w, alpha);
#endif
}

// How much is cut from what is close to the eye, or in a cone from there to the camera's subject. The floor is spared.
float cut_share() {
  float along_m = dot(from_eye, line_of_sight);
  float aside = length(from_eye - line_of_sight * along_m) / max(along_m, near_m);
  float above_pivot_m = from_eye.y - line_of_sight.y * pivot_m;
  float in_the_way = saturate(max((0.5 - aside) * 6.0, 2.5 - along_m));
  return in_the_way * saturate(pivot_m - 0.3 - along_m) * saturate(above_pivot_m * 3.0 + 4.0);
}

vec3 finish(vec3 painted) {
#if VERTEX_SHADED
  return mix(if_black, if_white, painted);
#else
  vec3 color = surface_color.rgb * from_srgb(painted) * (GRID != 0 ? grid_shade() : 1.0);
  float distance_m = length(from_eye);
  vec3 light = material[1].rgb * (EMISSION_MAP != 0 ? from_srgb(texture(emission_map, uv_of(2)).rgb) : vec3(1.0));
  light += LIT != 0 ? shade(color, distance_m) : color * (1.0 + glow_and_opacity.x);
  return to_target(mix(fog_color, light, exp(-fog_per_m * distance_m)));
#endif
}

void main() {
#if CUTAWAY
  if (cut_share() > dither(gl_FragCoord.xy) + 0.01) discard;
#endif
  vec4 painted = COLOR_MAP != 0 ? texture(color_map, uv_of(0)) : vec4(1.0);
  float alpha = max(surface_color.a * painted.a, material[3].z) * glow_and_opacity.y;
#if CUTOUT
  float cover = coverage(surface_color.a * painted.a);
  if (cover < 0.1) discard;
  if (MULTISAMPLED != 0) alpha = cover;
#endif
  pixel = DEPTH_ONLY != 0 ? vec4(0.0) : vec4(finish(painted.rgb), saturate(alpha));
}
