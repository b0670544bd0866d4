#pragma once

#include <array>
#include <optional>
#include <vector>

#include "gambol/core/fields.hpp"
#include "gambol/input/buttons.hpp"

namespace gambol::input {

/// These work the program around a game, and never reach a simulation. The first four repeat while held.
enum class MenuControl : std::uint8_t { Up, Down, Left, Right, Accept, Back, Pause, PreviousTab, NextTab };

std::span<const std::string_view> enum_names(MenuControl control);

/// The user cannot rebind these, and so can never be locked out of the menus.
struct MenuDef {
  using ButtonLists = std::array<std::vector<Button>, 9>;

  ButtonLists bindings = usual_bindings();  ///< By MenuControl.
  float repeat_delay_s = 0.4f;
  float repeat_every_s = 0.1f;

  const std::vector<Button>& buttons(MenuControl control) const { return bindings[static_cast<std::size_t>(control)]; }
  bool binds(MenuControl control, Button button) const;
  /// What a button does in a menu. One with two meanings has the first, so Esc is Back there.
  std::optional<MenuControl> meaning(Button button) const;

  void visit_fields(FieldVisitor& visit);

 private:
  static ButtonLists usual_bindings();
};

}  // namespace gambol::input
