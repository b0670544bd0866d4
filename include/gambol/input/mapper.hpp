#pragma once

#include <array>
#include <functional>
#include <map>

#include "gambol/input/bindings.hpp"

namespace gambol::input {

/// Who hears the devices. Only the top of the stack counts, and Play is always at the bottom.
enum class Context : std::uint8_t {
  Play,   ///< Every control, and Pause.
  Scene,  ///< Those of ControlsDef::scene, and Pause.
  Menu,   ///< The menu controls alone.
};

enum class ControlEvent : std::uint8_t {
  Down,
  Hold,  ///< On each tick that ends with it held, the first too.
  Up,
  /// In place of Up, when the user has not let go: focus was lost, the pad unplugged, or the control shut off.
  /// In Commands it stops being `held` without being `released`.
  Cancel,
};

/// Turns what devices report, whenever they do, into one Commands for each tick, and into menu controls.
class Mapper {
 public:
  using Subscriber = std::function<void(float held_s)>;
  enum class Subscription : std::uint32_t {};

  /// `controls` must outlive it.
  explicit Mapper(const ControlsDef& controls) : bindings_(controls) {}

  // What devices report.

  void set_button(Button button, bool down) { set_level(button, down ? 1.0f : 0.0f); }
  /// From 0 to 1.
  void set_trigger(Button trigger, float pull);
  /// Both are right and up, from -1 to 1, before any dead zone.
  void set_sticks(const Vec2& left, const Vec2& right);
  /// Right and up, in counts.
  void move_mouse(const Vec2& counts);
  /// Away from the user.
  void turn_wheel(float notches);
  /// For when the window loses focus, and will never hear that a key came up.
  void release_all();
  /// For when a pad is unplugged.
  void release_pad();

  // Ticks.

  /// All that happened since the last call, for a tick of `dt_s`. It calls the subscribers.
  Commands take(float dt_s);
  /// The look that a tick of `dt_s` would take now, so that it can be drawn at once.
  Vec2 pending_look_rad(float dt_s) const;

  // These tell of the last tick that was taken.
  bool held(std::string_view control) const { return (last_.held & controls().bit(control)) != 0; }
  bool pressed(std::string_view control) const { return (last_.pressed & controls().bit(control)) != 0; }
  bool released(std::string_view control) const { return (last_.released & controls().bit(control)) != 0; }
  /// See PressBuffer.
  bool take_press(std::string_view control) { return buffer_.take(control); }

  /// Nothing if there is no such control. A subscriber may subscribe, unsubscribe and change contexts.
  std::optional<Subscription> subscribe(std::string_view control, ControlEvent event, Subscriber subscriber);
  void unsubscribe(Subscription subscription) { subscribers_.erase(subscription); }

  // Contexts. A button that is down when its control opens again holds it without pressing it, so the player walks
  // on. One that clicked, accepted or closed a menu does nothing until it has come up.

  void push(Context context);
  void pop();
  Context context() const { return contexts_.empty() ? Context::Play : contexts_.back(); }
  /// `name` is as for ControlsDef::bits().
  void set_enabled(std::string_view name, bool enabled);

  /// The menu controls since the last call, in order. Call it once a frame, with the frame's length.
  std::vector<MenuControl> take_menu(float elapsed_s);

  // The user's side.

  Bindings& bindings() { return bindings_; }
  const Bindings& bindings() const { return bindings_; }
  const ControlsDef& controls() const { return bindings_.controls(); }

  /// In a menu: gives the next button of `device` to take_heard(), and nothing to the menu until then.
  /// A button that pauses ends it with none. The mouse's motion is never heard.
  void listen(Device device);
  void stop_listening() { listening_.reset(); }
  bool listening() const { return listening_.has_value(); }
  std::optional<Button> take_heard();

  /// The one that was used last.
  Device device() const { return device_; }
  Labels& labels() { return labels_; }
  const Labels& labels() const { return labels_; }
  /// What to show for a control on the device in use, or for a group: "WASD", "Left Stick". Empty if it has no button
  /// there.
  std::string label(std::string_view name) const;
  std::string label(MenuControl control) const;

 private:
  struct ButtonState {
    float level = 0.0f;   ///< How far it is pushed.
    float travel = 0.0f;  ///< Of the wheel or the mouse since the last tick, in notches.
    float part_notch = 0.0f;
    bool down = false;
    bool swallowed = false;  ///< A menu has used this press.
  };
  struct Listener {
    std::string control;
    ControlEvent event;
    Subscriber call;
  };
  struct Repeat {
    Button button;
    MenuControl control;
    float left_s;
    bool fresh = true;
  };

  ButtonState& state(Button button) { return buttons_[static_cast<std::size_t>(button)]; }
  const ButtonState& state(Button button) const { return buttons_[static_cast<std::size_t>(button)]; }
  void set_level(Button button, float level);
  void add_travel(std::string_view more, std::string_view less, float notches);
  void offer_to_menu(Button button);
  void cancel(Device device);
  void on_context_change();
  ControlBits closed() const;
  ControlBits controls_down() const;
  /// What a control's buttons add up to, less those of its opposite.
  float net(float ButtonState::*amount, std::string_view more, std::string_view less) const;
  void notify(const Commands& before, float dt_s);
  void call_subscribers(ControlBits controls, ControlEvent event);

  Bindings bindings_;
  Labels labels_;
  Device device_ = Device::Keyboard;
  std::array<ButtonState, 256> buttons_{};

  std::vector<Context> contexts_;
  ControlBits disabled_ = 0;
  ControlBits pressed_ = 0;
  std::array<ControlBits, 2> released_{};  // By Device.
  Commands last_;
  PressBuffer buffer_;
  NameMap<float> held_s_;
  std::map<Subscription, Listener> subscribers_;
  std::uint32_t subscriptions_made_ = 0;

  std::vector<MenuControl> menu_controls_;
  std::optional<Repeat> repeat_;
  std::optional<Device> listening_;
  std::optional<Button> heard_;
};

}  // namespace gambol::input
