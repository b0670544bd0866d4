#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "gambol/character/camera_rigs.hpp"
#include "gambol/interact/switch.hpp"
#include "gambol/world/world.hpp"
#include "parts.hpp"
#include "reader.hpp"
#include "story_def.hpp"

namespace gambol::story {
namespace {

using world::Prefab;

/// One point that a character can come to. An empty name stands for a room or prefab that cannot be known.
struct Situation {
  std::string file;
  std::size_t index = 0;
  std::string prefab, room;
  bool certain = true;  ///< No `if` lies on the way here.

  std::optional<std::string> next_room;
  std::string next_file, spawn;
  std::pair<std::string, int> moved_at;  ///< The file and line that last set the room or the spawn point.

  auto operator<=>(const Situation&) const = default;
};

bool has_camera(const Prefab& prefab) {
  using namespace character;
  return prefab.def<FixedCamera>() != nullptr || prefab.def<TwoShotCamera>() != nullptr ||
         prefab.def<FollowCamera>() != nullptr || prefab.def<OrbitCamera>() != nullptr ||
         prefab.def<ShoulderCamera>() != nullptr;
}

class Rehearsal {
 public:
  Rehearsal(const StoryDef& story, const world::GameDef& game) : story_(story), game_(game) {
    for (const std::string& name : story.spawned) everywhere_[fold_name(name)] = nullptr;
    everywhere_["player"] = game.player;
    for (const auto& [name, room] : game.rooms) {
      for (const world::Placement& placement : room.placements) {
        const Prefab& prefab = *placement.prefab;
        things_[name][fold_name(placement.name)] = things_[""][fold_name(placement.name)] = &prefab;
        if (prefab.def<Cues>() != nullptr || std::ranges::count(prefab.tags, world::traveller_tag) > 0)
          everywhere_[fold_name(placement.name)] = &prefab;
      }
    }
  }

  void run(Diagnostics& diagnostics) {
    for (const auto& [name, room] : game_.rooms) {
      for (const world::Placement& placement : room.placements) follow(*placement.prefab, name);
    }
    for (const auto& [id, prefab] : game_.prefabs) {
      const auto* cues = prefab->def<Cues>();
      if (cues != nullptr && !reached_.contains({file_id(cues->file), 0})) follow(*prefab, "");
    }
    for (const auto& [id, file] : story_.files) {
      for (std::size_t index = 0; index < file.lines.size(); ++index) {
        if (!reached_.contains({id, index})) follow({.file = id, .index = index, .certain = false});
      }
    }
    for (const auto& [subject, verdict] : verdicts_) {
      if (verdict.error && (verdict.certain || !verdict.ever_passed)) diagnostics.error(*verdict.error);
    }
  }

 private:
  /// Which way an `if` goes is not known, so what fails on only some of the ways to a line may never happen.
  struct Verdict {
    std::optional<Error> error;
    bool certain = false;
    bool ever_passed = false;
  };
  /// Branches that each set a room, a spawn point and a file multiply. Past this many, the rest is left to play.
  static constexpr std::size_t max_situations = 200'000;

  void follow(const Prefab& prefab, const std::string& room) {
    const auto* cues = prefab.def<Cues>();
    const bool travels = std::ranges::count(prefab.tags, world::traveller_tag) > 0;
    if (cues != nullptr) follow({.file = file_id(cues->file), .prefab = prefab.id, .room = travels ? "" : room});
  }

  void follow(const Situation& start) {
    for (ahead_ = {start}; !ahead_.empty() && seen_.size() < max_situations;) {
      Situation now = std::move(ahead_.back());
      ahead_.pop_back();
      const CueFile* file = story_.find_file(now.file);
      if (file == nullptr || !seen_.insert(now).second) continue;
      reached_.emplace(now.file, now.index);
      if (now.index == file->lines.size()) {
        end_visit(now);
        continue;
      }
      const Line& line = file->lines[now.index++];
      for (const Line& hung : line.hung) try_line(hung, now);
      try_line(line, now);
    }
  }

  /// `now` is already past the line.
  void try_line(const Line& line, const Situation& now) {
    const bool may_be_skipped = line.guard || line.otherwise || (line.trigger && line.meanwhile);
    Situation done = now;
    done.certain = now.certain && !may_be_skipped;
    check_line(line, done);
    if (!line.command || !steer(line, done)) {
      if (line.after_words == 0) ahead_.push_back(now);
    } else if (may_be_skipped) {
      ahead_.emplace_back(now).certain = false;
    }
  }

  /// Follows a command that steers the reading. False for any other.
  bool steer(const Line& line, Situation now) {
    const std::string& command = story_.commands[line.command->meaning].name;
    const auto* given = line.command->arguments.empty() ? nullptr : line.command->arguments[0].value.as<std::string>();
    const std::string name = given != nullptr ? *given : "";
    if (command == flow::skip && given != nullptr) {
      const std::size_t label = story_.find_file(now.file)->find_label(name);
      if (label < now.index) end_visit(now);  // A loop may go on until the player leaves.
      now.index = label;
    } else if (command == flow::read && given != nullptr) {
      now.file = name;
      now.index = 0;
    } else if (command == flow::stop || command == flow::leave) {
      now.index = story_.find_file(now.file)->lines.size();
    } else if (command == flow::vanish) {
      now.file.clear();
    } else if (command == flow::set_file) {
      now.next_file = given != nullptr ? name : "?";
    } else if (command == flow::set_room || command == flow::set_spawn) {
      if (command == flow::set_spawn || now.moved_at.first.empty()) now.moved_at = {line.where.file, line.where.line};
      (command == flow::set_room ? now.next_room.emplace() : now.spawn) = name;
    } else {
      return false;
    }
    if (!line.actor.empty() && line.actor != reader_word) {
      judge(line.where, "own", true,
            fail({}, "one character cannot do this for another", "send a signal, and have their own file wait for it"));
    }
    ahead_.push_back(std::move(now));
    return true;
  }

  void end_visit(const Situation& now) {
    const std::string room = now.next_room.value_or(now.room);
    if (!now.moved_at.first.empty())
      judge({now.moved_at.first, now.moved_at.second}, "spawn", now.certain, check_spawn(room, now.spawn));
    ahead_.push_back({.file = now.next_file.empty() ? now.file : now.next_file,
                      .prefab = now.prefab,
                      .room = room,
                      .certain = now.certain,
                      .spawn = now.spawn});
  }

  Result<> check_spawn(const std::string& room, const std::string& spawn) {
    if (spawn.empty() && room.empty()) return {};
    if (spawn.empty())
      return fail({}, "nothing says where in that room to stand", "add a line like: set my spawn point to the bench");
    return things_[room].contains(spawn) ? Result<>{} : fail(missing_thing(spawn, room, keys_of(things_[room])));
  }

  void check_line(const Line& line, const Situation& now) {
    const auto note = [&](const std::string& subject, const Result<>& result) {
      judge(line.where, subject, now.certain, result);
    };
    const Command* command = line.command ? &story_.commands[line.command->meaning] : nullptr;
    for (const Argument* argument : line.arguments()) {
      const auto* name = argument->value.as<std::string>();
      if (argument->value.is_null()) return;
      if (names_a_thing(argument->blank.kind)) note("thing " + *name, check_thing(argument->blank.kind, *name, now));
    }
    const std::string actor_name = line.actor.empty() ? std::string{reader_word} : line.actor;
    const Result<const Prefab*> actor = find_prefab(actor_name, now);
    note("thing " + actor_name, actor.map([](const Prefab* /*found*/) {}));
    if (command != nullptr && command->check != nullptr && actor.value_or(nullptr) != nullptr)
      note("doing " + line.key, command->check(**actor, line.command->table()));
  }

  Result<> check_thing(BlankKind kind, const std::string& name, const Situation& now) {
    return find_prefab(name, now).and_then([&](const Prefab* prefab) -> Result<> {
      // With the room unknown, it may be another of the same name.
      if (prefab == nullptr || now.room.empty()) return {};
      if (kind == BlankKind::Camera && !has_camera(*prefab))
        return fail({}, fmt::format("'{}' has no camera", name), "give it one, such as fixed_camera = true");
      if (kind == BlankKind::Switch && prefab->def<interact::Switch>() == nullptr)
        return fail({}, fmt::format("'{}' is never on or off", name), "give it a `switch`");
      return {};
    });
  }

  /// Null for something that is there, but cannot be known.
  Result<const Prefab*> find_prefab(const std::string& name, const Situation& now) {
    if (name == reader_word) return now.prefab.empty() ? nullptr : game_.prefabs.at(now.prefab).get();
    for (const auto* known : {&things_[now.room], &everywhere_}) {
      if (const auto match = known->find(name); match != known->end()) return match->second;
    }
    std::vector<std::string> names = keys_of(things_[now.room]);
    std::ranges::copy(keys_of(everywhere_), std::back_inserter(names));
    return fail(missing_thing(name, now.room, names));
  }

  Error missing_thing(const std::string& name, const std::string& room, std::span<const std::string> known) {
    std::string fix = "add a marker of that name to the level; if a script spawns it, list it in story.spawned";
    if (things_[""].contains(name)) fix = "it is in another room, so this line may belong in another file";
    if (const auto closest = closest_name(name, known)) fix = fmt::format("did you mean '{}'?", *closest);
    return {
        {}, fmt::format("nothing in {} is named '{}'", room.empty() ? "any room" : "room '" + room + "'", name), fix};
  }

  void judge(const Location& where, const std::string& subject, bool certain, const Result<>& result) {
    Verdict& verdict = verdicts_[{where.file, where.line, subject}];
    verdict.ever_passed = verdict.ever_passed || result.has_value();
    if (result || verdict.certain || (verdict.error && !certain)) return;
    verdict.error = {where, result.error().cause, result.error().fix};
    verdict.certain = certain;
  }

  const StoryDef& story_;
  const world::GameDef& game_;
  NameMap<NameMap<const Prefab*>> things_;  // By room, and under "" those of every room.
  NameMap<const Prefab*> everywhere_;       // Those that can come into any room.
  std::vector<Situation> ahead_;
  std::set<Situation> seen_;
  std::set<std::pair<std::string, std::size_t>> reached_;
  std::map<std::tuple<std::string, int, std::string>, Verdict> verdicts_;
};

}  // namespace

void rehearse(const StoryDef& story, world::Linker& linker) {
  Rehearsal{story, linker.game()}.run(linker.diagnostics());
}

}  // namespace gambol::story
