#include "gambol/debugger/debugger.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/runtime/live_edit.hpp"
#include "panels.hpp"
#include "scene.hpp"

namespace gambol::debugger {
namespace {

using Mode = Transport::Mode;
using News = runtime::LiveEdit::News;

constexpr double reloaded_note_s = 2.5;
constexpr std::size_t most_errors_shown = 5;

/// A game that uses one of the function keys keeps it, and the debugger then takes it only with Ctrl.
bool belongs_to_game(const SDL_Keysym& key, const input::ControlsDef& controls) {
  if ((key.mod & KMOD_CTRL) != 0 || key.scancode < SDL_SCANCODE_F1 || key.scancode > SDL_SCANCODE_F12) return false;
  const input::Button button = input::button_named(fmt::format("f{}", key.scancode - SDL_SCANCODE_F1 + 1));
  return std::ranges::any_of(controls.bindings,
                             [&](const auto& binding) { return std::ranges::count(binding.second, button) > 0; });
}

std::string short_text(Error error, const Path& game_folder) {
  const Path inside = Path{error.where.file}.lexically_relative(game_folder);
  if (!inside.empty() && *inside.begin() != "..") error.where.file = inside.string();
  return error.text();
}

}  // namespace

struct Debugger::Parts {
  Parts(runtime::Session& played, Host given_host, const runtime::Replay* replay)
      : session(played),
        host(std::move(given_host)),
        timeline(replay != nullptr ? runtime::Timeline{session, *replay} : runtime::Timeline{session}),
        transport(
            timeline, [this] { return take_input(); }, replay != nullptr) {}

  input::Commands take_input() const {
    const input::Commands commands = host.take_input();
    return has_keyboard() ? input::Commands{} : commands;
  }
  bool has_keyboard() const { return open && (flying || gui.is_typing()); }

  void close() {
    open = flying = false;
    choices.free_view.reset();
    transport.speed = 1.0f;
  }

  /// Whether the key asks for the game to be shown.
  bool obey(const SDL_KeyboardEvent& key);
  void toggle();
  /// Whether the session has another game.
  bool follow_files(double elapsed_s);
  std::string hint() const;
  void show_notices(const std::vector<Error>& errors) const;
  void show_panels(const camera::View& view);

  runtime::Session& session;
  Host host;
  runtime::Timeline timeline;
  Transport transport;
  runtime::LiveEdit files{timeline};
  runtime::Profile this_second, last_second;
  Gui gui;
  Choices choices{.selected = session.world().player()};
  bool open = false;
  bool flying = false;
  bool used = false;
  bool in_view = true;
  double note_left_s = 0.0;
};

void Debugger::Parts::toggle() {
  if (open) {
    close();
    transport.play_on();
  } else {
    open = true;
    transport.pause();
  }
}

bool Debugger::Parts::obey(const SDL_KeyboardEvent& key) {
  const SDL_Scancode code = key.keysym.scancode;
  const bool steps = code == SDL_SCANCODE_F7 || code == SDL_SCANCODE_F8;
  if ((key.repeat != 0 && !steps) || belongs_to_game(key.keysym, session.game().def->controls)) return false;
  const Moment stride = (key.keysym.mod & KMOD_SHIFT) != 0 ? world::ticks_per_second : 1;
  switch (code) {
    case SDL_SCANCODE_F1: toggle(); return true;
    case SDL_SCANCODE_F5: transport.play_again(); return true;
    case SDL_SCANCODE_F6: transport.mode() == Mode::Paused ? transport.play() : transport.pause(); return true;
    case SDL_SCANCODE_F7: transport.nudge(-stride); return true;
    case SDL_SCANCODE_F8: transport.nudge(stride); return true;
    case SDL_SCANCODE_RETURN:
      if (!open && transport.mode() != Mode::Live) transport.play_on();
      return false;
    default: return false;
  }
}

bool Debugger::Parts::follow_files(double elapsed_s) {
  note_left_s -= elapsed_s;
  const News news = files.poll(elapsed_s);
  const bool fell_back = news != News::Reloaded && files.fall_back();
  if (news == News::None && !fell_back) return false;
  used = true;
  note_left_s = files.errors().empty() ? reloaded_note_s : 0.0;
  for (const Error& error : files.errors()) host.warn(error);
  return news == News::Reloaded || fell_back;
}

std::string Debugger::Parts::hint() const {
  if (open || !used || !in_view) return {};
  if (transport.mode() == Mode::Paused)
    return "Paused.   Enter plays on.   F5 plays the last 10 s again.   F1 opens the debugger.";
  return transport.is_playing_again() ? "Playing the last 10 s again.   Enter plays on from here." : "";
}

void Debugger::Parts::show_notices(const std::vector<Error>& errors) const {
  const std::string keys = hint();
  if (errors.empty() && note_left_s <= 0.0 && keys.empty()) return;
  const float width = window_size().x;
  const float free_width = std::max(width - (open ? left_width + right_width + 6 * margin : 6 * margin), 200.0f);
  const ImVec2 over_timeline{(width + left_width - right_width) / 2, window_size().y - timeline_height - 2 * margin};
  ImGui::SetNextWindowPos(open ? over_timeline : ImVec2{width / 2, margin}, ImGuiCond_Always,
                          {0.5f, open ? 1.0f : 0.0f});
  ImGui::Begin("Notices", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_AlwaysAutoResize |
                   ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PushTextWrapPos(std::min(free_width, 900.0f));
  for (const Error& error : std::span{errors}.first(std::min(errors.size(), most_errors_shown)))
    ImGui::TextColored(error_color, "%s", short_text(error, session.game().folder).c_str());
  if (errors.size() > most_errors_shown) ImGui::Text("And %zu more.", errors.size() - most_errors_shown);
  if (session.world().failure()) {
    ImGui::TextUnformatted("The game has stopped. Save a fix, and it goes on from the tick before.");
  } else if (!files.errors().empty()) {
    ImGui::TextUnformatted("The last good version is running.");
  }
  if (note_left_s > 0.0) {
    const std::size_t others = files.changed().size() - 1;
    ImGui::TextColored(accent_color, "Reloaded %s%s", files.changed().front().c_str(),
                       others > 0 ? fmt::format(" and {} more", others).c_str() : "");
  }
  if (!keys.empty()) ImGui::TextUnformatted(keys.c_str());
  ImGui::PopTextWrapPos();
  ImGui::End();
}

void Debugger::Parts::show_panels(const camera::View& view) {
  const ImGuiIO& io = ImGui::GetIO();
  flying = io.MouseDown[ImGuiMouseButton_Right] && (flying || !io.WantCaptureMouse);
  if (flying) fly(choices.free_view.emplace(view));
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !io.WantCaptureMouse)
    choices.select(pick(session.world(), view, {io.MousePos.x, io.MousePos.y}));

  show_room(session.world(), view, choices);
  show_inspector(session.world(), choices);
  show_log(transport, choices);
  choices.laid_out_for = window_size();
  if (!show_timeline(transport)) return;
  close();
  transport.take_over();
}

Debugger::Debugger(runtime::Session& session, Host host, const runtime::Replay* replay)
    : parts_(std::make_unique<Parts>(session, std::move(host), replay)) {}

Debugger::~Debugger() = default;

Debugger::Changes Debugger::update(double elapsed_s, bool game_in_view) {
  Parts& parts = *parts_;
  Changes changes;
  // A game that begins from the title screen is the player's, wherever the last one was left.
  if (!std::exchange(parts.in_view, game_in_view) && game_in_view) parts.transport.take_over();
  for (const SDL_KeyboardEvent& key : parts.gui.take_keys()) {
    if (game_in_view && parts.obey(key)) changes.summoned = parts.used = true;
  }
  changes.reloaded = parts.follow_files(elapsed_s);
  changes.moved = parts.transport.update() || changes.reloaded;
  // A press is kept for a step only while the panels are open, where that can be seen. Any other would come too late.
  const bool keeps_input = is_live() || (parts.open && is_paused() && !parts.has_keyboard());
  if (!keeps_input) parts.host.take_input();
  return changes;
}

double Debugger::game_time_s(double elapsed_s) const { return is_paused() ? 0.0 : elapsed_s * parts_->transport.speed; }

bool Debugger::step() {
  Parts& parts = *parts_;
  bool stepped = false;
  parts.this_second.measure(parts.session.world(), [&] { stepped = parts.transport.step(); });
  if (parts.this_second.ticks() >= world::ticks_per_second) parts.last_second = std::exchange(parts.this_second, {});
  return stepped;
}

const runtime::Profile& Debugger::profile() const {
  return parts_->last_second.ticks() > 0 ? parts_->last_second : parts_->this_second;
}

std::optional<camera::View> Debugger::free_view() const { return parts_->choices.free_view; }

bool Debugger::hides_hud() const { return parts_->open && !parts_->choices.shows_hud; }

void Debugger::draw(const camera::View& view, double elapsed_s) {
  Parts& parts = *parts_;
  const std::vector<Error> shown = errors();
  const bool sketches = parts.in_view && (parts.open || !parts.choices.overlays.empty() || parts.choices.shows_profile);
  if (!sketches && shown.empty() && parts.note_left_s <= 0.0 && parts.hint().empty()) return parts.gui.skip_frame();

  parts.gui.begin_frame(elapsed_s, parts.open);
  if (sketches)
    draw_overlays(parts.session.world(), view, parts.choices.overlays, parts.open ? parts.choices.selected : Entity{});
  if (parts.open) parts.show_panels(view);
  if (sketches && parts.choices.shows_profile) show_profile(profile(), parts.open);
  parts.show_notices(shown);
  Gui::end_frame();
}

bool Debugger::is_open() const { return parts_->open; }
bool Debugger::is_paused() const { return parts_->transport.mode() == Mode::Paused; }
bool Debugger::is_live() const { return parts_->transport.mode() == Mode::Live; }

bool Debugger::is_over() const { return !parts_->used && (is_paused() || parts_->session.world().failure()); }

Entity Debugger::selected() const { return parts_->choices.selected; }

std::vector<Error> Debugger::errors() const {
  std::vector<Error> errors = parts_->files.errors();
  for (const std::optional<Error>& error : {parts_->session.world().failure(), parts_->transport.problem()}) {
    if (error && std::ranges::count(errors, *error) == 0) errors.push_back(*error);
  }
  return errors;
}

const runtime::Timeline& Debugger::timeline() const { return parts_->timeline; }

}  // namespace gambol::debugger
