#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "gambol/ai/conditions.hpp"
#include "gambol/core/text.hpp"

namespace gambol::ai {
namespace {

constexpr auto comparison_signs = std::to_array<std::string_view>({"<", "<=", ">", ">=", "==", "!="});
constexpr std::string_view target_prefix = "target.";
/// Named conditions are written out wherever they are used, so a few lines could otherwise fill the memory.
constexpr int most_terms = 200;

/// Splits at spaces, and around brackets, percent signs and signs of comparison.
std::vector<std::string> split_condition(std::string_view text) {
  const auto among = [](std::string_view set, char c) { return set.find(c) != std::string_view::npos; };
  std::vector<std::string> words;
  char previous = ' ';
  for (const char c : text) {
    if (!among(" \t\r\n", c)) {
      if (among(" \t\r\n()%", previous) || among("()%", c) || among("<>=!~", c) != among("<>=!~", previous))
        words.emplace_back();
      words.back() += c == '~' ? '!' : c;  // Lua's ~= is as good as !=.
    }
    previous = c;
  }
  return words;
}

/// What the readers of one condition, and of those that it names, have in common.
struct ConditionScope {
  const NameMap<Value>& named;
  world::Linker& linker;
  std::vector<const Fact*> facts;
  std::vector<std::string> open_names;
  int terms = 0;
};

/// A recursive descent, in which `or` binds least and `not` most.
class ConditionReader {
 public:
  ConditionReader(const Value& source, ConditionScope& scope) : source_(source), scope_(scope) {}

  Result<Condition> read() {
    if (const bool* flag = source_.as<bool>()) return constant(*flag);
    const auto* text = source_.as<std::string>();
    if (text == nullptr) {
      return fail(source_.origin(), fmt::format("a condition cannot be {}", source_.describe()),
                  "write true, false, or text such as \"sees and distance_m < 10\"");
    }
    words_ = split_condition(*text);
    Result<Condition> whole = read_list(Condition::Kind::Any);
    if (whole && next_ < words_.size()) return expected("'and' or 'or'");
    return whole;
  }

 private:
  static Condition constant(bool flag) { return {flag ? Condition::Kind::Always : Condition::Kind::Never}; }

  std::string peek() const { return next_ < words_.size() ? words_[next_] : std::string{}; }
  bool take(std::string_view word) {
    const bool found = peek() == word;
    next_ += found ? 1 : 0;
    return found;
  }

  tl::unexpected<Error> fault(const std::string& cause, std::string fix) const {
    return fail(source_.origin(), fmt::format("in the condition '{}', {}", *source_.as<std::string>(), cause),
                std::move(fix));
  }
  tl::unexpected<Error> expected(std::string_view what) const {
    const std::string place = peek().empty() ? "at the end" : fmt::format("in place of '{}'", peek());
    return fault(fmt::format("there should be {} {}", what, place),
                 "write it like \"sees and (distance_m <= 20 or health < 30%)\"");
  }

  Result<Condition> read_list(Condition::Kind kind) {
    const bool any = kind == Condition::Kind::Any;
    Condition list{kind};
    do {
      Result<Condition> part = any ? read_list(Condition::Kind::All) : read_term();
      if (!part) return part;
      list.parts.push_back(std::move(*part));
    } while (take(any ? "or" : "and"));
    return list.parts.size() == 1 ? std::move(list.parts[0]) : std::move(list);
  }

  Result<Condition> read_term() {
    if (++scope_.terms > most_terms) {
      return fail(source_.origin(), fmt::format("the condition comes to more than {} terms", most_terms),
                  "split it between several arcs");
    }
    if (take("not")) {
      return read_term().map([](Condition part) { return Condition{Condition::Kind::Not, {}, {std::move(part)}}; });
    }
    if (take("(")) {
      Result<Condition> inner = read_list(Condition::Kind::Any);
      if (inner && !take(")")) return expected("')'");
      return inner;
    }
    const std::string word = peek();
    if (word.empty() || word == ")" || word == "and" || word == "or") return expected("something to test");
    ++next_;
    if (word == "true" || word == "false") return constant(word == "true");
    return scope_.named.contains(word) ? read_named(word) : read_test(word);
  }

  Result<Condition> read_named(const std::string& name) {
    if (std::ranges::count(scope_.open_names, name) > 0)
      return fault(fmt::format("'{}' ends up depending on itself", name), "break the circle");
    scope_.open_names.push_back(name);
    Result<Condition> meaning = ConditionReader{scope_.named.at(name), scope_}.read();
    scope_.open_names.pop_back();
    if (!meaning) return meaning;
    return Condition{Condition::Kind::Named, name, {std::move(*meaning)}};
  }

  Result<Condition> read_test(const std::string& word) {
    Condition test{.kind = Condition::Kind::Test, .text = word, .of_target = word.starts_with(target_prefix)};
    const std::string name = word.substr(test.of_target ? target_prefix.size() : 0);
    const auto fact = std::ranges::find(scope_.facts, name, &Fact::name);
    if (fact == scope_.facts.end()) {
      std::vector<std::string> known = test.of_target ? std::vector<std::string>{} : keys_of(scope_.named);
      for (const Fact* each : scope_.facts) known.emplace_back(each->name);
      return fault(fmt::format("'{}' is neither a fact nor a named condition", name),
                   suggest_name(name, known, "see docs/enemies.md for the facts"));
    }
    test.fact = *fact;
    Result<> rest = test.fact->check != nullptr ? read_argument(test) : Result<>{};
    if (rest) rest = read_comparison(test);
    return rest.map([&] { return test; });
  }

  Result<> read_argument(Condition& test) {
    if (next_ + 2 >= words_.size() || words_[next_] != "(" || words_[next_ + 2] != ")")
      return fault(fmt::format("'{}' needs a name in brackets", test.text), fmt::format("write {}(NAME)", test.text));
    test.argument = words_[next_ + 1];
    test.text += fmt::format("({})", test.argument);
    next_ += 3;
    test.fact->check(scope_.linker, {test.argument, source_.origin(), test.of_target});
    return {};
  }

  Result<> read_comparison(Condition& test) {
    const auto* sign = std::ranges::find(comparison_signs, peek());
    if (test.fact->kind == Fact::Kind::Flag) {
      if (sign == comparison_signs.end()) return {};
      return fault(fmt::format("'{}' is true or false, not a number", test.text), "use it alone, or after `not`");
    }
    if (sign == comparison_signs.end()) return expected("one of <, <=, >, >=, == and !=");
    ++next_;
    const std::string number = peek();
    const char* end = number.data() + number.size();
    const auto [stop, trouble] = std::from_chars(number.data(), end, test.limit);
    if (stop != end || trouble != std::errc{} || !(std::abs(test.limit) <= Range{}.high)) return expected("a number");
    ++next_;
    test.sign = static_cast<Condition::Sign>(sign - comparison_signs.begin());
    test.percent = take("%");
    if (test.percent && test.fact->whole == nullptr)
      return fault(fmt::format("'{}' has no maximum to be a share of", test.text), "remove the %");
    test.text += fmt::format(" {} {}{}", *sign, number, test.percent ? "%" : "");
    return {};
  }

  const Value& source_;
  ConditionScope& scope_;
  std::vector<std::string> words_;
  std::size_t next_ = 0;
};

}  // namespace

Condition Condition::link(const Value& source, const NameMap<Value>& named, world::Linker& linker) {
  ConditionScope scope{named, linker, linker.game().registry.extensions<Fact>()};
  Result<Condition> condition = ConditionReader{source, scope}.read();
  if (!condition) linker.diagnostics().error(condition.error());
  return std::move(condition).value_or(Condition{Kind::Never});
}

}  // namespace gambol::ai
