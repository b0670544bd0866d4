#include "gl.hpp"

#include <array>
#include <string>

#include <fmt/format.h>

namespace gambol::render::gl {
namespace {

constexpr std::string_view common_source =
#include "shaders/common.glsl.inc"
    ;

void attach_shader(GLuint program, GLenum stage, std::string_view defines, std::string_view body) {
  const std::string text = fmt::format("#version 330 core\n{}{}\n#line 1\n{}", defines, common_source, body);
  const char* pointer = text.c_str();
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &pointer, nullptr);
  glCompileShader(shader);
  GLint compiled = 0;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled == 0) {
    std::array<char, 2048> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    fmt::print(stderr, "gambol: the graphics driver refused a shader; please report this:\n{}\n", log.data());
  }
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

}  // namespace

void bind(int unit, GLenum target, const Texture& texture) {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(target, texture.id());
}

void set_enabled(GLenum capability, bool enabled) { (enabled ? glEnable : glDisable)(capability); }

Program::Program(std::string_view defines, std::string_view vertex, std::string_view fragment)
    : id_(glCreateProgram()) {
  attach_shader(id_, GL_VERTEX_SHADER, defines, vertex);
  attach_shader(id_, GL_FRAGMENT_SHADER, defines, fragment);
  glLinkProgram(id_);
}

void Target::use(int width, int height, int samples) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
  glViewport(0, 0, width, height);
  if (const glm::ivec3 wanted{width, height, samples}; std::exchange(size, wanted) == wanted) return;
  GLint most_samples = 0;
  glGetIntegerv(GL_MAX_SAMPLES, &most_samples);
  const auto attach = [&](const Renderbuffer& buffer, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples > 1 ? std::min(samples, most_samples) : 0, format, width,
                                     height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.id());
  };
  attach(color, GL_RGBA8, GL_COLOR_ATTACHMENT0);
  attach(depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
}

}  // namespace gambol::render::gl
