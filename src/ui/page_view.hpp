#pragma once

#include "gambol/ui/menu.hpp"

namespace gambol::ui {

/// Fills in the place's zones, columns and scroll. `arrival` runs from 0 to 1 as the page appears.
void draw_page(Kit& kit, const Page& page, Menu::Place& place, float arrival);

/// Gives each kind of item its look, and notes where the pointer can work it.
class ItemBoxes {
 public:
  ItemBoxes(Kit& kit, const Page& page, Menu::Place& place) : kit_(kit), page_(page), place_(place) {}

  /// Exactly `width` wide.
  Box make(int index, float width);
  /// Names the two cells of the bindings below it.
  Box binding_heads(float width);
  /// Which keys or buttons accept and go back.
  Box hints();

 private:
  struct Row {
    const Item& item;
    int index;
    bool focused;
    float width;
  };

  Box zoned(Box box, const Menu::Zone& zone);
  Box button(const Row& row);
  Box slot(const Row& row);
  Box card(const Row& row);
  Box tabs(const Row& row);
  Box setting(const Row& row);
  Box choice(const Row& row, float width);
  Box slider(const Row& row, float width);
  Box toggle(const Row& row);
  Box binding(const Row& row, float width);
  Box thumbnail(const Picture& picture, float width);
  Box highlighted(Box box, bool focused);

  Kit& kit_;
  const Page& page_;
  Menu::Place& place_;
};

}  // namespace gambol::ui
