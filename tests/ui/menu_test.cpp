#include "gambol/ui/menu.hpp"

#include "support.hpp"

namespace gambol::test {
namespace {

using input::MenuControl;
using ui::Item;

class MenuPages : public ::testing::Test {
 protected:
  Item& add(Item::Kind kind, int choices = 0) {
    const std::size_t index = page.items.size();
    return page.items.emplace_back(Item{kind,
                                        {"Item"},
                                        [this, index](int choice) {
                                          page.items[index].chosen = choice;
                                          heard += fmt::format("{}={} ", index, choice);
                                        },
                                        std::vector<hud::Phrase>(choices, {"Choice"})});
  }
  void draw(const glm::ivec2& size = {800, 720}, float zoom = 1.0f) {
    kit.canvas().begin(size, zoom);
    menu.draw(kit, page, 1.0f);
  }
  static void run(const ui::Menu::Response& response) {
    if (response.action) response.action();
  }
  int focus_after(std::initializer_list<MenuControl> controls) {
    for (const MenuControl control : controls) run(menu.press(page, control));
    return menu.place().focus;
  }
  std::optional<ui::Rect> zone(int item, ui::Menu::Zone::Part part = {}, int choice = 0) const {
    for (const auto& found : menu.place().zones) {
      if (found.item == item && found.part == part && found.choice == choice) return found.rect;
    }
    return std::nullopt;
  }

  runtime::Game game = TestGame{Files{{"game.toml", "theme.accent_color = '#ff00ff'"}}}.open();
  input::Mapper mapper{game.def->controls};
  ui::Kit kit{*game.def, "", mapper};
  ui::Page page{.heading = {"Heading"}, .back = [this] { heard += "back "; }};
  ui::Menu menu;
  std::string heard;
};

TEST_F(MenuPages, KeysSkipWhatIsGreyedOutWrapRoundAndChangeValues) {
  using enum MenuControl;
  add(Item::Kind::Tabs, 3);
  add(Item::Kind::Button).choose = nullptr;
  add(Item::Kind::Slider, 2);
  add(Item::Kind::Toggle);
  add(Item::Kind::Binding);
  EXPECT_EQ(focus_after({Left, Down, Left, Right, Right}), 2);
  EXPECT_EQ(focus_after({Down, Accept, Right, Left, Down, Right, Accept, Down}), 0);
  EXPECT_EQ(focus_after({Up, NextTab, Back}), 1);
  EXPECT_EQ(heard, "0=2 2=1 3=1 3=0 4=1 0=0 back ");
}

TEST_F(MenuPages, ThePointerHoversClicksAndDrags) {
  using Part = ui::Menu::Zone::Part;
  add(Item::Kind::Choice, 3);
  add(Item::Kind::Slider, 11);
  add(Item::Kind::Button);
  draw();
  run(menu.point(page, {zone(2)->center()}));
  EXPECT_EQ(menu.place().focus, 0) << "a pointer at rest takes no focus";
  run(menu.point(page, {.position = zone(2)->center(), .moved = true, .down = true}));
  EXPECT_EQ(menu.place().focus, 2);
  run(menu.point(page, {.position = zone(0, Part::Choice, 2)->center(), .pressed = true}));
  run(menu.point(page, {.position = zone(1, Part::Track)->center(), .pressed = true, .down = true}));
  run(menu.point(page, {.position = {9999, 0}, .moved = true, .down = true}));
  run(menu.point(page, {.position = zone(1, Part::Track)->min, .moved = true}));
  run(menu.point(page, {.position = {1, 1}, .pressed = true}));
  run(menu.point(page, {.position = zone(0, Part::Back)->center(), .pressed = true}));
  EXPECT_EQ(heard, "0=2 1=5 1=10 back ");
}

TEST_F(MenuPages, ALongListScrollsByTheWheelAndAfterTheFocus) {
  for (int i = 0; i < 40; ++i) add(Item::Kind::Button);
  draw();
  EXPECT_TRUE(zone(0) && !zone(15));
  menu.point(page, {.wheel = -8.0f});
  draw();
  EXPECT_TRUE(!zone(0) && zone(15));
  focus_after({MenuControl::Up});
  draw();
  EXPECT_NEAR(zone(39)->size().y, zone(38)->size().y, 1.0f);
}

TEST_F(MenuPages, CardsFormAGridThatTheKeysFollow) {
  using enum MenuControl;
  page.layout = ui::Page::Layout::Gallery;
  for (int i = 0; i < 6; ++i) add(Item::Kind::Card);
  add(Item::Kind::Button);
  draw({1280, 720});
  ASSERT_EQ(menu.place().columns, 4);
  EXPECT_EQ(focus_after({Right, Right, Down}), 5);
  EXPECT_EQ(focus_after({Up}), 1);
  EXPECT_EQ(focus_after({Down, Down}), 6);
}

TEST_F(MenuPages, ShowTheFocusWholeInEveryLayoutAndWindow) {
  using enum ui::Page::Layout;
  Easel easel;
  page.heading = {"A heading that is far longer than any sane game would have, and then some"};
  page.body = {std::string(300, 'x')};
  for (int i = 0; i < 7; ++i) add(Item::Kind::Button);
  focus_after({MenuControl::Up});
  for (const ui::Page::Layout layout : {Left, Center, Panel, Dialog, Gallery}) {
    page.layout = layout;
    for (const glm::ivec2& size : {glm::ivec2{240, 500}, {700, 240}}) {
      draw(size, 1.5f);
      const ui::Rect focus = zone(6).value();
      EXPECT_NEAR(focus.size().y, 46.0f, 2.5f);
      const Blot accent = magenta_in(easel.paint(kit.canvas()));
      EXPECT_NEAR(accent.bounds.max.y, focus.max.y * kit.canvas().scale(), 1.5f);
      EXPECT_GT(accent.pixels, 0.7f * focus.size().x * focus.size().y * std::pow(kit.canvas().scale(), 2.0f));
      for (const ui::Menu::Zone& seen : menu.place().zones) EXPECT_LT(seen.rect.max.y, kit.canvas().size().y);
    }
  }
}

TEST_F(MenuPages, ShowValuesPicturesAndConflicts) {
  Easel easel;
  const auto painted = [&] { return draw({600, 540}), easel.paint(kit.canvas()); };
  const auto red = [&] {
    return blot_where(painted(), [](const glm::ivec3& rgb) { return rgb.r > 230 && rgb.g < 120 && rgb.b < 120; })
        .pixels;
  };
  add(Item::Kind::Binding);
  add(Item::Kind::Slider, 2);
  add(Item::Kind::Toggle);
  add(Item::Kind::Slot);
  for (const int item : {1, 2}) {
    const int before = magenta_in(painted()).pixels;
    page.items[item].chosen = 1;
    EXPECT_GT(magenta_in(painted()).pixels, before + 300);
  }
  EXPECT_EQ(red(), 0);
  page.items[0].bound[1].conflicts = true;
  EXPECT_THAT(red(), AllOf(::testing::Gt(300), ::testing::Lt(1000)));
  page.items[3].picture = std::make_shared<render::Image>(render::Image{1, 1, {255, 0, 0, 255}});
  EXPECT_GT(red(), 5000);
}

}  // namespace
}  // namespace gambol::test
