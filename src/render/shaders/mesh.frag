in vec3 world_position;
in vec3 world_normal;
in vec2 surface_uv;
in vec4 surface_color;
#if GRID
in vec3 grid_position;
#endif

uniform sampler2D color_map;
uniform sampler2DShadow shadow_map;
uniform vec3 emission;
uniform float alpha_cutoff;
uniform float least_alpha;

out vec4 pixel;

float sunlit(vec3 normal) {
  // Looking up a little off the surface keeps it from shadowing itself.
  vec3 at = (sun_matrix * vec4(world_position + normal * shadow_texel_m * 1.5, 1.0)).xyz;
  float beyond = smoothstep(0.8, 0.98, max(max(abs(at.x), abs(at.y)), at.z));
  at = at * 0.5 + 0.5;
  float spread = 0.7 / float(textureSize(shadow_map, 0).x);
  float lit = texture(shadow_map, at + vec3(spread, spread * 0.5, 0.0)) +
              texture(shadow_map, at + vec3(-spread, spread * 0.5, 0.0)) +
              texture(shadow_map, at + vec3(0.0, -spread, 0.0));
  return mix(lit / 3.0, 1.0, beyond);
}

vec3 lamplight(vec3 normal) {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < int(light_count); ++i) {
    vec3 to_light = lights[i].position_and_range.xyz - world_position;
    float distance_m = max(length(to_light), 1e-3);
    to_light /= distance_m;
    float reach = max(1.0 - distance_m / lights[i].position_and_range.w, 0.0);
    float cone = lights[i].direction_and_cone.w;
    float aimed = smoothstep(cone, mix(cone, 1.0, 0.3), dot(-to_light, lights[i].direction_and_cone.xyz));
    sum += lights[i].color.rgb * reach * reach * aimed * max(dot(normal, to_light) * 0.8 + 0.2, 0.0);
  }
  return sum;
}

vec3 light_on(vec3 normal) {
  vec3 bounce = (sun_color * 0.3 + horizon * 0.25) * vec3(1.0, 0.92, 0.8);
  vec3 skylight = mix(bounce, mix(horizon, zenith, 0.3) * 1.25, normal.y * 0.5 + 0.5);
  // A little from the side, so that two walls in shade still differ.
  skylight *= 1.0 + 0.18 * dot(normal.xz, vec2(sun_direction.z, -sun_direction.x));
  float facing = clamp(dot(normal, sun_direction) * 1.15, 0.0, 1.0);
  return skylight * ambient + sun_color * (0.85 * facing * sunlit(normal)) + lamplight(normal);
}

#if GRID
// Darkens along lines a metre apart, which fade out before they can shimmer.
float grid_shade() {
  vec3 pixel_m = fwidth(grid_position);
  vec3 across = abs(normalize(cross(dFdx(grid_position), dFdy(grid_position))));
  vec3 gap_m = abs(fract(grid_position + 0.5) - 0.5);
  vec3 lines = clamp((0.012 - gap_m) / (pixel_m + 1e-6) + 0.5, 0.0, 1.0) * (1.0 - smoothstep(0.02, 0.2, pixel_m));
  lines *= step(across, vec3(0.7));
  return 1.0 - 0.22 * max(lines.x, max(lines.y, lines.z));
}
#endif

void main() {
  vec4 color = surface_color;
#if TEXTURED
  color *= texture(color_map, surface_uv);
#endif
#if GRID
  color.rgb *= grid_shade();
#endif
#if LIT
  vec3 from_eye = world_position - eye;
  vec3 face_normal = cross(dFdx(from_eye), dFdy(from_eye));
  bool smooth_shaded = dot(world_normal, world_normal) > 0.01;
  color.rgb *= light_on(normalize(smooth_shaded ? (gl_FrontFacing ? world_normal : -world_normal) : face_normal));
#endif
#if CUTOUT
  if (color.a < alpha_cutoff) discard;
#endif
  float haze = length(world_position - eye) / 260.0;
  pixel = vec4(to_screen(mix(color.rgb + emission, horizon, haze * haze / (0.2 + haze * haze))), max(color.a, least_alpha));
}
