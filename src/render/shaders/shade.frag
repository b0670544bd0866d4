// Evens out occlusion.frag over one square of its pattern, but not across edges. The picture is multiplied by this.
uniform sampler2D source;

out vec4 pixel;

void main() {
  float distance_m = texelFetch(source, ivec2(gl_FragCoord.xy), 0).y;
  vec2 sum = vec2(0.0);
  for (int i = 0; i < 16; ++i) {
    ivec2 at = clamp(ivec2(gl_FragCoord.xy) + ivec2(i & 3, i >> 2) - 2, ivec2(0), textureSize(source, 0) - 1);
    vec2 other = texelFetch(source, at, 0).xy;
    sum += vec2(other.x, 1.0) * saturate(1.0 - abs(other.y / distance_m - 1.0) * 12.0);
  }
  pixel = vec4(vec3(sum.x / sum.y), 1.0);
}
