in vec2 clip_position;

uniform sampler2D noise;

out vec4 pixel;

vec3 starlight(vec3 direction) {
  vec3 place = direction * 90.0;
  vec3 chance = fract(sin(floor(place) * mat3(127.1, 311.7, 74.7, 269.5, 183.3, 246.1, 113.5, 271.9, 124.6)) * 43758.5);
  float near = saturate(1.0 - length(fract(place) - 0.25 - 0.5 * chance) * 5.0);
  float bright = saturate(fract(chance.x * 37.0) * 3.0 - 2.0);
  return mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.9, 0.75), chance.y) * (near * near * bright * bright * 4.0);
}

// A flat layer, which is thinner, and so brighter, on the side of the sun.
vec3 with_clouds(vec3 sky, vec3 direction, float height) {
  vec2 uv = direction.xz / (height + 0.3) * 0.2 + vec2(cloud_drift, 0.0);
  float thickness = texture(noise, uv).r;
  float sunward = FINE != 0 ? texture(noise, uv + sun_direction.xz * 0.012 - direction.xz * 0.01).r : thickness;
  float depth = thickness - mix(0.8, 0.15, clouds);
  vec3 shade = mix(horizon, zenith, 0.22) * 0.9;
  vec3 color = mix(shade, horizon * 0.45 + sun_color * 0.85, saturate(0.8 + (thickness - sunward) * 7.0 - depth * 1.6));
  return mix(sky, color, smoothstep(0.0, 0.07, depth) * smoothstep(0.0, 0.12, height));
}

void main() {
  vec3 direction = normalize((from_clip * vec4(clip_position, 0.0, 1.0)).xyz);
  float height = max(direction.y, 0.0);
  vec3 sky = mix(horizon, zenith, 1.18 * height / (height + 0.18));
  float off_sun = 1.0 - dot(direction, sun_direction);
  sky += sun_color * (0.005 / (off_sun + 0.015) + 12.0 * saturate((0.0006 - off_sun) * 8000.0));
#if STARS
  sky += starlight(direction) * (stars * saturate(height * 6.0));
#endif
#if CLOUDS
  sky = with_clouds(sky, direction, height);
#endif
  // The fog is a layer, so the sky is clearest overhead.
  const float fog_height_m = 12.0;
  pixel = vec4(to_target(mix(fog_color, sky, exp(-fog_per_m * fog_height_m / (height + 0.01)))), 1.0);
}
