#include "gambol/player/shell.hpp"

#include "gambol/core/field_io.hpp"
#include "pages.hpp"

namespace gambol::player {
namespace {

constexpr float toast_s = 2.6f;
constexpr float toast_fade_s = 0.25f;

}  // namespace

Shell::Shell(Window& window, std::shared_ptr<const world::GameDef> game, hud::Phrase title, Warn warn)
    : window_(window),
      game_(std::move(game)),
      title_(std::move(title)),
      warn_(std::move(warn)),
      controls_(game_->controls),
      mapper_(controls_),
      audio_(game_) {
  Diagnostics diagnostics;
  settings_ = read_settings(settings_path(), diagnostics);
  for (const Error& warning : diagnostics.warnings()) warn_(warning);
  apply_settings();
  if (!kit_->has_fonts()) warn_({{}, "there are no fonts, so no text can be shown", "install fonts-open-sans"});
}

Shell::~Shell() {
  window_.rumble({}, mapper_);
  Window::capture_mouse(false);
}

void Shell::change_game(std::shared_ptr<const world::GameDef> game, hud::Phrase title) {
  kit_.reset();
  game_ = std::move(game);
  title_ = std::move(title);
  if (to_value(game_->controls) != to_value(controls_)) {
    controls_ = game_->controls;
    mapper_ = input::Mapper{controls_};
    follow_menus();
  }
  { const audio::Audio closing = std::move(audio_); }  // First, since a sound card may not open twice.
  audio_ = audio::Audio{game_};
  apply_settings();
}

void Shell::apply_settings() {
  window_.render_settings() = render::RenderSettings::for_quality(quality());
  if (window_.full_screen() != settings_.full_screen) window_.set_full_screen(settings_.full_screen);
  audio_.set_volumes(settings_.volumes);
  input::Preferences& preferences = mapper_.bindings().preferences() = settings_.controls;
  preferences.bindings = settings_.bindings[game_->id];

  const hud::TextDef& text = hud::def_of<hud::Text>(*game_);
  const std::string& wanted = text.tables.contains(settings_.language) ? settings_.language : text.default_language;
  if (!kit_ || kit_->language() != wanted) kit_.emplace(*game_, wanted, mapper_);
}

std::span<const std::string> Shell::held_controls() const {
  const auto own = settings_.held_controls.find(game_->id);
  return own != settings_.held_controls.end() ? own->second : std::span<const std::string>{};
}

void Shell::change_settings(const std::function<void(Settings&)>& change) {
  settings_.bindings[game_->id] = mapper_.bindings().preferences().bindings;
  change(settings_);
  apply_settings();
  if (const auto written = write_settings(settings_path(), settings_); !written) {
    if (toast_.left_s <= 0.0f) warn_(written.error());
    toast({"options.not_stored"}, true);
  }
}

std::string Shell::words(const hud::Phrase& phrase) const {
  return hud::def_of<hud::Text>(*game_).translate_to_words(phrase, language());
}

Shell::Polled Shell::poll(float elapsed_s) {
  Polled polled{.closed = !window_.poll(mapper_)};
  for (const input::MenuControl control : mapper_.take_menu(elapsed_s)) {
    if (control == input::MenuControl::Pause) {
      polled.pause = true;
    } else if (in_menu()) {
      respond(menus_.back().menu.press(page(), control));
    }
  }
  if (const Pointer& pointer = window_.pointer(); in_menu()) {
    const ui::Pointing pointing{pointer.position_px / kit_->canvas().scale(), pointer.moved, pointer.pressed,
                                pointer.down, pointer.wheel};
    respond(menus_.back().menu.point(page(), pointing));
  }
  if (const auto each_frame = in_menu() ? page().each_frame : nullptr) each_frame();
  return polled;
}

void Shell::respond(const ui::Menu::Response& response) {
  using enum ui::Menu::Response::Feel;
  if (response.action) response.action();  // First, so that a new volume is heard.
  if (response.feel == Move) audio_.play("menu_move");
  if (response.feel == Accept) audio_.play("menu_accept");
  if (response.feel == Back) audio_.play("menu_back");
}

ui::Kit& Shell::begin_frame() {
  kit_->canvas().begin(window_.size_px(), settings_.text_size);
  return *kit_;
}

void Shell::show(const render::Frame* scene, float elapsed_s, const std::function<void()>& draw_on_top) {
  std::string title = words(title_);
  if (in_menu()) {
    const ui::Page shown = page();
    menus_.back().menu.draw(*kit_, shown, elapsed_s);
    if (const std::string heading = words(shown.heading); heading != title) title += " - " + heading;
  }
  draw_toast(elapsed_s);
  if (scene != nullptr) window_.draw(*scene);
  painter_.paint(kit_->canvas());
  if (draw_on_top) draw_on_top();
  window_.present();
  if (title != shown_title_) window_.set_title(shown_title_ = title);
  audio_.update(elapsed_s);
}

void Shell::draw_toast(float elapsed_s) {
  toast_.left_s -= elapsed_s;
  if (toast_.left_s <= 0.0f) return;
  ui::Kit& kit = *kit_;
  const Vec2 screen = kit.canvas().size();
  ui::Box line = ui::row(
      {toast_.is_bad ? kit.icon("warning", 20.0f, kit.palette().bad) : kit.icon("check", 20.0f, kit.palette().good),
       kit.text(toast_.text, {.size = 17.0f, .weight = ui::Weight::Bold, .width = screen.x * 0.6f})},
      10.0f);
  const float opacity = std::min(toast_.left_s, toast_s - toast_.left_s) / toast_fade_s;
  const ui::Box box = kit.with_opacity(kit.panel(std::move(line), {16.0f, 10.0f}, 0.92f), opacity);
  box.draw({(screen.x - box.size.x) / 2, in_menu() ? 26.0f : screen.y * 0.22f});  // Clear of the HUD's top row.
}

void Shell::toast(hud::Phrase text, bool is_bad) { toast_ = {std::move(text), is_bad, toast_s}; }

void Shell::open(PageMaker make, int focus) {
  menus_.push_back({std::move(make), ui::Menu{focus}});
  follow_menus();
}

void Shell::close() {
  if (in_menu()) menus_.pop_back();
  follow_menus();
}

void Shell::close_all() {
  menus_.clear();
  follow_menus();
}

void Shell::set_captures_mouse(bool captures) {
  if (std::exchange(captures_mouse_, captures) != captures) follow_menus();
}

void Shell::follow_menus() {
  const bool heard_by_menu = mapper_.context() == input::Context::Menu;
  if (in_menu() && !heard_by_menu) mapper_.push(input::Context::Menu);
  if (!in_menu() && heard_by_menu) mapper_.pop();
  mapper_.stop_listening();
  Window::capture_mouse(captures_mouse_ && !in_menu());
}

void Shell::confirm(const hud::Phrase& question, const hud::Phrase& detail, const hud::Phrase& yes,
                    const std::function<void()>& action) {
  const auto cancel = [this] { close(); };
  const auto agree = [this, action] {
    close();
    action();
  };
  const ui::Page asked{
      ui::Page::Layout::Dialog, question, detail, {button(yes, agree), button({"menu.cancel"}, cancel)}, cancel};
  open(fixed(asked), 1);
}

void Shell::tell(const hud::Phrase& heading, const Error& error) {
  warn_(error);
  const auto leave = [this] { close(); };
  open(fixed(
      {ui::Page::Layout::Dialog, heading, hud::Phrase::literal(error.message()), {button({"menu.ok"}, leave)}, leave}));
}

}  // namespace gambol::player
