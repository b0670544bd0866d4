// An input is the cue file that the workshop's actor reads.

#include <algorithm>
#include <array>
#include <sstream>

#include <fmt/format.h>

#include "bench.hpp"
#include "gambol/story/commands.hpp"
#include "scramble.hpp"
#include "target.hpp"

namespace gambol::fuzz {
namespace {

constexpr const char* cue_path = "cues/actor.cue";

std::vector<std::string> split_at(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream{text};
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

std::string fill_blank(const std::string& blank, Random& random) {
  const auto is = [&](const char* kind) { return blank.find(kind) != std::string::npos; };
  if (is("number") || is("seconds"))
    return fmt::format("{:f}{}", awkward_number(random), is("seconds") ? " seconds" : "");
  if (is("action")) return pick(std::array{"wave", "jump", "crouch", "use", "point", "walk_to"}, random);
  if (is("sound")) return "lever";
  return pick(
      std::array{"me", "the player", "glass", "chair", "lever", "gate", "friend", "rat", "again", "actor", "yard", "3"},
      random);
}

/// A sentence in one of the forms of the commands, or of the questions.
template <class Extension>
std::string make_sentence(Random& random) {
  const auto all = game_named(workshop)->def->registry.extensions<Extension>();
  std::string sentence;
  for (std::string word : split_at(pick(pick(all, random)->forms, random), ' ')) {
    if (word.ends_with('?')) word.pop_back();
    sentence += word.starts_with('{') ? fill_blank(word, random) : std::string{pick(split_at(word, '|'), random)};
    sentence += ' ';
  }
  sentence.pop_back();
  return sentence;
}

std::string make_line(Random& random) {
  const std::string command = make_sentence<story::Command>(random);
  const std::string question = make_sentence<story::Question>(random);
  static constexpr std::array patterns{"{0}",
                                       "meanwhile {0}",
                                       "meanwhile {0}",
                                       "if {1}, {0}",
                                       "unless {1}, meanwhile {0}",
                                       "when {1}, {0}",
                                       "meanwhile friend, {0}",
                                       "meanwhile player, {0}",
                                       "meanwhile crate, {0}",
                                       "meanwhile say One [{0}] two.",
                                       "otherwise {0}"};
  return fmt::format(fmt::runtime(pick(patterns, random)), command, question);
}

std::vector<std::string> cue_seeds(Effort effort) {
  std::vector<std::string> seeds = samples(effort == Effort::Quick ? workshop : "games", ".cue", 4000);
  seeds.push_back(read_bytes(in_source(workshop) / cue_path).value());
  return seeds;
}

std::string mutate_cues(const std::string& input, Random& random) {
  std::vector<std::string> lines = split_at(input, '\n');
  for (std::int64_t edits = random.integer(5, 30); edits > 0; --edits) {
    const auto place = lines.begin() + random.integer(0, std::ssize(lines));
    if (place == lines.end() || (lines.size() < 60 && random.chance(0.7))) {
      lines.insert(place, make_line(random));
    } else if (random.chance(0.5)) {
      lines.erase(place);
    } else {
      *place = scramble_bytes(*place, random);
    }
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

/// As an author would, it takes out the lines that are wrong and tries again.
bool run_cues(const std::string& input) {
  std::vector<std::string> lines = split_at(input, '\n');
  for (int attempt = 0; attempt < 3; ++attempt) {
    const Loaded loaded = load_workshop({{cue_path, fmt::format("{}", fmt::join(lines, "\n"))}});
    for (const Location& where : loaded.blamed) {
      if (where.file == cue_path && where.line > 0 && where.line <= std::ssize(lines)) lines[where.line - 1].clear();
    }
    if (!loaded.def) continue;
    world::World world{loaded.def, 1};
    exercise(world, 60);
    return true;
  }
  return false;
}

}  // namespace

Target cues_target() { return {"cues", cue_seeds, mutate_cues, run_cues}; }

}  // namespace gambol::fuzz
