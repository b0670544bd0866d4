layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 color;
layout(location = 4) in vec4 joints;
layout(location = 5) in vec4 weights;

uniform mat4 to_clip;
uniform samplerBuffer records;
uniform int first_record;
uniform vec4 material_color;

out vec3 world_position;
out vec3 world_normal;
out vec2 surface_uv;
out vec4 surface_color;
#if GRID
out vec3 grid_position;
#endif

mat3x4 rows_at(int texel) {
  return mat3x4(texelFetch(records, texel), texelFetch(records, texel + 1), texelFetch(records, texel + 2));
}

void main() {
  vec4 record = texelFetch(records, first_record + gl_InstanceID);
  int first = int(record.a);
#if SKINNED
  ivec4 texels = first + 3 * ivec4(joints);
  mat3x4 rows = rows_at(texels.x) * weights.x + rows_at(texels.y) * weights.y + rows_at(texels.z) * weights.z +
                rows_at(texels.w) * weights.w;
#else
  mat3x4 rows = rows_at(first);
#endif
  world_position = vec4(position, 1.0) * rows;

  // The cofactors turn a normal rightly under any scale.
  mat3 basis = transpose(mat3(rows));
  mat3 cofactors = mat3(cross(basis[1], basis[2]), cross(basis[2], basis[0]), cross(basis[0], basis[1]));
  vec3 turned = cofactors * normal * sign(dot(basis[0], cofactors[0]));
  world_normal = turned * inversesqrt(max(dot(turned, turned), 1e-30));

  surface_uv = uv;
  surface_color = color * material_color * vec4(record.rgb, 1.0);
#if GRID
  grid_position = position * vec3(length(basis[0]), length(basis[1]), length(basis[2]));
#endif
  gl_Position = to_clip * vec4(world_position, 1.0);
}
