#include "gambol/script/playtest.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "bindings.hpp"
#include "gambol/core/process.hpp"
#include "source_scan.hpp"
#include "values.hpp"

namespace gambol::script {
namespace {

constexpr std::string_view playtest_source =
#include "playtest.lua.inc"
    ;

constexpr std::int64_t max_playtest_ticks = 60 * 60 * world::ticks_per_second;

using FileReader = std::function<Result<world::LoadedFile>(const std::string& name)>;

Vec2 pair_at(lua_State* lua, int first) {
  const Vec2 pair{luaL_checknumber(lua, first), luaL_optnumber(lua, first + 1, 0.0)};
  if (!(glm::length(pair) < 1e6f)) throw CallError{"this is not an ordinary number", "look for a division by zero"};
  return pair;
}

}  // namespace

class Playtest::Runner {
 public:
  Runner(world::LoadedFile source, world::World& world, SetUp set_up)
      : source_(std::move(source)), world_(world), set_up_(set_up), bindings_(sandbox_) {
    bindings_.set_world(&world);
    bindings_.set_writable(false);
  }

  void add_function(std::string name, std::function<Result<>()> run) { functions_[std::move(name)] = std::move(run); }
  void offer_files(FileReader read) { read_file_ = std::move(read); }

  Result<std::optional<input::Commands>> next() {
    const PlainLocale plain;
    sandbox_.refill();
    if (thread_ == nullptr) {
      if (const auto opened = sandbox_.protect([&](lua_State* lua) { open(lua); }); !opened)
        return fail(opened.error());
    }
    int results = 0;
    const int status = lua_resume(thread_, nullptr, 0, &results);
    if (status == LUA_OK) return std::nullopt;
    if (status != LUA_YIELD) {
      Error error = sandbox_.describe_error(thread_);
      if (error.where.file.empty()) error.where = {source_.file};
      return fail(error);
    }
    if (++ticks_ > max_playtest_ticks)
      return fail(sandbox_.running_line(thread_), "the playtest has gone on for an hour of game time",
                  "look for a loop that never ends");

    input::Commands commands{.move = world_.game().controls.move(held_, stick_),
                             .look_rad = std::exchange(look_rad_, Vec2{0.0f})};
    commands.hold(held_, std::exchange(held_before_, held_));
    // Two presses in a row are two, though no tick saw the control up between them.
    commands.pressed |= std::exchange(pressed_, 0);
    return commands;
  }

 private:
  void open(lua_State* lua) {
    set_added_functions(lua);
    lua_newtable(lua);
    set_controls(lua);
    Sandbox::set_function(lua, "last_events", [this](lua_State* caller) {
      for (const world::Event& event : world_.events()) {
        lua_pushvalue(caller, 1);
        Bindings::push_event(caller, event);
        lua_call(caller, 1, 0);
      }
      return 0;
    });
    Sandbox::set_function(lua, "set_up", std::bind_front(&Runner::set_up, this));
    Sandbox::set_function(lua, "load", std::bind_front(&Runner::load, this));
    Sandbox::set_function(lua, "print", [](lua_State* caller) {
      fmt::print(stderr, "{}\n", luaL_checkstring(caller, 1));
      return 0;
    });
    lua_pushcfunction(lua, [](lua_State* caller) {
      return lua_isyieldable(caller) != 0
                 ? lua_yield(caller, 0)
                 : luaL_error(caller, "no time can pass here; wait after setup(), not inside it");
    });
    lua_setfield(lua, -2, "yield");
    run_embedded(lua, playtest_source, 1);

    sandbox_.push_chunk(lua, "playtest", source_);
    thread_ = lua_newthread(lua);
    luaL_ref(lua, LUA_REGISTRYINDEX);
    lua_xmove(lua, thread_, 1);
  }

  void set_added_functions(lua_State* lua) const {
    for (const auto& [name, function] : functions_) {
      Sandbox::push_function(lua, [run = &function](lua_State* /*caller*/) {
        world::or_call_error((*run)());
        return 0;
      });
      lua_setglobal(lua, name.c_str());
    }
  }

  void set_controls(lua_State* lua) {
    Sandbox::set_function(lua, "set_held", [this](lua_State* caller) {
      const input::ControlBits bit = world::control_bit(world_, luaL_checkstring(caller, 1));
      const bool down = lua_toboolean(caller, 2) != 0;
      if (down) pressed_ |= bit & ~held_;
      held_ = down ? held_ | bit : held_ & ~bit;
      return 0;
    });
    Sandbox::set_function(lua, "set_stick", [this](lua_State* caller) {
      stick_ = pair_at(caller, 1);
      return 0;
    });
    Sandbox::set_function(lua, "steer", [this](lua_State* caller) {
      const Vec2 ground = pair_at(caller, 1);
      stick_ = world_.view().world_to_stick({ground.x, 0.0f, ground.y});
      return 0;
    });
    Sandbox::set_function(lua, "look", [this](lua_State* caller) {
      look_rad_ += pair_at(caller, 1) * to_radians(1.0f);
      return 0;
    });
  }

  int load(lua_State* lua) {
    std::string name = luaL_checkstring(lua, 1);
    if (!read_file_) throw CallError{"this playtest has no other files to require", "copy their code into it"};
    std::ranges::replace(name, '.', '/');
    sandbox_.push_chunk(lua, name + ".lua", world::or_call_error(read_file_(name)));
    return 1;
  }

  int set_up(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    if (set_up_ == SetUp::Forbidden)
      throw CallError{"a walkthrough must win by the controls alone", "remove setup(), or rename the playtest"};
    if (ticks_ > 0)
      throw CallError{"setup() comes too late, since a replay could not repeat it",
                      "put it before anything that waits"};
    bindings_.set_writable(true);
    lua_settop(lua, 1);
    const int status = lua_pcall(lua, 0, 0, push_error_locator(lua));
    bindings_.set_writable(false);
    if (status != LUA_OK) return lua_error(lua);
    bindings_.store_states(lua);
    return 0;
  }

  /// Puts under the stack a handler that writes an error's line into its message, before the stack unwinds.
  static int push_error_locator(lua_State* lua) {
    Sandbox::push_function(lua, [](lua_State* caller) {
      const Error error = Sandbox::of(caller).describe_error(caller);
      push_value(caller, fmt::format("playtest:{}: {}", error.where.line, error.message()));
      return 1;
    });
    lua_insert(lua, 1);
    return 1;
  }

  world::LoadedFile source_;
  world::World& world_;
  SetUp set_up_;
  NameMap<std::function<Result<>()>> functions_;
  FileReader read_file_;
  Sandbox sandbox_;
  Bindings bindings_;
  lua_State* thread_ = nullptr;
  std::int64_t ticks_ = 0;
  input::ControlBits held_ = 0;
  input::ControlBits held_before_ = 0;
  input::ControlBits pressed_ = 0;
  Vec2 stick_{0.0f};
  Vec2 look_rad_{0.0f};
};

Playtest::Playtest(world::LoadedFile source, world::World& world, SetUp set_up)
    : runner_(std::make_unique<Runner>(std::move(source), world, set_up)) {}

Playtest::~Playtest() = default;

void Playtest::add_function(std::string name, std::function<Result<>()> run) {
  runner_->add_function(std::move(name), std::move(run));
}

void Playtest::offer_files(FileReader read) { runner_->offer_files(std::move(read)); }

Result<std::optional<input::Commands>> Playtest::next() { return runner_->next(); }

Result<> Playtest::check(const world::LoadedFile& source) {
  if (!scan_source(source.bytes).has_code)
    return fail({source.file}, "this playtest is empty, so it could never fail", "give it some code, or delete it");
  Sandbox sandbox;
  return sandbox.protect([&](lua_State* lua) { sandbox.push_chunk(lua, "playtest", source); });
}

}  // namespace gambol::script
