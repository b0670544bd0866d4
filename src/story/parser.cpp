#include <algorithm>

#include <fmt/format.h>

#include "cue_file.hpp"
#include "gambol/hud/words.hpp"

namespace gambol::story {
namespace {

constexpr std::size_t longest_name_words = 4;

bool take_word(Words& words, std::string_view plain) {
  if (words.empty() || words.front().plain != plain) return false;
  words = words.subspan(1);
  return true;
}

bool ends_clause(const Word& word) { return word.text.ends_with(',') || word.text.ends_with(':'); }

/// The name in "== name ==".
std::optional<std::string> label_in(Words words) {
  if (words.empty() || !words.front().text.starts_with('=')) return std::nullopt;
  std::string text = join_words(words);
  std::erase(text, '=');
  return fold_name(bare(text));
}

class CueParser {
 public:
  CueParser(const Grammar& grammar, Vocabulary names, Diagnostics& diagnostics)
      : grammar_(grammar), names_(std::move(names)), diagnostics_(diagnostics) {}

  std::vector<Line> parse(const world::LoadedFile& source) {
    std::vector<std::pair<Location, std::vector<Word>>> written;
    where_ = {source.file};
    for (const std::string_view text : split_lines(source.bytes)) {
      ++where_.line;
      auto words = split_words(text);
      if (!words) report(words.error());
      if (!words || words->empty()) continue;
      if (const auto label = label_in(*words)) add_label(*label);
      written.emplace_back(where_, std::move(*words));
    }

    std::vector<Line> lines;
    for (const auto& [where, words] : written) {
      where_ = where;
      const bool follows_if = !lines.empty() && lines.back().guard;
      if (const auto label = label_in(words)) {
        part_ = *label;
        lines.push_back({where_, "== " + part_, part_, true});
      } else if (lines.emplace_back(read_line(words)).otherwise && !follows_if) {
        report({{}, "there is no 'if' on the line before this 'otherwise'", "put it straight after one"});
      }
    }
    return lines;
  }

 private:
  void report(const Error& error) { diagnostics_.error({where_, error.cause, error.fix}); }

  void add_label(const std::string& label) {
    if (label.empty()) return report({{}, "this part has no name", "write it like == farewell =="});
    if (!labels_.insert(label).second)
      return report({{}, fmt::format("another part is already named '{}'", label), "rename one of them"});
    names_.labels.push_back(label);
  }

  Line read_line(Words words) {
    Line line{where_, fold_case(join_words(words)), part_};
    line.otherwise = take_word(words, "otherwise");
    if (const bool unless = take_word(words, "unless"); unless || take_word(words, "if")) {
      line.guard = take_condition(words);
      line.guard->negated = unless;
      if (line.guard->ways.empty()) return line;
    }
    if (take_word(words, "when")) {
      line.trigger = take_condition(words);
      line.meanwhile = true;
      if (line.trigger->ways.empty()) return line;
    } else if (Words rest = words; take_word(rest, "wait") && take_word(rest, "until")) {
      line.trigger = read_condition(rest);
      return line;
    }
    line.meanwhile = take_word(words, "meanwhile") || line.meanwhile;
    read_direction(words, line);
    return line;
  }

  /// Takes the words up to a comma or "then".
  Condition take_condition(Words& words) {
    const auto end =
        std::ranges::find_if(words, [](const Word& word) { return ends_clause(word) || word.plain == "then"; });
    if (end == words.end()) {
      report({{}, "nothing marks where the question ends", "put a comma after it, as in: if met, say Hello again."});
      return {};
    }
    const Words question{words.begin(), end->plain == "then" || end->plain.empty() ? end : end + 1};
    words = {end + 1, words.end()};
    take_word(words, "then");
    return read_condition(question);
  }

  Condition read_condition(Words words) {
    Condition condition;
    condition.ways.emplace_back();
    for (;;) {
      const auto joint =
          std::ranges::find_if(words, [](const Word& word) { return word.plain == "and" || word.plain == "or"; });
      if (auto test = read_test({words.begin(), joint})) condition.ways.back().push_back(std::move(*test));
      if (joint == words.end()) return condition;
      if (joint->plain == "or") condition.ways.emplace_back();
      words = {joint + 1, words.end()};
    }
  }

  std::optional<Condition::Test> read_test(std::vector<Word> words) {
    const bool negated = std::erase_if(words, [](const Word& word) { return word.plain == "not"; }) % 2 == 1;
    if (const auto match = grammar_.questions.match(words))
      return Condition::Test{read_clause(*match, grammar_.questions.likely_slip(words)), negated};
    report({{}, "a question is missing", "write one like 'coins is above 3' or 'the gate is on'"});
    return std::nullopt;
  }

  /// A command; or a name, and after a colon what they say or after a comma what they do.
  void read_direction(Words words, Line& line) {
    if (words.empty()) return report({{}, "there is nothing to do on this line", "add a command after the comma"});
    const Words head = words.first(std::min(words.size(), longest_name_words));
    const auto name_end = std::ranges::find_if(head, ends_clause);
    if (name_end == head.end() || grammar_.commands.match(words)) return read_command(words, line);

    const Value actor = *read_blank(BlankKind::Thing, join_words({head.begin(), name_end + 1}), names_);
    std::vector<Word> rest{name_end + 1, words.end()};
    if (name_end->text.ends_with(':')) rest.insert(rest.begin(), {"say", "say"});
    const bool is_known = actor == Value{"player"} || std::ranges::count(names_.things, *actor.as<std::string>()) > 0;
    if (rest.empty() || (!is_known && !grammar_.commands.match(rest))) return read_command(words, line);
    line.actor = *actor.as<std::string>();
    read_command(rest, line);
  }

  void read_command(Words words, Line& line) {
    const auto slip = grammar_.commands.likely_slip(words);
    if (auto match = grammar_.commands.match(words)) {
      for (auto& [blank, written] : match->blanks) {
        if (blank.kind == BlankKind::Speech) written = take_hung_cues(unquoted(written), line);
      }
      line.command = read_clause(*match, slip);
      return;
    }
    std::string fix = "see docs/cues.md for the commands; to have these words spoken, put 'say' before them";
    if (const auto alike = grammar_.commands.alike(words); !alike.empty())
      fix = fmt::format("write it as '{}'", fmt::join(alike, "' or '"));
    report({{}, fmt::format("'{}' is not a command", join_words(words)), slip ? did_you_mean(*slip) : fix});
  }

  /// `slip` is a likelier cause of a wrong blank, as when "set my rom to hall" seems to set a value.
  Clause read_clause(const Forms::Match& match, const std::optional<std::string>& slip) {
    Clause clause{match.meaning};
    for (const auto& [blank, written] : match.blanks) {
      const Result<Value> value = read_blank(blank.kind, written, names_);
      if (!value) report({{}, value.error().cause, slip ? did_you_mean(*slip) : value.error().fix});
      clause.arguments.push_back({blank, value.value_or(Value{})});
    }
    return clause;
  }

  /// Gives the words that are left to speak.
  std::string take_hung_cues(std::string_view text, Line& line) {
    std::string spoken;
    while (!text.empty()) {
      const bool doubled = text.starts_with("[[") || text.starts_with("]]");
      if (text.front() != '[' || doubled) {
        if (text.front() != ' ' || !spoken.ends_with(' ')) spoken += text.front();
        text.remove_prefix(doubled ? 2 : 1);
        continue;
      }
      const std::string_view cue = text.substr(1, text.find(']') - 1);
      text.remove_prefix(std::min(cue.size() + 2, text.size()));
      hang(cue, static_cast<int>(hud::word_ends(spoken).size()), line);
      if (spoken.ends_with(' ') && text.find_first_of(".,;:!?") == 0) spoken.pop_back();
    }
    return spoken;
  }

  void hang(std::string_view cue, int after_words, Line& line) {
    if (cue.find('[') != std::string_view::npos)
      return report({{}, "a cue in brackets has another inside it", "write them one after the other"});
    const auto words = split_words(cue);
    if (!words) return report(words.error());
    Line& hung = line.hung.emplace_back(read_line(*words));
    hung.after_words = after_words;
    hung.meanwhile = true;
    if (hung.otherwise) report({{}, "'otherwise' does not work in brackets", "use 'unless'"});
  }

  static std::string did_you_mean(const std::string& words) { return fmt::format("did you mean '{}'?", words); }

  const Grammar& grammar_;
  Vocabulary names_;
  Diagnostics& diagnostics_;
  Location where_;
  std::string part_;
  std::set<std::string> labels_;
};

}  // namespace

CueFile parse_cue_file(std::string id, const world::LoadedFile& source, const Grammar& grammar, Vocabulary names,
                       Diagnostics& diagnostics) {
  CueFile file{std::move(id), CueParser{grammar, std::move(names), diagnostics}.parse(source)};
  for_each_line(file, [&](const Line& line) {
    for (const Argument* argument : line.arguments()) {
      const auto* name = argument->value.as<std::string>();
      if (name != nullptr && argument->blank.kind == BlankKind::Signal) file.signals.insert(*name);
    }
  });
  return file;
}

}  // namespace gambol::story
