// Preloaded into the program whose launch is timed. It ends the program as soon as its first frame is on the screen,
// and prints when that was, on the steady clock, and the CPU time used so far. Both are in seconds.

#include <bit>
#include <chrono>
#include <cstdlib>
#include <ctime>
#include <iostream>

#include <SDL_video.h>
#include <dlfcn.h>

extern "C" void SDL_GL_SwapWindow(SDL_Window* window) {
  std::bit_cast<decltype(&SDL_GL_SwapWindow)>(dlsym(RTLD_NEXT, "SDL_GL_SwapWindow"))(window);
  std::bit_cast<void (*)()>(SDL_GL_GetProcAddress("glFinish"))();
  const std::chrono::duration<double> shown = std::chrono::steady_clock::now().time_since_epoch();
  std::cout << std::fixed << shown.count() << ' ' << static_cast<double>(std::clock()) / CLOCKS_PER_SEC << std::flush;
  std::_Exit(0);
}
