#include "gambol/ui/painter.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

#include <epoxy/gl.h>

namespace gambol::ui {
namespace {

constexpr const char* vertex_source = R"(#version 330 core
layout(location = 0) in vec2 position_px;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 color;
uniform vec2 pixel_to_clip, texel_to_uv;
out vec2 uv;
out vec4 tint;
void main() {
  gl_Position = vec4(position_px * pixel_to_clip - sign(pixel_to_clip), 0.0, 1.0);
  uv = texel * texel_to_uv;
  tint = color;
})";

constexpr const char* fragment_source = R"(#version 330 core
uniform sampler2D sheet;
in vec2 uv;
in vec4 tint;
out vec4 result;
void main() { result = texture(sheet, uv) * tint; })";

GLuint make_program() {
  const GLuint program = glCreateProgram();
  for (const auto& [stage, source] :
       {std::pair{GL_VERTEX_SHADER, vertex_source}, {GL_FRAGMENT_SHADER, fragment_source}}) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
  }
  glLinkProgram(program);
  return program;
}

/// Leaves it bound.
GLuint make_texture(const render::Image& image) {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               image.pixels.data());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return texture;
}

}  // namespace

struct Painter::Objects {
  struct Texture {
    GLuint id = 0;
    std::size_t changes_sent = 0;
  };

  void bind(const std::shared_ptr<const Sheet>& sheet);
  /// `top_y` is where the canvas's top row goes, in clip space.
  void draw(const Canvas& canvas, float top_y);

  GLuint program = make_program();
  GLuint array = 0;
  GLuint buffer = 0;
  std::map<std::weak_ptr<const Sheet>, Texture, std::owner_less<>> textures;
};

void Painter::Objects::bind(const std::shared_ptr<const Sheet>& sheet) {
  Texture& texture = textures[sheet];
  const render::Image& image = sheet->image;
  if (texture.id == 0) texture = {make_texture(image), sheet->changes.size()};
  glBindTexture(GL_TEXTURE_2D, texture.id);
  glUniform2f(glGetUniformLocation(program, "texel_to_uv"), 1.0f / static_cast<float>(image.width),
              1.0f / static_cast<float>(image.height));

  int first = image.height;
  int end = 0;
  for (; texture.changes_sent < sheet->changes.size(); ++texture.changes_sent) {
    first = std::min(first, sheet->changes[texture.changes_sent].x);
    end = std::max(end, sheet->changes[texture.changes_sent].y);
  }
  if (first >= end) return;
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first, image.width, end - first, GL_RGBA, GL_UNSIGNED_BYTE,
                  &image.pixels[std::size_t{4} * first * image.width]);
}

void Painter::Objects::draw(const Canvas& canvas, float top_y) {
  std::erase_if(textures, [](const auto& entry) {
    if (entry.first.expired()) glDeleteTextures(1, &entry.second.id);
    return entry.first.expired();
  });
  if (canvas.vertices().empty()) return;

  const glm::ivec2 size = canvas.size_px();
  glViewport(0, 0, size.x, size.y);
  for (const GLenum capability : {GL_DEPTH_TEST, GL_CULL_FACE, GL_SCISSOR_TEST}) glDisable(capability);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glUseProgram(program);
  glUniform2f(glGetUniformLocation(program, "pixel_to_clip"), 2.0f / static_cast<float>(size.x),
              -2.0f * top_y / static_cast<float>(size.y));
  glBindVertexArray(array);
  glBindBuffer(GL_ARRAY_BUFFER, buffer);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span{canvas.vertices()}.size_bytes()),
               canvas.vertices().data(), GL_STREAM_DRAW);
  glActiveTexture(GL_TEXTURE0);
  for (int first = 0; const Canvas::Batch& batch : canvas.batches()) {
    bind(batch.sheet);
    glDrawArrays(GL_TRIANGLES, first, batch.vertex_count);
    first += batch.vertex_count;
  }
  glDisable(GL_BLEND);
  glBindVertexArray(0);
}

Painter::Painter() : objects_(std::make_unique<Objects>()) {
  glGenVertexArrays(1, &objects_->array);
  glGenBuffers(1, &objects_->buffer);
  glBindVertexArray(objects_->array);
  glBindBuffer(GL_ARRAY_BUFFER, objects_->buffer);
  const auto describe = [](GLuint place, GLint count, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(place);
    glVertexAttribPointer(place, count, type, GL_TRUE, sizeof(Canvas::Vertex), std::bit_cast<const void*>(offset));
  };
  describe(0, 2, GL_FLOAT, offsetof(Canvas::Vertex, position_px));
  describe(1, 2, GL_FLOAT, offsetof(Canvas::Vertex, texel));
  describe(2, 4, GL_UNSIGNED_BYTE, offsetof(Canvas::Vertex, color));
  glBindVertexArray(0);
}

Painter::~Painter() {
  for (const auto& [sheet, texture] : objects_->textures) glDeleteTextures(1, &texture.id);
  glDeleteBuffers(1, &objects_->buffer);
  glDeleteVertexArrays(1, &objects_->array);
  glDeleteProgram(objects_->program);
}

void Painter::paint(const Canvas& canvas) {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  objects_->draw(canvas, 1.0f);
}

render::Image Painter::paint_over(render::Image image, const Canvas& canvas) {
  assert(glm::ivec2(image.width, image.height) == canvas.size_px());
  const GLuint texture = make_texture(image);
  GLuint framebuffer = 0;
  glGenFramebuffers(1, &framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
  objects_->draw(canvas, -1.0f);  // An image starts with its top row, and OpenGL with its bottom one.
  glReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  glDeleteFramebuffers(1, &framebuffer);
  glDeleteTextures(1, &texture);
  return image;
}

}  // namespace gambol::ui
