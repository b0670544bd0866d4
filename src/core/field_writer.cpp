#include "gambol/core/field_io.hpp"
#include "gambol/core/one_field.hpp"

namespace gambol {
namespace {

class FieldWriter final : public FieldVisitor {
 public:
  explicit FieldWriter(Value& root, std::optional<std::string_view> only = {}) : open_{&root}, only_(only) {}

 private:
  bool enter_field(std::string_view name) override {
    if (only_ && open_.size() == 1 && name != *only_) return false;
    open_.push_back(&here().set(name, {}));
    return true;
  }
  void enter_item(std::size_t /*index*/) override { open_.push_back(&here().push({})); }
  void leave() override { open_.pop_back(); }
  bool begin_table() override {
    here() = Value::table();
    return true;
  }
  std::size_t begin_list(std::size_t size) override {
    here() = Value::List{};
    return size;
  }
  bool visit_presence(bool present) override { return present; }

  void visit_integer(std::int64_t& number, Range /*range*/) override { here() = number; }
  void visit_floats(std::span<float> numbers, Range /*range*/) override {
    if (numbers.size() == 1) {
      here() = numbers[0];
    } else if (numbers.size() == 3) {
      here() = Vec3{numbers[0], numbers[1], numbers[2]};
    } else {
      here() = Value::List{numbers.begin(), numbers.end()};
    }
  }
  void visit_choice(std::size_t& index, std::span<const std::string_view> names) override {
    here() = std::string{names[index]};
  }
  void visit_plain(bool& flag) override { here() = flag; }
  void visit_plain(std::string& text) override { here() = text; }
  void visit_plain(Quat& rotation) override { here() = Value::List{rotation.x, rotation.y, rotation.z, rotation.w}; }
  void visit_plain(Color& color) override { here() = color.linear; }
  void visit_plain(Entity& entity) override { here() = entity ? Value{entity} : Value{}; }
  void visit_plain(Value& value) override { here() = value; }

  Value& here() { return *open_.back(); }

  recycling::Vector<Value*> open_;  // Only the innermost grows, so the pointers to the others stay good.
  std::optional<std::string_view> only_;
};

}  // namespace

Value write_fields(const FieldWalk& walk) {
  Value result;
  FieldWriter writer{result};
  walk(writer);
  return result;
}

Value write_field(const FieldWalk& walk, std::string_view name) {
  Value result;
  FieldWriter writer{result, name};
  walk(writer);
  return result;
}

}  // namespace gambol
