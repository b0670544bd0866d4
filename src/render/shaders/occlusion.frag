// Finds how open each pixel is to the sky, from the depths around it. The result is noisy: see shade.frag.
uniform sampler2D depth_map;

out vec2 openness_and_depth;

vec3 position_at(vec2 pixel) {
  vec2 uv = (floor(pixel) + 0.5) * pixel_share;
  return (from_clip * vec4(uv * 2.0 - 1.0, 0.0, 1.0)).xyz * depth_m(textureLod(depth_map, uv, 0.0).r);
}

// The shorter of the steps to two opposite neighbours, since the other may cross an edge.
vec3 slope(vec3 here, vec2 step) {
  vec3 ahead = position_at(gl_FragCoord.xy + step) - here;
  vec3 behind = here - position_at(gl_FragCoord.xy - step);
  return dot(ahead, ahead) < dot(behind, behind) ? ahead : behind;
}

void main() {
  const float reach_m = 0.9;
  const int taps = 10;
  vec3 here = position_at(gl_FragCoord.xy);
  vec3 normal = normalize(cross(slope(here, vec2(1.0, 0.0)), slope(here, vec2(0.0, 1.0))));
  float distance_m = length(here);
  float reach_px = min(reach_m / (distance_m * length(from_clip[1].xyz)), 0.25) * 0.5 / pixel_share.y;

  float turn = dither(gl_FragCoord.xy);
  float blocked = 0.0;
  for (int i = 0; i < taps; ++i) {
    float angle = float(i) * 2.39996 + turn * 6.2831853;
    float out_px = 2.0 + (float(i) + fract(turn * 7.0)) / float(taps) * reach_px;
    vec3 to_other = position_at(gl_FragCoord.xy + vec2(cos(angle), sin(angle)) * out_px) - here;
    float gap_m = length(to_other) + 1e-4;
    blocked += saturate(dot(to_other, normal) / gap_m - 0.15) * saturate(2.0 - 2.0 * gap_m / reach_m);
  }
  float shown = exp(-2.0 * fog_per_m * distance_m) * saturate(2.0 - distance_m / 30.0);
  openness_and_depth = vec2(1.0 - min(blocked / float(taps) * 1.9, 0.7) * shown, distance_m);
}
