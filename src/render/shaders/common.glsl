struct Light {
  vec4 position_and_range;
  vec4 color;
  vec4 direction_and_cone;  // The cone is the cosine of half its angle.
};

layout(std140) uniform Scene {
  mat4 camera;
  mat4 from_clip;  // To a direction from the eye.
  mat4 sun_matrix;
  vec3 eye;
  float fade;
  vec3 sun_direction;
  float shadow_texel_m;
  vec3 sun_color;
  vec3 zenith;
  float ambient;
  vec3 horizon;
  float light_count;
  Light lights[16];
};

// Leaves dark and middle tones as they were painted, rolls off the bright ones, and encodes for the screen.
vec3 to_screen(vec3 light) {
  const float knee = 0.7;
  vec3 over = max(light - knee, 0.0);
  vec3 toned = min(light, knee) + over / (1.0 + over / (1.0 - knee));
  // Three square roots come close to sRGB, at far less cost than pow() on a software renderer.
  vec3 root = sqrt(toned);
  vec3 fourth = sqrt(root);
  return max(0.662 * root + 0.684 * fourth - 0.323 * sqrt(fourth) - 0.023 * toned, 0.0) * (1.0 - fade);
}
