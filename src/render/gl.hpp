#pragma once

#include <bit>
#include <span>
#include <string>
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
using Sampler = Object<glGenSamplers, glDeleteSamplers>;
using VertexArray = Object<glGenVertexArrays, glDeleteVertexArrays>;
using Framebuffer = Object<glGenFramebuffers, glDeleteFramebuffers>;
using Renderbuffer = Object<glGenRenderbuffers, glDeleteRenderbuffers>;

template <class T>
void upload(GLenum target, const Buffer& buffer, std::span<const T> items, GLenum usage = GL_STREAM_DRAW) {
  glBindBuffer(target, buffer.id());
  glBufferData(target, static_cast<GLsizeiptr>(items.size_bytes()), items.data(), usage);
}

/// Whether the current context draws on the CPU.
bool is_software();

void bind(int unit, GLenum target, GLuint texture);
/// For the bound texture, which is to have no mipmaps.
void set_filter(GLenum target, GLint filter, GLint wrap);
void set_enabled(GLenum capability, bool enabled);
/// Points an attribute of the bound vertex array into the bound buffer.
void set_attribute(GLuint location, GLint size, GLenum type, std::size_t stride, std::size_t offset);

/// An array that a shader reads with texelFetch().
struct BufferTexture {
  Buffer buffer;
  Texture texture;

  /// Leaves it bound to the unit.
  template <class T>
  void fill(int unit, GLenum format, std::span<const T> items, GLenum usage = GL_STREAM_DRAW) const {
    upload(GL_TEXTURE_BUFFER, buffer, items, usage);
    bind(unit, GL_TEXTURE_BUFFER, texture.id());
    glTexBuffer(GL_TEXTURE_BUFFER, format, buffer.id());
  }
};

class Program {
 public:
  Program(const std::string& vertex, const std::string& fragment);
  ~Program() { glDeleteProgram(id_); }
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  void use() const { glUseProgram(id_); }
  // These need it to be in use. A name that it lacks is ignored.
  void set(const char* name, int value) const { glUniform1i(location(name), value); }
  void set(const char* name, float value) const { glUniform1f(location(name), value); }
  void set(const char* name, const Vec4& value) const { glUniform4fv(location(name), 1, &value.x); }
  void set(const char* name, const Mat4& value) const { glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0].x); }
  void set_vectors(const char* name, std::span<const float> fours) const {
    glUniform4fv(location(name), static_cast<GLsizei>(fours.size() / 4), fours.data());
  }
  void set_block(const char* name, GLuint binding) const;

 private:
  GLint location(const char* name) const { return glGetUniformLocation(id_, name); }

  GLuint id_;
};

/// Something to draw into. It keeps its memory for as long as it is asked for the same format.
class Target {
 public:
  struct Format {
    glm::ivec2 size{0};
    GLenum color = GL_NONE;
    bool depth = false;
    int samples = 1;

    bool operator==(const Format&) const = default;
  };

  /// Binds it, and sets the viewport.
  void use(const Format& format);
  /// Binds it, and fills it from another of the same size. `parts` is as for glBlitFramebuffer().
  void copy(const Target& source, GLbitfield parts);

  const Format& format() const { return format_; }
  GLuint framebuffer() const { return framebuffer_.id(); }
  /// These two are textures, if it has one sample a pixel.
  GLuint color() const { return color_.texture.id(); }
  GLuint depth() const { return depth_.texture.id(); }

 private:
  struct Plane {
    Texture texture;
    Renderbuffer samples;
  };

  void attach(const Plane& plane, GLenum attachment, GLenum internal_format) const;

  Format format_;
  Framebuffer framebuffer_;
  Plane color_, depth_;
};

}  // namespace gambol::render::gl
