#include <SDL.h>

#include "gambol/player/window.hpp"
#include "input/support.hpp"

namespace gambol::test {
namespace {

/// One that SDL takes for real, plugged in for as long as it lives.
class PluggedPad {
 public:
  explicit PluggedPad(Uint16 vendor = 0, Uint16 product = 0) {
    const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                              .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                              .naxes = SDL_CONTROLLER_AXIS_TRIGGERRIGHT + 1,
                                              .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                              .vendor_id = vendor,
                                              .product_id = product,
                                              .userdata = &motors,
                                              .Rumble = [](void* seen, Uint16 low, Uint16 high) {
                                                *static_cast<glm::ivec2*>(seen) = {low, high};
                                                return 0;
                                              }};
    joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    for (const auto trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}) tilt(trigger, -1.0f);
  }
  ~PluggedPad() {
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
      if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(joystick_))
        SDL_JoystickDetachVirtual(device);
    }
    SDL_JoystickClose(joystick_);
  }
  PluggedPad(const PluggedPad&) = delete;
  PluggedPad& operator=(const PluggedPad&) = delete;

  void tilt(SDL_GameControllerAxis axis, float amount) {
    SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(amount * SDL_JOYSTICK_AXIS_MAX));
  }
  void press(SDL_GameControllerButton button) { SDL_JoystickSetVirtualButton(joystick_, button, SDL_PRESSED); }

  glm::ivec2 motors{0};

 private:
  SDL_Joystick* joystick_;
};

class Devices : public MapperTest {
 protected:
  void SetUp() override {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    window = player::Window::open("devices").value();
    poll();
  }
  input::Commands poll() {
    EXPECT_TRUE(window->poll(mapper));
    return tick();
  }
  static void send(SDL_Event event) { SDL_PushEvent(&event); }
  static void send_key(SDL_EventType type, SDL_Scancode key) { send({.key = {.type = type, .keysym = {key}}}); }
  static void send_click(SDL_EventType type) {
    send({.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = 30, .y = 40}});
  }

  std::unique_ptr<player::Window> window;
};

TEST_F(Devices, APadThatComesBackUnderAnotherNumberKeepsTheUsersBindings) {
  mapper.bindings().rebind("jump", button_named("pad_y"));
  follow("jump");
  for (int round = 0; round < 4; ++round) {
    {
      PluggedPad pad;
      poll();
      pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 1.0f);
      pad.press(SDL_CONTROLLER_BUTTON_Y);
      EXPECT_EQ(poll().move, Vec2(1, 0));
      EXPECT_FALSE(window->interrupted());
    }
    EXPECT_EQ(poll(), input::Commands{});
    EXPECT_TRUE(window->interrupted());
    EXPECT_EQ(std::exchange(heard, ""), "DHC");
  }
}

TEST_F(Devices, ASparePadNeitherDriftsOverTheOneInUseNorStopsItByLeaving) {
  PluggedPad pad;
  auto spare = std::make_unique<PluggedPad>();
  poll();
  pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, -1.0f);
  pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1.0f);
  poll();
  spare->tilt(SDL_CONTROLLER_AXIS_LEFTY, 0.1f);
  EXPECT_EQ(poll().move, Vec2(0, 1));
  spare.reset();
  EXPECT_EQ(poll().held, controls.bit("forward") | controls.bit("sprint"));
  EXPECT_FALSE(window->interrupted());
}

TEST_F(Devices, RumblesThePadInUseAsHardAsTheUserAllows) {
  PluggedPad pad;
  poll();
  window->rumble({1.0f, 0.5f}, mapper);
  EXPECT_EQ(pad.motors, glm::ivec2(0)) << "the keyboard is in use";
  pad.press(SDL_CONTROLLER_BUTTON_A);
  poll();
  mapper.bindings().preferences().rumble = 0.5f;
  window->rumble({1.0f, 0.5f}, mapper);
  EXPECT_EQ(pad.motors, glm::ivec2(0x7FFF, 0x3FFF));
  mapper.push(Context::Menu);
  window->rumble({1.0f, 0.5f}, mapper);
  EXPECT_EQ(pad.motors, glm::ivec2(0));
}

TEST_F(Devices, KnowsEveryKeyThatCanBeBound) {
  mapper.push(Context::Menu);
  std::set<std::string_view> known{"escape"};
  for (int key = 0; key < SDL_NUM_SCANCODES; ++key) {
    mapper.listen(Device::Keyboard);
    send_key(SDL_KEYDOWN, static_cast<SDL_Scancode>(key));
    poll();
    if (const auto button = mapper.take_heard()) known.insert(name_of(*button));
  }
  for (const std::string_view name : input::button_names()) {
    if (name == "mouse_left") break;
    EXPECT_TRUE(known.contains(name)) << name;
  }
}

TEST_F(Devices, CancelsOnLosingFocusThoughSdlMakesUpAKeyUp) {
  follow("interact");
  send_key(SDL_KEYDOWN, SDL_SCANCODE_E);
  poll();
  send_key(SDL_KEYUP, SDL_SCANCODE_E);
  send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
  poll();
  EXPECT_TRUE(window->interrupted());
  EXPECT_EQ(heard, "DHC");
}

TEST_F(Devices, GivesAClickToTheMenuOrToRebindingButNeverBoth) {
  mapper.push(Context::Menu);
  send_click(SDL_MOUSEBUTTONDOWN);
  send_click(SDL_MOUSEBUTTONUP);
  send({.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = -2.0f}});
  poll();
  EXPECT_EQ(window->pointer().position_px, Vec2(30, 40));
  EXPECT_TRUE(window->pointer().pressed && window->pointer().released);
  EXPECT_EQ(window->pointer().wheel, -2.0f);

  mapper.listen(Device::Keyboard);
  send_click(SDL_MOUSEBUTTONDOWN);
  send_click(SDL_MOUSEBUTTONUP);
  poll();
  EXPECT_EQ(mapper.take_heard(), button_named("mouse_left"));
  EXPECT_FALSE(window->pointer().pressed || window->pointer().released);
}

}  // namespace
}  // namespace gambol::test
