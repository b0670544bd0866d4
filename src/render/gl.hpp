#pragma once

#include <span>
#include <string_view>
#include <utility>

#include <epoxy/gl.h>

#include "gambol/core/math.hpp"

/// Owners for OpenGL's objects.
namespace gambol::render::gl {

template <auto& Make, auto& Delete>
class Object {
 public:
  Object() { Make(1, &id_); }
  ~Object() { Delete(1, &id_); }
  Object(Object&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
  Object& operator=(Object&& other) noexcept {
    std::swap(id_, other.id_);
    return *this;
  }
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;

  GLuint id() const { return id_; }

 private:
  GLuint id_ = 0;
};

using Buffer = Object<glGenBuffers, glDeleteBuffers>;
using Texture = Object<glGenTextures, glDeleteTextures>;
using VertexArray = Object<glGenVertexArrays, glDeleteVertexArrays>;
using Framebuffer = Object<glGenFramebuffers, glDeleteFramebuffers>;
using Renderbuffer = Object<glGenRenderbuffers, glDeleteRenderbuffers>;

template <class T>
void upload(GLenum target, const Buffer& buffer, std::span<const T> items, GLenum usage) {
  glBindBuffer(target, buffer.id());
  glBufferData(target, static_cast<GLsizeiptr>(items.size_bytes()), items.data(), usage);
}

void bind(int unit, GLenum target, const Texture& texture);
void set_enabled(GLenum capability, bool enabled);

class Program {
 public:
  /// Both stages get `defines`, then shaders/common.glsl, then their own text.
  Program(std::string_view defines, std::string_view vertex, std::string_view fragment);
  ~Program() { glDeleteProgram(id_); }
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  void use() const { glUseProgram(id_); }
  // These need it to be in use. A name that it lacks is ignored.
  void set(const char* name, int value) const { glUniform1i(location(name), value); }
  void set(const char* name, float value) const { glUniform1f(location(name), value); }
  void set(const char* name, const Vec3& value) const { glUniform3fv(location(name), 1, &value.x); }
  void set(const char* name, const Vec4& value) const { glUniform4fv(location(name), 1, &value.x); }
  void set(const char* name, const Mat4& value) const { glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0].x); }

 private:
  GLint location(const char* name) const { return glGetUniformLocation(id_, name); }

  GLuint id_;
};

/// Colour and depth to draw into.
struct Target {
  Framebuffer framebuffer;
  Renderbuffer color, depth;
  glm::ivec3 size{0};  ///< Width, height and samples.

  /// Binds it, and sets the viewport.
  void use(int width, int height, int samples);
};

}  // namespace gambol::render::gl
