in vec2 surface_uv;
in vec4 surface_color;

uniform sampler2D color_map;
uniform float alpha_cutoff;

void main() {
#if CUTOUT && TEXTURED
  if (surface_color.a * texture(color_map, surface_uv).a < alpha_cutoff) discard;
#endif
}
