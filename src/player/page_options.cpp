#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "gambol/core/text.hpp"
#include "gambol/world/toggles.hpp"
#include "pages.hpp"

namespace gambol::player {
namespace {

constexpr std::array text_sizes{0.85f, 1.0f, 1.25f, 1.5f};

struct Percentages {
  int least = 0;
  int most = 100;
  int step = 5;
};
constexpr Percentages sensitivities{10, 300, 10};

/// Makes items that show and change the shell's settings. A `field` picks one out of a Settings.
class OptionItems {
 public:
  explicit OptionItems(Shell& shell) : shell_(shell), shown_(shell.settings()) {}

  std::vector<ui::Item> picture() {
    return {choice("options.quality", {{"options.low"}, {"options.medium"}, {"options.high"}},
                   static_cast<int>(shell_.quality()),
                   [](Settings& settings, int chosen) { settings.quality = static_cast<render::Quality>(chosen); }),
            toggle("options.full_screen", [](Settings& settings) { return &settings.full_screen; }),
            slider("options.shake", [](Settings& settings) { return &settings.shake; })};
  }

  std::vector<ui::Item> sound() {
    return {slider("options.master_volume", [](Settings& settings) { return &settings.volumes.master; }),
            slider("options.music_volume", [](Settings& settings) { return &settings.volumes.music; }),
            slider("options.effects_volume", [](Settings& settings) { return &settings.volumes.effects; }),
            slider("options.voice_volume", [](Settings& settings) { return &settings.volumes.voice; }),
            slider("options.menu_volume", [](Settings& settings) { return &settings.volumes.ui; })};
  }

  std::vector<ui::Item> controls(bool with_bindings) {
    std::vector<ui::Item> items{
        slider(
            "options.mouse_sensitivity", [](Settings& settings) { return &settings.controls.mouse_sensitivity; },
            sensitivities),
        slider(
            "options.stick_sensitivity", [](Settings& settings) { return &settings.controls.stick_sensitivity; },
            sensitivities),
        toggle("options.invert_x", [](Settings& settings) { return &settings.controls.invert_x; }),
        toggle("options.invert_y", [](Settings& settings) { return &settings.controls.invert_y; }),
        slider("options.rumble", [](Settings& settings) { return &settings.controls.rumble; })};
    if (!with_bindings) return items;
    for (const std::string& control : world::toggled_controls(shell_.game())) items.push_back(toggle_or_hold(control));
    items.push_back(button({"bindings.heading"}, [&shell = shell_] { open_bindings(shell); }));
    return items;
  }

  std::vector<ui::Item> text() {
    const auto* nearest =
        std::ranges::min_element(text_sizes, {}, [&](float size) { return std::abs(size - shown_.text_size); });
    return {choice("options.text_size", {{"options.small"}, {"options.normal"}, {"options.large"}, {"options.largest"}},
                   static_cast<int>(nearest - text_sizes.begin()),
                   [](Settings& settings, int chosen) { settings.text_size = text_sizes[chosen]; }),
            language()};
  }

 private:
  ui::Item choice(const char* key, std::vector<hud::Phrase> choices, int chosen,
                  const std::function<void(Settings&, int)>& set) {
    const auto choose = [&shell = shell_, set](int next) {
      shell.change_settings([&](Settings& settings) { set(settings, next); });
    };
    return {ui::Item::Kind::Choice, {key}, choose, std::move(choices), chosen};
  }

  ui::Item toggle(const char* key, bool* (*field)(Settings&)) {
    ui::Item item =
        choice(key, {}, *field(shown_) ? 1 : 0, [field](Settings& settings, int on) { *field(settings) = on != 0; });
    item.kind = ui::Item::Kind::Toggle;
    return item;
  }

  ui::Item slider(const char* key, float* (*field)(Settings&), Percentages range = {}) {
    std::vector<hud::Phrase> steps;
    for (int percent = range.least; percent <= range.most; percent += range.step)
      steps.push_back({"options.percent", Value::table({{"number", percent}})});
    const int percent = std::clamp(static_cast<int>(std::lround(*field(shown_) * 100)), range.least, range.most);
    ui::Item item = choice(key, std::move(steps), (percent - range.least + range.step / 2) / range.step,
                           [field, range](Settings& settings, int step) {
                             *field(settings) = static_cast<float>(range.least + step * range.step) / 100;
                           });
    item.kind = ui::Item::Kind::Slider;
    return item;
  }

  ui::Item toggle_or_hold(const std::string& control) {
    const bool held = std::ranges::count(shell_.held_controls(), control) > 0;
    ui::Item item = choice("", {{"options.toggle"}, {"options.hold"}}, held ? 1 : 0,
                           [control, game = shell_.game().id](Settings& settings, int chosen) {
                             std::erase(settings.held_controls[game], control);
                             if (chosen == 1) settings.held_controls[game].push_back(control);
                           });
    item.label = name_text(shell_.game(), "control", control);
    return item;
  }

  /// Each is named in itself, so that whoever cannot read the present one can find their own.
  ui::Item language() {
    const hud::TextDef& text = hud::def_of<hud::Text>(shell_.game());
    std::vector<std::string> codes = keys_of(text.tables);
    if (codes.empty()) codes.push_back(shell_.language());
    std::vector<hud::Phrase> names;
    for (const std::string& code : codes) {
      const bool named = text.tables.contains(code) && text.tables.at(code).contains("language");
      names.push_back(hud::Phrase::literal(named ? text.translate_to_words({"language"}, code) : code));
    }
    return choice("options.language", std::move(names),
                  static_cast<int>(std::ranges::find(codes, shell_.language()) - codes.begin()),
                  [codes](Settings& settings, int chosen) { settings.language = codes[chosen]; });
  }

  Shell& shell_;
  Settings shown_;
};

}  // namespace

void open_options(Shell& shell, bool with_bindings) {
  shell.open([&shell, with_bindings, tab = std::make_shared<int>()] {
    OptionItems options{shell};
    const std::array<std::vector<ui::Item>, 4> tabs{options.picture(), options.sound(), options.controls(with_bindings),
                                                    options.text()};
    ui::Page page{.heading = {"menu.options"}, .items = tabs[*tab], .back = [&shell] { shell.close(); }};
    page.items.insert(page.items.begin(),
                      {.kind = ui::Item::Kind::Tabs,
                       .choose = [tab](int chosen) { *tab = chosen; },
                       .choices = {{"options.picture"}, {"options.sound"}, {"options.controls"}, {"options.text"}},
                       .chosen = *tab});
    return page;
  });
}

}  // namespace gambol::player
