uniform int lamp_index;
uniform float cone_cosine;
uniform float strength;
uniform sampler2D depth_map;

out vec4 pixel;

// The distances between which a ray from the eye is in a lamp's range and cone. The first is the greater if it misses.
vec2 span_inside(Lamp lamp, vec3 ray) {
  vec3 start = -lamp.position;
  float along = dot(start, ray);
  float half_chord = sqrt(max(along * along - dot(start, start) + 1.0 / (lamp.per_range * lamp.per_range), 0.0));
  vec2 span = vec2(max(-along - half_chord, 0.0), half_chord - along);

  float squared = cone_cosine * cone_cosine;
  float ray_ahead = dot(ray, lamp.direction);
  float start_ahead = dot(start, lamp.direction);
  float a = ray_ahead * ray_ahead - squared;
  float b = ray_ahead * start_ahead - squared * along;
  float root = sqrt(max(b * b - a * (start_ahead * start_ahead - squared * dot(start, start)), 0.0));
  vec2 cuts = vec2(-b - root, -b + root) / (a < 0.0 ? min(a, -1e-6) : max(a, 1e-6));
  // A ray steeper than the cone goes in and out. Any other stays inside at one end.
  vec2 cone = a < 0.0 ? cuts.yx : (ray_ahead > 0.0 ? vec2(cuts.y, far_m) : vec2(0.0, cuts.x));
  return vec2(max(span.x, cone.x), min(span.y, cone.y));
}

void main() {
  const int steps = FINE != 0 ? 24 : 2;
  Lamp lamp = lamps[lamp_index];
  vec3 ray = (from_clip * vec4(gl_FragCoord.xy * pixel_share * 2.0 - 1.0, 0.0, 1.0)).xyz;
  float solid_m = depth_m(texelFetch(depth_map, ivec2(gl_FragCoord.xy), 0).r) * length(ray);
  ray = normalize(ray);
  vec2 span = span_inside(lamp, ray);
  float step_m = max(min(span.y, solid_m) - span.x, 0.0) / float(steps);

  float sum = 0.0;
  // Only shadows have edges that a few steps would turn into bands.
  float first = SPOT_SHADOWS != 0 ? dither(gl_FragCoord.xy) : 0.5;
  for (int i = 0; i < steps; ++i) {
    vec3 position = ray * (span.x + (float(i) + first) * step_m);
    float distance_m = max(distance(lamp.position, position), 1e-3);
    // The cone is thin near the lamp, and the light there that much denser.
    float lit = lamp_reach(lamp, (lamp.position - position) / distance_m, distance_m) / (0.3 + distance_m * 0.5);
#if SPOT_SHADOWS
    lit *= texture(spot_shadows, spot_place(lamp_index, position));
#endif
    sum += lit;
  }
  vec3 light = lamp.color * (sum * step_m * strength * 0.06 * exp(-fog_per_m * span.x));
  // Added to colours that are already encoded, the faint edge would count for far too much.
  pixel = vec4(HDR != 0 ? to_target(light) : light / (0.55 + light), 0.0);
}
