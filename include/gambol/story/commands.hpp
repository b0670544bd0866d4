#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "gambol/actions/action.hpp"
#include "gambol/world/world.hpp"

/// The words of cue files. Give a Command, Question or Measure to Registry::add_extension, and files can use it and
/// `gambol check` checks it. See docs/commands.md, which says how a form is written, and examples/mechanic.cpp.
namespace gambol::story {

struct CueContext {
  world::World& world;
  Entity entity;           ///< Who does the line. It is alive when any callback but on_end starts.
  Entity reader;           ///< Whose file the line is in: the same, unless the line names another.
  const Value& arguments;  ///< What the line has in the blanks of its form, by their names.

  /// `fallback` is for a blank that this form does not have.
  template <class T>
  T argument(std::string_view name, T fallback = {}) const {
    T read{};
    return !arguments[name].is_null() && from_value(arguments[name], read) ? read : fallback;
  }
};

/// The action that one line runs as. It has its first update in the tick that it begins.
class Cue : public actions::Action<CueContext> {
 public:
  /// Hears every event while it runs.
  virtual void on_event(CueContext& /*context*/, const world::Event& /*event*/) {}
  /// Lists what a save must hold, besides its arguments.
  virtual void visit_state(FieldVisitor& /*visit*/) {}

  /// Why it gave up, or empty.
  const std::string& failure() const { return failure_; }

  std::string_view name() const final { return "cue"; }
  bool is_done() const final { return done_; }
  bool has_failed() const final { return !failure_.empty(); }
  void visit_fields(FieldVisitor& visit) final;

 protected:
  void finish() { done_ = true; }
  /// The author is told why, and the file goes on with its next line.
  void give_up(std::string reason);

 private:
  bool done_ = false;
  std::string failure_;
};

struct Command {
  std::string name;                ///< What the event `cue_began` calls it.
  std::vector<std::string> forms;  ///< The ways to write it, such as "bow to {whom:thing}".
  std::function<std::unique_ptr<Cue>()> make;
  /// A part of a character, such as "feet" or "mouth". A line cuts short any other that is using the same.
  std::string uses;
  /// For `gambol check`: what a prefab lacks to do it. Things are given by name. The error has no location.
  Result<> (*check)(const world::Prefab& prefab, const Value& arguments) = nullptr;
};

/// For Command::make. C derives from Cue, and is made from `settings`.
template <class C, class... Settings>
auto runs_as(Settings... settings) {
  return [=] { return std::unique_ptr<Cue>{std::make_unique<C>(settings...)}; };
}

/// For Command::make, where it takes no time. An error's cause is the reason for giving up.
std::function<std::unique_ptr<Cue>()> runs_at_once(Result<> (*run)(CueContext& context));

/// Something that `if`, `when` and `wait until` can ask.
struct Question {
  std::vector<std::string> forms;  ///< Such as "{thing} is burning". `is not` then works too.
  bool (*answer)(const CueContext& context);
  bool if_absent = false;  ///< The answer while a thing that it names is not in the room.
};

/// A number about the player that a file can compare, as in `if player's pace is above 2`.
struct Measure {
  std::string name;  ///< What follows "player's", in lower case with underscores.
  double (*read)(const world::World& world, Entity reader);
};

}  // namespace gambol::story
