#include <fmt/format.h>

#include "gambol/core/text.hpp"
#include "gambol/ui/kit.hpp"

namespace gambol::ui {
namespace {

// In text sizes.
constexpr float cap_height = 1.44f;
constexpr float cap_lettering = 0.78f;

constexpr Paint key_face{0.96f, 0.96f, 0.94f, 1.0f};
constexpr Paint key_side{0.6f, 0.62f, 0.66f, 1.0f};
constexpr Paint key_ink{0.1f, 0.11f, 0.15f, 1.0f};

Paint pad_button_ink(std::string_view label) {
  if (label == "A") return {0.42f, 0.85f, 0.4f, 1.0f};
  if (label == "B") return {1.0f, 0.42f, 0.38f, 1.0f};
  if (label == "X") return {0.38f, 0.68f, 1.0f, 1.0f};
  if (label == "Y") return {1.0f, 0.84f, 0.3f, 1.0f};
  return key_face;
}

}  // namespace

Box Kit::control(std::string_view name, float size) {
  if (mapper_.controls().bindings.contains(name))
    return button(mapper_.bindings().button(name, mapper_.device()), size);
  return cap(mapper_.label(name), mapper_.device(), size);
}

Box Kit::control(input::MenuControl menu_control, float size) {
  return cap(mapper_.label(menu_control), mapper_.device(), size);
}

Box Kit::button(std::optional<input::Button> shown, float size) {
  if (!shown) return cap("", mapper_.device(), size);
  const std::string_view name = input::name_of(*shown);
  if (name.starts_with("mouse_") && icon_picture(name)) return key_cap(icon(name, size * 1.08f, key_ink), size);
  return cap(mapper_.labels().of(*shown), input::device_of(*shown), size);
}

Box Kit::cap(const std::string& label, input::Device device, float size) {
  if (label.empty()) return at_least(words("–", {.size = size, .paint = palette_.muted}), Vec2{size * cap_height});
  const std::string key = fmt::format("button.{}", fmt::join(name_words(label), "_"));
  const bool on_pad = device == input::Device::Pad;
  const Paint ink = on_pad ? pad_button_ink(label) : key_ink;
  Box face = words(tables_.has(key) ? tables_.translate_to_words({key}, language_) : label,
                   {.size = size * cap_lettering, .weight = Weight::Bold, .paint = ink});
  if (face.size.x > size) face = padded(std::move(face), {size * 0.42f, 0.0f});
  if (!on_pad) return key_cap(std::move(face), size);
  return backed(at_least(std::move(face), Vec2{size * cap_height}), [=, this](const Rect& rect) {
    canvas_.fill(rect, key_ink, size);
    canvas_.outline(rect, ink, size, size * 0.09f);
  });
}

Box Kit::key_cap(Box face, float size) {
  const float lip = size * 0.12f;
  Box top =
      backed(at_least(std::move(face), {size * cap_height, size * cap_height - lip}), [=, this](const Rect& rect) {
        canvas_.fill({rect.min, rect.max + Vec2{0.0f, lip}}, key_side, size * 0.28f);
        canvas_.fill(rect, key_face, size * 0.28f);
      });
  top.size.y += lip;
  return top;
}

}  // namespace gambol::ui
