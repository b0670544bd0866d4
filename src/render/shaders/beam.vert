// A closed pyramid of 16 sides round a spot's cone.
uniform mat4 to_clip;
uniform int lamp_index;
uniform float cone_cosine;

void main() {
  Lamp lamp = lamps[lamp_index];
  int triangle = gl_VertexID / 3;
  int corner = gl_VertexID % 3;
  bool is_base = triangle >= 16;
  float angle = float(triangle + (is_base ? corner : 3 - corner)) * (6.2831853 / 16.0);
  vec3 side = normalize(cross(lamp.direction, abs(lamp.direction.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
  float spread = 1.03 * sqrt(1.0 - cone_cosine * cone_cosine) / cone_cosine;
  vec3 rim = lamp.direction + (side * cos(angle) + cross(lamp.direction, side) * sin(angle)) * spread;
  vec3 offset = corner != 0 ? rim : (is_base ? lamp.direction : vec3(0.0));
  gl_Position = to_clip * vec4(lamp.position + offset / lamp.per_range, 1.0);
}
