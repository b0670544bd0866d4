#include "gui.hpp"

#include <algorithm>
#include <set>

#include <backends/imgui_impl_opengl3.h>
#include <fontconfig/fontconfig.h>

namespace gambol::debugger {
namespace {

constexpr float font_pt = 18.0f;

/// Empty if it is not installed, and then Dear ImGui's own serves.
std::string font_file() {
  FcPattern* wanted = FcNameParse(static_cast<const FcChar8*>(static_cast<const void*>("Open Sans:style=Regular")));
  FcConfigSubstitute(nullptr, wanted, FcMatchPattern);
  FcDefaultSubstitute(wanted);
  FcResult result{};
  FcPattern* found = FcFontMatch(nullptr, wanted, &result);
  FcChar8* file = nullptr;
  std::string path;
  if (found != nullptr && FcPatternGetString(found, FC_FILE, 0, &file) == FcResultMatch)
    path = static_cast<const char*>(static_cast<const void*>(file));
  if (found != nullptr) FcPatternDestroy(found);
  FcPatternDestroy(wanted);
  return path.ends_with(".ttf") ? path : std::string{};
}

void set_style(ImGuiStyle& style) {
  style.WindowRounding = 5.0f;
  style.FrameRounding = style.GrabRounding = 3.0f;
  style.WindowBorderSize = 0.0f;
  style.FramePadding = {6.0f, 2.0f};
  style.CellPadding = {4.0f, 1.0f};
  style.IndentSpacing = 12.0f;
  style.Colors[ImGuiCol_WindowBg] = {0.07f, 0.08f, 0.1f, 0.96f};
  style.Colors[ImGuiCol_TitleBg] = style.Colors[ImGuiCol_TitleBgActive] = {0.13f, 0.17f, 0.24f, 1.0f};
  style.Colors[ImGuiCol_TextDisabled] = {0.6f, 0.63f, 0.68f, 1.0f};
  style.Colors[ImGuiCol_CheckMark] = accent_color;
  style.Colors[ImGuiCol_PlotHistogram] = {0.22f, 0.45f, 0.3f, 1.0f};
}

void map_keys(ImGuiIO& io) {
  const auto keys = std::to_array<std::pair<ImGuiKey, SDL_Scancode>>({{ImGuiKey_LeftArrow, SDL_SCANCODE_LEFT},
                                                                      {ImGuiKey_RightArrow, SDL_SCANCODE_RIGHT},
                                                                      {ImGuiKey_Home, SDL_SCANCODE_HOME},
                                                                      {ImGuiKey_End, SDL_SCANCODE_END},
                                                                      {ImGuiKey_Delete, SDL_SCANCODE_DELETE},
                                                                      {ImGuiKey_Backspace, SDL_SCANCODE_BACKSPACE},
                                                                      {ImGuiKey_Enter, SDL_SCANCODE_RETURN},
                                                                      {ImGuiKey_Escape, SDL_SCANCODE_ESCAPE},
                                                                      {ImGuiKey_A, SDL_SCANCODE_A}});
  for (const auto& [key, scancode] : keys) io.KeyMap[key] = scancode;
}

void release_all(ImGuiIO& io) {
  std::ranges::fill(io.MouseDown, false);
  std::ranges::fill(io.KeysDown, false);
}

/// Null unless the event is of a key or a button.
bool* switch_of(const SDL_Event& event, ImGuiIO& io) {
  if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) return &io.KeysDown[event.key.keysym.scancode];
  if (event.type != SDL_MOUSEBUTTONDOWN && event.type != SDL_MOUSEBUTTONUP) return nullptr;
  if (event.button.button == SDL_BUTTON_LEFT) return &io.MouseDown[ImGuiMouseButton_Left];
  return event.button.button == SDL_BUTTON_RIGHT ? &io.MouseDown[ImGuiMouseButton_Right] : nullptr;
}

void feed(const SDL_Event& event, ImGuiIO& io) {
  if (bool* down = switch_of(event, io)) *down = event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN;
  switch (event.type) {
    case SDL_MOUSEMOTION: io.MousePos = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)}; break;
    case SDL_MOUSEBUTTONDOWN:
      io.MousePos = {static_cast<float>(event.button.x), static_cast<float>(event.button.y)};
      break;
    case SDL_MOUSEWHEEL: io.MouseWheel += event.wheel.preciseY; break;
    case SDL_TEXTINPUT: io.AddInputCharactersUTF8(event.text.text); break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) release_all(io);
      break;
    default: break;
  }
}

}  // namespace

Gui::Gui() { SDL_AddEventWatch(hear, this); }

Gui::~Gui() {
  SDL_DelEventWatch(hear, this);
  if (context_ == nullptr) return;
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext(context_);
}

int Gui::hear(void* gui, SDL_Event* event) {
  // These come only on the thread that polls. A pad's may not.
  if (event->type != SDL_WINDOWEVENT && (event->type < SDL_KEYDOWN || event->type > SDL_MOUSEWHEEL)) return 0;
  Gui& self = *static_cast<Gui*>(gui);
  self.events_.push_back(*event);
  if (event->type == SDL_KEYDOWN) self.keys_.push_back(event->key);
  return 0;
}

void Gui::set_up() {
  context_ = ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigWindowsMoveFromTitleBarOnly = true;
  map_keys(io);
  set_style(ImGui::GetStyle());
  static constexpr std::array<ImWchar, 5> letters{0x20, 0x52F, 0x2010, 0x2027, 0};  // Latin, Greek and Cyrillic.
  if (const std::string file = font_file(); !file.empty())
    io.Fonts->AddFontFromFileTTF(file.c_str(), font_pt, nullptr, letters.data());
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

/// Dear ImGui sees only how things stand at each frame, so what would hide a quick click waits for the next.
void Gui::feed_events() {
  ImGuiIO& io = ImGui::GetIO();
  std::set<const bool*> flipped;
  for (bool clicked = false; !events_.empty(); events_.pop_front()) {
    const SDL_Event& event = events_.front();
    const bool* flips = event.type == SDL_KEYDOWN && event.key.repeat != 0 ? nullptr : switch_of(event, io);
    if ((flips != nullptr && !flipped.insert(flips).second) || (clicked && event.type == SDL_MOUSEMOTION)) break;
    clicked = clicked || event.type == SDL_MOUSEBUTTONDOWN;
    feed(event, io);
  }
  io.KeyCtrl = io.KeysDown[SDL_SCANCODE_LCTRL] || io.KeysDown[SDL_SCANCODE_RCTRL];
  io.KeyShift = io.KeysDown[SDL_SCANCODE_LSHIFT] || io.KeysDown[SDL_SCANCODE_RSHIFT];
}

void Gui::begin_frame(double elapsed_s, bool listens) {
  if (context_ == nullptr) set_up();
  ImGuiIO& io = ImGui::GetIO();
  glm::ivec2 points{1};
  glm::ivec2 pixels{1};
  SDL_GetWindowSize(SDL_GL_GetCurrentWindow(), &points.x, &points.y);
  SDL_GL_GetDrawableSize(SDL_GL_GetCurrentWindow(), &pixels.x, &pixels.y);
  const Vec2 size{glm::max(points, 1)};
  io.DisplaySize = {size.x, size.y};
  io.DisplayFramebufferScale = {static_cast<float>(pixels.x) / size.x, static_cast<float>(pixels.y) / size.y};
  io.DeltaTime = std::max(static_cast<float>(elapsed_s), 1e-4f);
  if (listens) {
    feed_events();
  } else {
    events_.clear();
    release_all(io);
  }
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
}

void Gui::end_frame() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

ImU32 packed_color(const Color& color, float opacity) {
  const Vec3 shown = glm::sqrt(glm::clamp(color.linear, 0.0f, 1.0f));  // Near enough to sRGB for a line.
  return ImGui::ColorConvertFloat4ToU32({shown.r, shown.g, shown.b, opacity});
}

void wrapped_text(std::string_view text, const ImVec4& color) {
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  ImGui::PushTextWrapPos();
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
}

}  // namespace gambol::debugger
