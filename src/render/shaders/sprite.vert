layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 color;
layout(location = 3) in vec2 cover_and_softness;

uniform mat4 to_clip;

out vec2 sprite_uv;
out vec4 sprite_color;
out vec3 cover_softness_clearness;

void main() {
  sprite_uv = uv;
  sprite_color = color;
  cover_softness_clearness = vec3(cover_and_softness, exp(-fog_per_m * length(position)));
  gl_Position = to_clip * vec4(position, 1.0);
}
