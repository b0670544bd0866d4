#include "shape.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace gambol::editor {
namespace {

std::string hex_of(const Color& color) {
  const auto channel = [](float linear) {
    const float encoded = linear <= 0.0031308f ? linear * 12.92f : 1.055f * std::pow(linear, 1.0f / 2.4f) - 0.055f;
    return std::lround(std::clamp(encoded, 0.0f, 1.0f) * 255.0f);
  };
  return fmt::format("#{:02x}{:02x}{:02x}", channel(color.linear.x), channel(color.linear.y), channel(color.linear.z));
}

/// A table's default is made of those of its members.
Value whole_default(const Shape& shape) {
  if (shape.kind != Shape::Kind::Table) return shape.usual;
  Value table = Value::table();
  for (const Shape& member : shape.members) {
    if (Value usual = whole_default(member); !usual.is_null()) table.set(member.name, std::move(usual));
  }
  return table;
}

class ShapeFinder final : public FieldVisitor {
 public:
  explicit ShapeFinder(std::size_t max_depth) : max_depth_(max_depth) {}

  Shape take() { return std::move(here()); }

 private:
  using enum Shape::Kind;

  struct Level {
    Shape shape;
    bool absent = false;  ///< An optional that was filled only to be looked at.
    bool is_map = false;
  };

  bool enter_field(std::string_view name) override {
    open_.push_back({{std::string{name}}});
    return true;
  }
  void enter_item(std::size_t /*index*/) override { open_.emplace_back(); }

  void leave() override {
    Level left = std::move(open_.back());
    open_.pop_back();
    if (left.absent) left.shape.usual = {};
    Shape& outer = here();
    if (outer.kind == List) {
      // The last item is the added one, and those before it are the default.
      if (!outer.each.empty()) outer.usual.push(whole_default(outer.each.front()));
      left.shape.name.clear();
      outer.each = {std::move(left.shape)};
    } else if (!open_.back().is_map) {
      outer.members.push_back(std::move(left.shape));
    } else if (left.shape.name.empty()) {
      outer.each = {std::move(left.shape)};
    }
  }

  bool begin_table() override {
    if (open_.size() <= max_depth_) here().kind = Table;
    return here().kind == Table;
  }
  std::vector<std::string> keys_to_read() override {
    open_.back().is_map = true;
    return {""};
  }
  std::size_t begin_list(std::size_t size) override {
    here().kind = List;
    return size + 1;
  }
  bool visit_presence(bool present) override {
    open_.back().absent = !present;
    return true;
  }

  void visit_integer(std::int64_t& number, Range range) override { found(Integer, number, range); }
  void visit_floats(std::span<float> numbers, Range range) override {
    found(Floats, numbers.size() == 1 ? Value{numbers[0]} : Value::List{numbers.begin(), numbers.end()}, range);
    here().count = numbers.size();
  }
  void visit_choice(std::size_t& index, std::span<const std::string_view> names) override {
    found(Choice, std::string{names[index]});
    here().choices = {names.begin(), names.end()};
  }
  void visit_plain(bool& flag) override { found(Flag, flag); }
  void visit_plain(std::string& text) override { found(Text, text.empty() ? Value{} : text); }
  void visit_plain(Quat& rotation) override {
    std::array xyzw{rotation.x, rotation.y, rotation.z, rotation.w};
    visit_floats(xyzw, {});
  }
  void visit_plain(gambol::Color& color) override { found(Color, hex_of(color)); }
  void visit_plain(gambol::Entity& /*entity*/) override { found(Entity, {}); }
  void visit_plain(Value& value) override { found(Any, value == Value::table() ? Value{} : value); }

  Shape& here() { return open_.back().shape; }
  void found(Shape::Kind kind, Value usual, Range range = {}) {
    here().kind = kind;
    here().usual = std::move(usual);
    here().range = range;
  }

  std::size_t max_depth_;
  std::vector<Level> open_{1};
};

}  // namespace

Shape shape_of(const FieldWalk& walk, std::size_t max_depth) {
  ShapeFinder finder{max_depth};
  walk(finder);
  return finder.take();
}

Shape shape_of_fields(const FieldWalk& fields) {
  return shape_of([&](FieldVisitor& visit) {
    FieldList table{fields};
    visit.walk(table);
  });
}

}  // namespace gambol::editor
