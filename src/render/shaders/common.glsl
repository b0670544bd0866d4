// Every shader starts with this. Positions are relative to the eye, so that they stay precise far from the origin.

layout(std140) uniform Scene {
  mat4 from_clip;    // To a ray that goes one metre ahead.
  mat4 to_sun;       // To metres across the sun's light, and depth in its shadow maps.
  vec4 cascades[3];  // The middle of each map, the share of it that a metre is, and the size of a texel.
  vec3 eye;
  float time_s;
  vec3 sun_direction;
  float wind_mps;
  vec3 sun_color;
  float clouds;
  vec3 zenith;
  float stars;
  vec3 horizon;
  float cloud_drift;
  vec3 fog_color;
  float fog_per_m;
  vec3 sky_light;
  float sky_reflection;
  vec3 ground_light;
  float cascade_count;
  vec2 pixel_share;  // Of the picture's width and height.
  float near_m;
  float far_m;
  vec3 line_of_sight;
  float pivot_m;  // How far along that the camera's subject is.
};

float saturate(float x) { return clamp(x, 0.0, 1.0); }

// Textures are stored as they are painted, since a software renderer is slow to filter sRGB ones.
vec3 from_srgb(vec3 c) { return c * (c * (c * 0.305306 + 0.682171) + 0.012523); }

// Leaves dark and middle tones as they were painted. Each channel rolls off by itself, so that a hot orange turns
// yellow as a flame does, and the very brightest spill into the others and turn white.
vec3 tone_map(vec3 light) {
  const float knee = 0.66;
  light += 0.05 * max(max(light.r, max(light.g, light.b)) - 2.0, 0.0);
  return min(light, knee) + (1.0 - knee) * (1.0 - exp(-max(light - knee, 0.0) / (1.0 - knee)));
}

#if FINE
vec3 to_screen(vec3 light) {
  vec3 root = sqrt(clamp(TONE_MAPPED != 0 ? tone_map(light) : light, 0.0, 1.0));
  vec3 fourth = sqrt(root);
  return max(0.662 * root + 0.684 * fourth - 0.323 * sqrt(fourth) - 0.023 * root * root, 0.0);  // Close to sRGB.
}
#else
// Much the same with one square root, and no division.
vec3 to_screen(vec3 light) {
  vec3 root = sqrt(clamp(light, 0.0, TONE_MAPPED != 0 ? 1.7 : 1.0));
  vec3 over = TONE_MAPPED != 0 ? max(root - 0.8, 0.0) : vec3(0.0);
  return root * (1.14 - 0.14 * root) - over * over * 0.98;
}
#endif

// With no later pass to do it, each shader finishes its own colours.
vec3 to_target(vec3 light) {
#if HDR
  return clamp(light, 0.0, 64.0);
#else
  return to_screen(light);
#endif
}

// From the depth buffer, to metres ahead of the eye.
float depth_m(float depth) { return near_m * far_m / (far_m - depth * (far_m - near_m)); }

// Each of the numbers k / 16 comes once in every square of four pixels by four.
float dither(vec2 pixel) {
  ivec2 p = ivec2(pixel);
  int x = p.x ^ p.y;
  return float((x & 1) << 3 | (p.y & 1) << 2 | (x & 2) | (p.y & 2) >> 1) / 16.0;
}
