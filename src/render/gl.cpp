#include "gl.hpp"

#include <array>

#include <fmt/format.h>

namespace gambol::render::gl {
namespace {

/// No shader reads from it, so a texture can be set up there without unbinding one that is in use.
constexpr int spare_unit = 15;

using Log = std::array<char, 2048>;

void complain(const Log& log) {
  fmt::print(stderr, "gambol: the graphics driver refused a shader; please report this:\n{}\n", log.data());
}

void attach_shader(GLuint program, GLenum stage, const std::string& text) {
  const char* pointer = text.c_str();
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &pointer, nullptr);
  glCompileShader(shader);
  GLint compiled = 0;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (Log log{}; compiled == 0) {
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    complain(log);
  }
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

}  // namespace

bool is_software() {
  const std::string_view name = static_cast<const char*>(static_cast<const void*>(glGetString(GL_RENDERER)));
  return name.find("pipe") != std::string_view::npos || name.find("SwiftShader") != std::string_view::npos;
}

void bind(int unit, GLenum target, GLuint texture) {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(target, texture);
}

void set_filter(GLenum target, GLint filter, GLint wrap) {
  for (const GLenum name : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) glTexParameteri(target, name, filter);
  for (const GLenum name : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) glTexParameteri(target, name, wrap);
}

void set_enabled(GLenum capability, bool enabled) { (enabled ? glEnable : glDisable)(capability); }

void set_attribute(GLuint location, GLint size, GLenum type, std::size_t stride, std::size_t offset) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, size, type, GL_FALSE, static_cast<GLsizei>(stride),
                        std::bit_cast<const void*>(offset));
}

Program::Program(const std::string& vertex, const std::string& fragment) : id_(glCreateProgram()) {
  attach_shader(id_, GL_VERTEX_SHADER, vertex);
  attach_shader(id_, GL_FRAGMENT_SHADER, fragment);
  glLinkProgram(id_);
  GLint linked = 0;
  glGetProgramiv(id_, GL_LINK_STATUS, &linked);
  if (Log log{}; linked == 0) {
    glGetProgramInfoLog(id_, log.size(), nullptr, log.data());
    complain(log);
  }
}

void Program::set_block(const char* name, GLuint binding) const {
  const GLuint index = glGetUniformBlockIndex(id_, name);
  if (index != GL_INVALID_INDEX) glUniformBlockBinding(id_, index, binding);
}

void Target::use(const Format& format) {
  const bool changed = format != format_;
  if (changed) {
    *this = Target{};
    format_ = format;
  }
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  glViewport(0, 0, format.size.x, format.size.y);
  if (!changed) return;
  if (format.depth) attach(depth_, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
  if (format.color != GL_NONE) return attach(color_, GL_COLOR_ATTACHMENT0, format.color);
  glDrawBuffer(GL_NONE);
  glReadBuffer(GL_NONE);
}

void Target::copy(const Target& source, GLbitfield parts) {
  const glm::ivec2 size = source.format_.size;
  use({size, (parts & GL_COLOR_BUFFER_BIT) != 0 ? source.format_.color : GL_NONE, (parts & GL_DEPTH_BUFFER_BIT) != 0});
  glBindFramebuffer(GL_READ_FRAMEBUFFER, source.framebuffer());
  glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, parts, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer());
}

void Target::attach(const Plane& plane, GLenum attachment, GLenum internal_format) const {
  if (format_.samples > 1) {
    GLint most_samples = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &most_samples);
    glBindRenderbuffer(GL_RENDERBUFFER, plane.samples.id());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, std::min(format_.samples, most_samples), internal_format,
                                     format_.size.x, format_.size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, plane.samples.id());
    return;
  }
  const bool is_depth = attachment == GL_DEPTH_ATTACHMENT;
  bind(spare_unit, GL_TEXTURE_2D, plane.texture.id());
  // Asked this way, Mesa stores bytes in a window's order, and showing the picture is a plain copy.
  glTexImage2D(GL_TEXTURE_2D, 0,
               static_cast<GLint>(internal_format == GL_RGBA8 && is_software() ? GL_RGBA : internal_format),
               format_.size.x, format_.size.y, 0, is_depth ? GL_DEPTH_COMPONENT : GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
  set_filter(GL_TEXTURE_2D, is_depth ? GL_NEAREST : GL_LINEAR, GL_CLAMP_TO_EDGE);
  glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, plane.texture.id(), 0);
}

}  // namespace gambol::render::gl
