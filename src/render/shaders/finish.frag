in vec2 clip_position;

uniform sampler2D source;
uniform sampler2D bloom;

out vec4 pixel;

void main() {
  vec3 light = texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb;
  light += textureLod(bloom, clip_position * 0.5 + 0.5, 0.0).rgb * 0.13;
  // Less than one level of noise breaks up the bands of a dark sky.
  pixel = vec4(to_screen(light) + (dither(gl_FragCoord.xy) - 0.47) / 255.0, 1.0);
}
