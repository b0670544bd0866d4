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

Result<std::unique_ptr<Window>> Window::open(const std::string& title) {
  auto window = open_hidden();
  if (window) (*window)->reveal(title);
  return window;
}

Result<std::unique_ptr<Window>> Window::open_hidden() { return create(false); }

void Window::reveal(const std::string& title) {
  set_title(title);
  SDL_ShowWindow(devices_->window);
}

Result<std::unique_ptr<Window>> Window::open_off_screen() {
  auto window = create(true);
  return window ? std::move(window) : create(false);  // Some drivers draw only through a display.
}

Result<std::unique_ptr<Window>> Window::create(bool off_screen) {
  const auto refuse = [](std::string_view what, std::string fix) {
    return fail({}, fmt::format("{} ({})", what, SDL_GetError()), std::move(fix));
  };
  auto devices = std::make_unique<Devices>();
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");  // Pad buttons go by their place, as keys do.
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
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
  const Uint32 flags =
      SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | (off_screen ? 0 : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  devices->window = SDL_CreateWindow("", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720, flags);
  if (devices->window != nullptr) devices->context = SDL_GL_CreateContext(devices->window);
  if (devices->context == nullptr)
    return refuse("OpenGL 3.3 is not available",
                  "install a graphics driver, or libgl1-mesa-dri and libegl-mesa0 to draw in software");
  SDL_GL_SetSwapInterval(1);
  devices->renderer = std::make_unique<render::Renderer>();
  devices->settings = render::RenderSettings::for_this_machine();
  return std::unique_ptr<Window>{new Window{std::move(devices)}};
}

bool Window::poll(input::Mapper& mapper) { return devices_->input.poll(devices_->window, mapper); }
const Pointer& Window::pointer() const { return devices_->input.pointer(); }
bool Window::interrupted() const { return devices_->input.interrupted(); }

void Window::capture_mouse(bool captured) { SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE); }

void Window::rumble(input::Motors motors, const input::Mapper& mapper) {
  const bool felt = mapper.device() == input::Device::Pad && mapper.context() != input::Context::Menu;
  const float scale = felt ? mapper.bindings().preferences().rumble : 0.0f;
  devices_->input.rumble({motors.low * scale, motors.high * scale});
}

glm::ivec2 Window::size_px() const {
  glm::ivec2 size{0};
  SDL_GL_GetDrawableSize(devices_->window, &size.x, &size.y);
  return glm::max(size, 1);
}

void Window::set_title(const std::string& title) { SDL_SetWindowTitle(devices_->window, title.c_str()); }

void Window::set_full_screen(bool full_screen) {
  // At the desktop's own size: changing the screen's mode is slow, and shuffles the user's other windows.
  SDL_SetWindowFullscreen(devices_->window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool Window::full_screen() const { return (SDL_GetWindowFlags(devices_->window) & SDL_WINDOW_FULLSCREEN) != 0; }

void Window::draw(const render::Frame& frame) {
  const glm::ivec2 size = size_px();
  devices_->renderer->draw(frame, size.x, size.y, devices_->settings);
}

void Window::present() { SDL_GL_SwapWindow(devices_->window); }

render::Renderer& Window::renderer() { return *devices_->renderer; }
render::RenderSettings& Window::render_settings() { return devices_->settings; }

}  // namespace gambol::player
