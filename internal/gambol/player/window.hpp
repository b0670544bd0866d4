#pragma once

#include <memory>
#include <string>

#include "gambol/input/mapper.hpp"
#include "gambol/input/rumble.hpp"
#include "gambol/render/renderer.hpp"

namespace gambol::player {

/// The mouse as a menu sees it. It does nothing while it is captured, or while the mapper listens for a button.
struct Pointer {
  Vec2 position_px{-1.0f};  ///< From the top left, in the pixels of Window::size_px().
  bool down = false;        ///< Its left button.

  // These tell of the last poll.
  bool moved = false;
  bool pressed = false;
  bool released = false;
  float wheel = 0.0f;  ///< Notches away from the user.
};

/// A window, its renderer, and the devices that reach it. There can be one at a time.
class Window {
 public:
  /// Fails if there is no display, or it has no OpenGL 3.3.
  static Result<std::unique_ptr<Window>> open(const std::string& title);
  /// The same in two steps, so that it can be made ready while a game loads, and need never show if that fails.
  static Result<std::unique_ptr<Window>> open_hidden();
  void reveal(const std::string& title);
  /// One that is never shown and needs no display, for taking pictures.
  static Result<std::unique_ptr<Window>> open_off_screen();
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// Passes on all that the keyboard, mouse and pads have done, and what is printed on them. False once the user has
  /// closed the window.
  bool poll(input::Mapper& mapper);
  const Pointer& pointer() const;
  /// Whether, in the last poll, the window lost focus or the pad in use was unplugged: a reason to pause.
  bool interrupted() const;
  /// Hides the pointer and takes its motion. Outside a menu, the mouse works controls only while it is captured.
  static void capture_mouse(bool captured);
  /// Call it on each frame. It scales by the user's preference, and is still in a menu and unless a pad is in use.
  void rumble(input::Motors motors, const input::Mapper& mapper);

  /// What can be drawn on. On a dense screen it is more than the window's size.
  glm::ivec2 size_px() const;
  void set_title(const std::string& title);
  void set_full_screen(bool full_screen);
  bool full_screen() const;

  /// Draws a frame, which present() shows. An overlay is drawn between the two.
  void draw(const render::Frame& frame);
  void present();
  void show(const render::Frame& frame) {
    draw(frame);
    present();
  }

  render::Renderer& renderer();
  /// What draw() uses. It starts as what suits this machine.
  render::RenderSettings& render_settings();

 private:
  struct Devices;
  explicit Window(std::unique_ptr<Devices> devices);
  static Result<std::unique_ptr<Window>> create(bool off_screen);

  std::unique_ptr<Devices> devices_;
};

}  // namespace gambol::player
