in vec2 clip_position;
out vec4 pixel;

void main() {
  vec3 direction = normalize((from_clip * vec4(clip_position, 0.0, 1.0)).xyz);
  float height = max(direction.y, 0.0);
  vec3 sky = mix(horizon, zenith, 1.25 * height / (height + 0.25));
  float off_sun = 1.0 - dot(direction, sun_direction);
  sky += sun_color * (0.004 / (off_sun + 0.012) + 3.0 * smoothstep(0.0007, 0.0005, off_sun));
  pixel = vec4(to_screen(sky), 1.0);
}
