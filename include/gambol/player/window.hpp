#pragma once

#include <memory>
#include <string>

#include "gambol/input/mapper.hpp"
#include "gambol/render/renderer.hpp"

namespace gambol::player {

/// A window, its renderer, and the devices that reach it. There can be one at a time.
class Window {
 public:
  /// Fails if there is no display, or it has no OpenGL 3.3.
  static Result<std::unique_ptr<Window>> open(const std::string& title);
  /// One that is never shown and needs no display, for taking pictures.
  static Result<std::unique_ptr<Window>> open_off_screen();
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// Passes on all that the keyboard, mouse and pads have done. False once the user has closed the window.
  bool poll(input::Mapper& mapper);
  /// Hides the pointer and takes its motion, until Esc. A click takes it again.
  static void capture_mouse(bool captured);
  void show(const render::Frame& frame);

  render::Renderer& renderer();

 private:
  struct Devices;
  explicit Window(std::unique_ptr<Devices> devices);
  static Result<std::unique_ptr<Window>> create(const std::string& title, bool off_screen);

  std::unique_ptr<Devices> devices_;
};

}  // namespace gambol::player
