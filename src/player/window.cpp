#include "gambol/player/window.hpp"

#include <fmt/format.h>

#include "sdl_input.hpp"

namespace gambol::player {

struct Window::Devices {
  Devices() = default;
  Devices(const Devices&) = delete;
  Devices& operator=(const Devices&) = delete;
  ~Devices() {
    renderer.reset();
    if (context != nullptr) SDL_GL_DeleteContext(context);
    if (window != nullptr) SDL_DestroyWindow(window);
    SDL_Quit();
  }

  SDL_Window* window = nullptr;
  SDL_GLContext context = nullptr;
  std::unique_ptr<render::Renderer> renderer;
  render::RenderSettings settings;
  SdlInput input;
};

Window::Window(std::unique_ptr<Devices> devices) : devices_(std::move(devices)) {}
Window::~Window() = default;

Result<std::unique_ptr<Window>> Window::open(const std::string& title) { return create(title, false); }

Result<std::unique_ptr<Window>> Window::open_off_screen() {
  auto window = create("", true);
  return window ? std::move(window) : create("", false);  // Some drivers draw only through a display.
}

Result<std::unique_ptr<Window>> Window::create(const std::string& title, bool off_screen) {
  const auto refuse = [](std::string_view what, std::string fix) {
    return fail({}, fmt::format("{} ({})", what, SDL_GetError()), std::move(fix));
  };
  auto devices = std::make_unique<Devices>();
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  if (off_screen) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
  } else {
    // Left to itself, SDL would settle for a driver that shows nothing. SDL_VIDEODRIVER still overrides this.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, SDL_getenv("WAYLAND_DISPLAY") != nullptr ? "x11,wayland" : "x11");
  }
  if (SDL_Init(SDL_INIT_VIDEO) != 0) return refuse("there is no display", "run it on a desktop, or under xvfb-run");
  if (!off_screen) SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // It can be played without.

  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  const Uint32 flags =
      SDL_WINDOW_OPENGL | (title.empty() ? SDL_WINDOW_HIDDEN : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  devices->window = SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720, flags);
  if (devices->window != nullptr) devices->context = SDL_GL_CreateContext(devices->window);
  if (devices->context == nullptr)
    return refuse("OpenGL 3.3 is not available",
                  "install a graphics driver, or libgl1-mesa-dri and libegl-mesa0 to draw in software");
  SDL_GL_SetSwapInterval(1);
  devices->renderer = std::make_unique<render::Renderer>();
  devices->settings = render::RenderSettings::for_this_machine();
  return std::unique_ptr<Window>{new Window{std::move(devices)}};
}

bool Window::poll(input::Mapper& mapper) {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_QUIT) return false;
    devices_->input.handle(event, mapper);
    if (event.type == SDL_MOUSEBUTTONDOWN) capture_mouse(true);
    if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE) capture_mouse(false);
  }
  return true;
}

void Window::capture_mouse(bool captured) { SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE); }

void Window::show(const render::Frame& frame) {
  int width = 0;
  int height = 0;
  SDL_GL_GetDrawableSize(devices_->window, &width, &height);
  devices_->renderer->draw(frame, width, height, devices_->settings);
  SDL_GL_SwapWindow(devices_->window);
}

render::Renderer& Window::renderer() { return *devices_->renderer; }

}  // namespace gambol::player
