#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "gambol/core/field_io.hpp"
#include "gambol/core/text.hpp"

namespace gambol {
namespace {

class FieldReader final : public FieldVisitor {
 public:
  FieldReader(const Value& source, Diagnostics& diagnostics, const ReadOptions& options)
      : diagnostics_(diagnostics), options_(options), open_{{&source, options.path}} {}

  bool succeeded() const { return succeeded_; }

 private:
  struct Level {
    const Value* value;
    std::string_view name;                      ///< Empty for an item of a list.
    recycling::Vector<std::string_view> asked;  ///< The fields that this table turned out to have.
  };

  bool enter_field(std::string_view name) override {
    open_.back().asked.push_back(name);
    const Value* member = here().find(name);
    if (member != nullptr) open_.push_back({member, name});
    return member != nullptr;
  }
  void enter_item(std::size_t index) override { open_.push_back({&here().items()[index]}); }
  void leave() override { open_.pop_back(); }

  bool begin_table() override {
    if (here().as<Value::Table>() != nullptr) return true;
    wrong_type("a table of keys and values", "{ key = value }");
    return false;
  }

  void end_table() override {
    if (options_.unknown_keys == UnknownKeys::Ignore) return;
    const auto& asked = open_.back().asked;
    const bool in_order = std::ranges::is_sorted(asked);  // As in a map, which may be long.
    for (const auto& [key, member] : here().members()) {
      if (in_order ? std::ranges::binary_search(asked, key) : std::ranges::find(asked, key) != asked.end()) continue;
      const std::vector<std::string> known{asked.begin(), asked.end()};
      const std::string owner = path();
      report(member, fmt::format("unknown key '{}'{}{}", key, owner.empty() ? "" : " in ", owner),
             suggest_name(key, known, "remove it"));
    }
  }

  std::vector<std::string> keys_to_read() override { return keys_of(here().members()); }

  std::size_t begin_list(std::size_t /*size*/) override {
    // Lua cannot tell an empty list from an empty table.
    if (here().as<Value::List>() == nullptr && here() != Value::table()) wrong_type("a list", "[a, b]");
    return here().items().size();
  }

  bool visit_presence(bool /*present*/) override { return !here().is_null(); }

  void visit_integer(std::int64_t& number, Range range) override {
    const auto read = here().number();
    const auto* whole = here().as<std::int64_t>();
    if (!read || (whole == nullptr && (*read != std::floor(*read) || std::abs(*read) > 1e18))) {
      wrong_type("a whole number", "3");
    } else if (in_range(*read, range)) {
      number = whole != nullptr ? *whole : static_cast<std::int64_t>(*read);
    }
  }

  void visit_floats(std::span<float> numbers, Range range) override {
    auto read = numbers_here(numbers.size() > 1);
    if (const auto single = here().number(); single && range.one_for_all) read.assign(numbers.size(), *single);
    if (read.size() != numbers.size()) {
      if (numbers.size() == 1) return wrong_type("a number", "2.5");
      return wrong_type(fmt::format("{} numbers", numbers.size()),
                        fmt::format("[{}]", fmt::join(std::vector<int>(numbers.size(), 1), ", ")));
    }
    if (!std::ranges::all_of(read, [&](double number) { return in_range(number, range); })) return;
    std::ranges::transform(read, numbers.begin(), [](double number) { return static_cast<float>(number); });
  }

  void visit_choice(std::size_t& index, std::span<const std::string_view> names) override {
    const auto* text = here().as<std::string>();
    if (text == nullptr) return wrong_type("a word", fmt::format("\"{}\"", names.front()));
    if (const auto match = std::ranges::find(names, *text); match != names.end()) {
      index = static_cast<std::size_t>(match - names.begin());
      return;
    }
    const std::vector<std::string> known{names.begin(), names.end()};
    report(here(), fmt::format("{} cannot be {}", path(), here().describe()),
           suggest_name(*text, known, "see docs/reference/ for the choices"));
  }

  void visit_plain(bool& flag) override {
    if (const auto* read = here().as<bool>()) {
      flag = *read;
    } else if (here().number() == 0.0 || here().number() == 1.0) {  // How Blender exports a tick box.
      flag = here().number() == 1.0;
    } else {
      wrong_type("true or false", "true");
    }
  }

  void visit_plain(std::string& text) override {
    const auto* read = here().as<std::string>();
    if (read == nullptr) return wrong_type("text", "\"text\"");
    text = *read;
  }

  void visit_plain(Quat& rotation) override {
    std::array xyzw{rotation.x, rotation.y, rotation.z, rotation.w};
    visit_floats(xyzw, {});
    const Quat read{xyzw[3], xyzw[0], xyzw[1], xyzw[2]};
    const float length = glm::length(read);
    if (length < 1e-6f) return wrong_type("a rotation", "[0, 0, 0, 1]");
    // One that we wrote must come back bit for bit.
    rotation = std::abs(length - 1.0f) < 1e-4f ? read : read / length;
  }

  void visit_plain(Color& color) override {
    constexpr double brightest = 16.0;  // Past this, the author is counting to 255.
    const auto numbers = numbers_here(true);
    if (numbers.size() == 3 && std::ranges::max(numbers) <= brightest)
      return visit_floats({&color.linear.x, 3}, non_negative);
    const auto* text = here().as<std::string>();
    const auto read = text != nullptr ? Color::from_hex(*text) : std::nullopt;
    if (!read) return wrong_type("a colour", "\"#ff8800\"");
    color = *read;
  }

  void visit_plain(Entity& entity) override {
    const auto* read = here().as<Entity>();
    if (read == nullptr && !here().is_null()) return wrong_type("an entity", "game.find(\"name\")");
    entity = read != nullptr ? *read : Entity{};
  }

  void visit_plain(Value& value) override { value = here(); }

  const Value& here() const { return *open_.back().value; }

  /// Empty if anything here is not a number.
  recycling::Vector<double> numbers_here(bool as_list) const {
    if (const auto* vector = here().as<Vec3>()) return {vector->x, vector->y, vector->z};
    recycling::Vector<double> numbers;
    for (const Value& item : as_list ? std::span{here().items()} : std::span{&here(), 1}) {
      const auto number = item.number();
      if (!number) return {};
      numbers.push_back(*number);
    }
    return numbers;
  }

  std::string path() const {
    std::string result;
    for (const Level& level : open_) {
      if (!level.name.empty()) result += fmt::format("{}{}", result.empty() ? "" : ".", level.name);
    }
    return result;
  }

  bool in_range(double number, Range range) {
    if (number >= range.low && number <= range.high) return true;
    std::string fix = "use an ordinary number";
    if (number > range.high) fix = fmt::format("the most it can be is {:g}", range.high);
    if (number < range.low) fix = fmt::format("the least it can be is {:g}", range.low);
    report(here(), fmt::format("{} cannot be {:g}", path(), number), fix);
    return false;
  }

  void wrong_type(std::string_view wanted, std::string_view example) {
    const std::string subject = path();
    report(here(), fmt::format("{} must be {}, not {}", subject.empty() ? "this" : subject, wanted, here().describe()),
           fmt::format("write it like {}", example));
  }

  void report(const Value& culprit, std::string cause, std::string fix) {
    Location where = culprit.origin();
    for (std::size_t i = open_.size(); i-- > 0 && where.file.empty();) where = open_[i].value->origin();
    diagnostics_.error({where.file.empty() ? options_.fallback : where, std::move(cause), std::move(fix)});
    succeeded_ = false;
  }

  Diagnostics& diagnostics_;
  const ReadOptions& options_;
  recycling::Vector<Level> open_;
  bool succeeded_ = true;
};

}  // namespace

std::optional<Color> Color::from_hex(std::string_view text) {
  if (text.size() != 7 || text[0] != '#') return std::nullopt;
  unsigned packed = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data() + 1, end, packed, 16).ptr != end) return std::nullopt;
  const auto channel = [packed](unsigned shift) {
    const float encoded = static_cast<float>(packed >> shift & 0xFFU) / 255.0f;
    return encoded <= 0.04045f ? encoded / 12.92f : exact::pow((encoded + 0.055f) / 1.055f, 2.4f);
  };
  return Color{{channel(16), channel(8), channel(0)}};
}

bool read_fields(const Value& source, const FieldWalk& walk, Diagnostics& diagnostics, const ReadOptions& options) {
  FieldReader reader{source, diagnostics, options};
  walk(reader);
  return reader.succeeded();
}

}  // namespace gambol
