in vec2 sprite_uv;
in vec4 sprite_color;
in vec3 cover_softness_clearness;

uniform sampler2D color_map;
uniform sampler2D depth_map;

out vec4 pixel;  // Premultiplied, so that smoke and sparks can be drawn in one order.

void main() {
  vec4 painted = texture(color_map, sprite_uv);
  float cover = cover_softness_clearness.x;
  float ahead_m = 1.0 / gl_FragCoord.w;
  // It thins out where it would fill the view, and where it would cut into a surface with a hard line.
  float alpha = painted.a * sprite_color.a * saturate(ahead_m * 2.0 - 0.3);
#if FINE
  alpha *= saturate((depth_m(texelFetch(depth_map, ivec2(gl_FragCoord.xy), 0).r) - ahead_m) / cover_softness_clearness.y);
#endif
  vec3 light = mix(fog_color * cover, from_srgb(painted.rgb) * sprite_color.rgb, cover_softness_clearness.z);
  pixel = vec4(to_target(light) * alpha, alpha * cover);
}
