// One step down or up the bloom's pyramid.
in vec2 clip_position;

uniform sampler2D source;
uniform float threshold;  // Only light above this goes on.
uniform float gain;

out vec4 pixel;

vec3 tap(vec2 offset) {
  vec3 light = textureLod(source, clip_position * 0.5 + 0.5 + offset / vec2(textureSize(source, 0)), 0.0).rgb;
  float peak = max(max(light.r, light.g), max(light.b, 1e-4));
  return light * (clamp(peak - threshold, 0.0, 8.0) / peak);  // The limit keeps one glint from flashing.
}

void main() {
  vec3 corners = tap(vec2(1.0, 1.0)) + tap(vec2(-1.0, 1.0)) + tap(vec2(1.0, -1.0)) + tap(vec2(-1.0, -1.0));
  pixel = vec4((corners + tap(vec2(0.0)) * 2.0) * (gain / 6.0), 0.0);
}
