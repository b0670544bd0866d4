layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 color;
layout(location = 4) in vec4 joints;
layout(location = 5) in vec4 weights;
layout(location = 6) in vec2 second_uv;
// These are a copy's own: see DrawList::Instance.
layout(location = 7) in mat3x4 copy_rows;
layout(location = 10) in vec4 copy_color;
layout(location = 11) in vec4 copy_extras;

uniform mat4 to_clip;
uniform vec4 material[4];  // See Surface.
uniform samplerBuffer records;
uniform samplerBuffer morphs;
uniform int vertex_count;

invariant gl_Position;
out vec3 from_eye;
out vec3 world_normal;
out vec4 surface_uvs;
out vec4 surface_color;
out vec3 model_position;
#if VERTEX_LIT
out vec4 ambient_and_sun;
out vec3 shadow_place;
out vec3 if_black;  // The pixel's colour, by that of its texture.
out vec3 if_white;
#endif
flat out vec2 glow_and_opacity;

mat3x4 rows_at(int texel) {
  return mat3x4(texelFetch(records, texel), texelFetch(records, texel + 1), texelFetch(records, texel + 2));
}

// Gusts roll across the ground. Stalks bend most near their roots, and leaves flutter each by itself.
vec3 sway(vec3 root, float height_m) {
  vec2 place = root.xz + eye.xz;
  float gust = sin(time_s * 1.3 + place.x * 0.35 + place.y * 0.2) + 0.4 * sin(time_s * 2.3 + place.y * 0.9) + 0.5;
  vec3 flutter = sin(time_s * vec3(3.1, 3.9, 4.7) + position.yzx * 9.0 + place.x);
  float freedom = min(height_m, 0.5) + 0.1 * min(height_m, 8.0);
  return (vec3(0.8, 0.0, 0.6) * gust + flutter * 0.35) * (freedom * wind_mps * 0.025);
}

void main() {
  vec3 place = position;
  vec3 facing = normal;
#if MORPHED
  for (int i = 0; i < int(copy_extras.z); ++i) {
    vec2 target_and_weight = texelFetch(records, int(copy_extras.y) + i).xy;
    int texel = 2 * (int(target_and_weight.x) * vertex_count + gl_VertexID);
    place += texelFetch(morphs, texel).xyz * target_and_weight.y;
    facing += texelFetch(morphs, texel + 1).xyz * target_and_weight.y;
  }
#endif
#if SKINNED
  ivec4 texels = int(copy_extras.x) + 3 * ivec4(joints);
  mat3x4 skin = rows_at(texels.x) * weights.x + rows_at(texels.y) * weights.y + rows_at(texels.z) * weights.z +
                rows_at(texels.w) * weights.w;
  mat3x4 rows = mat4(skin[0], skin[1], skin[2], vec4(0.0, 0.0, 0.0, 1.0)) * copy_rows;
#else
  mat3x4 rows = copy_rows;
#endif
  from_eye = vec4(place, 1.0) * rows;
#if FOLIAGE
  vec3 root = vec3(copy_rows[0].w, copy_rows[1].w, copy_rows[2].w);
  from_eye += sway(root, abs(from_eye.y - root.y));
#endif
  gl_Position = to_clip * vec4(from_eye, 1.0);

  // The cofactors turn a normal rightly under any scale.
  mat3 basis = transpose(mat3(rows));
  mat3 cofactors = mat3(cross(basis[1], basis[2]), cross(basis[2], basis[0]), cross(basis[0], basis[1]));
  vec3 turned = cofactors * facing * sign(dot(basis[0], cofactors[0]));
  world_normal = turned * inversesqrt(max(dot(turned, turned), 1e-30));

  surface_uvs = vec4(uv, second_uv);
  surface_color = color * material[0] * vec4(copy_color.rgb, 1.0);
  model_position = position * vec3(length(basis[0]), length(basis[1]), length(basis[2]));
#if VERTEX_LIT
  Point point = Point(from_eye, world_normal, -normalize(from_eye), vec3(1.0), vec3(0.0), 1.0);
  ambient_and_sun = vec4(ambient_light(point) + copy_extras.w, respond(point, sun_direction, 0.0).g);
  shadow_place = sun_place(cascades[0], from_eye, world_normal, 0.0);
#endif
#if VERTEX_SHADED
  float sun = ambient_and_sun.a * (SUN_SHADOWS != 0 ? sunlit(shadow_place, 0.0, 0.0) : 1.0);
  float clearness = exp(-fog_per_m * length(from_eye));
  if_black = to_screen(mix(fog_color, material[1].rgb, clearness));
  vec3 light = material[1].rgb + surface_color.rgb * (ambient_and_sun.rgb + sun_color * sun);
  if_white = to_screen(mix(fog_color, light, clearness));
#endif
  glow_and_opacity = vec2(copy_extras.w, copy_color.a);
}
