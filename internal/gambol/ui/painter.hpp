#pragma once

#include <memory>

#include "gambol/ui/canvas.hpp"

namespace gambol::ui {

/// Draws canvases with OpenGL 3.3. A context must be current for as long as it lives.
class Painter {
 public:
  Painter();
  ~Painter();
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;

  /// Over what is in the context's window, which must have the canvas's size.
  void paint(const Canvas& canvas);
  /// Over an image of the canvas's size.
  render::Image paint_over(render::Image image, const Canvas& canvas);

 private:
  struct Objects;
  std::unique_ptr<Objects> objects_;
};

}  // namespace gambol::ui
