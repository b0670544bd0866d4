#pragma once

#include <deque>
#include <string_view>
#include <vector>

#include <SDL.h>
#include <imgui.h>

#include "gambol/core/fields.hpp"

namespace gambol::debugger {

/// Dear ImGui, in the current SDL window. It sets nothing up until the first frame, so a game that nobody debugs pays
/// nothing. It listens in on SDL's events, and leaves them for the game.
class Gui {
 public:
  Gui();
  ~Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  /// The keys that have gone down, or repeated, since the last call.
  std::vector<SDL_KeyboardEvent> take_keys() { return std::exchange(keys_, {}); }
  /// Whether the user is writing in a box.
  bool is_typing() const { return context_ != nullptr && ImGui::GetIO().WantTextInput; }

  /// Gives no input to the panels unless `listens`.
  void begin_frame(double elapsed_s, bool listens);
  static void end_frame();
  /// In place of those two, for a frame with nothing to draw.
  void skip_frame() { events_.clear(); }

 private:
  static int hear(void* gui, SDL_Event* event);
  void set_up();
  void feed_events();

  ImGuiContext* context_ = nullptr;
  std::deque<SDL_Event> events_;
  std::vector<SDL_KeyboardEvent> keys_;
};

inline const ImVec4 accent_color{1.0f, 0.76f, 0.3f, 1.0f};
inline const ImVec4 error_color{1.0f, 0.5f, 0.45f, 1.0f};

inline Vec2 window_size() { return {ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y}; }
ImU32 packed_color(const Color& color, float opacity = 1.0f);
/// Any text, wrapped at the edge of its cell. Dear ImGui's own would take a % in it for a format.
void wrapped_text(std::string_view text, const ImVec4& color = ImGui::GetStyleColorVec4(ImGuiCol_Text));
inline const ImVec4& dim_color() { return ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled); }

}  // namespace gambol::debugger
