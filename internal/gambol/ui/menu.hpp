#pragma once

#include <functional>
#include <vector>

#include "gambol/ui/kit.hpp"

namespace gambol::ui {

/// One thing on a page. A page is described afresh whenever it is needed, so an item holds no state.
struct Item {
  enum class Kind : std::uint8_t {
    Button,
    Slot,  ///< A button with a picture beside it.
    Card,  ///< A button with a picture above it. Cards sit side by side.
    Tabs,  ///< These three pick one of `choices`.
    Choice,
    Slider,
    Toggle,   ///< Picks 0 or 1.
    Binding,  ///< Picks the input::Device whose button is to change.
  };
  struct Bound {
    std::optional<input::Button> button;
    bool conflicts = false;
  };

  Kind kind = Kind::Button;
  hud::Phrase label;
  std::function<void(int choice)> choose;  ///< With none it is greyed out. A button's choice is 0.
  std::vector<hud::Phrase> choices;
  int chosen = 0;
  hud::Phrase detail;
  hud::Phrase warning;
  Picture picture;
  std::array<Bound, 2> bound;  ///< By input::Device.
};

struct Page {
  enum class Layout : std::uint8_t {
    Left,  ///< These two have a large heading and their items straight over the scene.
    Center,
    Panel,
    Dialog,
    Gallery,
  };

  Layout layout = Layout::Panel;
  hud::Phrase heading;
  hud::Phrase body;
  std::vector<Item> items;
  std::function<void()> back;        ///< With none it cannot be left that way.
  std::function<void()> each_frame;  ///< For one that waits for something other than a menu control.
  /// How long it takes no choice. For one that opens by itself, while the user may still be hammering a button.
  float deaf_s = 0.0f;
};

/// The mouse, in points.
struct Pointing {
  Vec2 position{-1.0f};
  bool moved = false;
  bool pressed = false;
  bool down = false;
  float wheel = 0.0f;
};

/// Where the user is on a page. It draws the page, and works out what each input means on it.
class Menu {
 public:
  /// What comes of an input. The caller runs `action`, which may well close this menu.
  struct Response {
    enum class Feel : std::uint8_t { None, Move, Accept, Back };

    Feel feel = Feel::None;
    std::function<void()> action;
  };
  /// A place that the pointer can work.
  struct Zone {
    enum class Part : std::uint8_t { Whole, Choice, Track, Back };

    Rect rect;
    int item = 0;
    Part part = Part::Whole;
    int choice = 0;
  };
  /// What drawing reads, and what it leaves for the next input.
  struct Place {
    int focus = 0;
    int device = 0;  ///< Which cell of a binding has the focus.
    float scroll = 0.0f;
    bool follows_focus = true;  ///< False while the pointer leads, so that the list does not slide from under it.
    int columns = 1;            ///< Of cards.
    std::vector<Zone> zones;    ///< Later ones lie on top.
  };

  explicit Menu(int focus = 0) { place_.focus = focus; }

  Response press(const Page& page, input::MenuControl control);
  /// By where things were when it was last drawn.
  Response point(const Page& page, const Pointing& pointing);
  /// On the kit's canvas, which has been begun. It fades in over its first moments.
  void draw(Kit& kit, const Page& page, float elapsed_s);

  const Place& place() const { return place_; }

 private:
  void settle(const Page& page);
  Response move_focus(const Page& page, int step);
  Response move_sideways(const Page& page, int step);
  Response accept(const Page& page) const;

  Place place_;
  std::optional<Zone> dragged_;
  float age_s_ = 0.0f;
};

}  // namespace gambol::ui
