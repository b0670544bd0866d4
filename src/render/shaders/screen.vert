// One triangle that covers the screen, as far away as can be.
out vec2 clip_position;

void main() {
  clip_position = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  gl_Position = vec4(clip_position, 1.0, 1.0);
}
