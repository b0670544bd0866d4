#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "gambol/actions/run.hpp"
#include "reader.hpp"
#include "story_def.hpp"

namespace gambol::story {

/// One playing of one line.
struct Take {
  Entity reader;
  Bookmark place;
  int hung = -1;  ///< Which of the cues hung on that line it is, if any.
  Entity actor;   ///< These two are set as it begins.
  Value arguments;
  int words = 0;  ///< How many its actor has spoken since.

  const Line* line = nullptr;
  std::optional<actions::Run<CueContext>> run;

  Cue& cue() const { return static_cast<Cue&>(run->action()); }
  void visit_fields(FieldVisitor& visit);
};

/// The lines that are being played in this room. A reader has one main take, which it waits for, and any number at
/// the side. They are shared pointers, since a callback may end any of them.
class Stage final : public world::Service {
 public:
  static constexpr std::string_view name = "stage";

  explicit Stage(world::World& world) : world_(world) {}

  /// `place` is that of the line, or of the one that it is hung on. It begins when it is first advanced.
  std::shared_ptr<Take> add(Entity reader, const Bookmark& place, const Line& line, int hung = -1);
  /// Null if there is none.
  std::shared_ptr<Take> main_take(Entity reader) const;

  /// Gives it this tick's update, and says whether it has ended. A main take that is done moves its reader on.
  bool advance(const std::shared_ptr<Take>& take);
  void advance_side_takes();
  void hear(const world::Event& event);

  void end(const std::shared_ptr<Take>& take, actions::EndReason reason);
  void end_takes(Entity reader);
  /// Ends each `when` that is still waiting.
  void end_watches(Entity reader);

  /// Brings the controls, camera and music into line with the Wishes of those who are here.
  void grant_wishes(std::optional<float> camera_blend_s = {});

  void visit_fields(FieldVisitor& visit) override;

 private:
  CueContext context_of(const Take& take) const { return {world_, take.actor, take.reader, take.arguments}; }
  void give_cue(Take& take) const;
  /// The error's cause says what is missing.
  Result<> begin(const std::shared_ptr<Take>& take);
  void add_hung_takes(const Take& take);
  void report_failure(const Take& take, const std::string& reason);
  template <class Test>
  void end_those(const Test& test);
  void restore(const Value& saved);
  void grant_theme(const std::string& theme);

  world::World& world_;
  std::vector<std::shared_ptr<Take>> takes_;  // Oldest first.
  Wishes granted_;
  std::optional<std::string> music_before_;  // What a script had chosen before the theme.
};

bool holds(world::World& world, Entity reader, const Condition& condition);

}  // namespace gambol::story
