#include "gambol/character/mover.hpp"
#include "gambol/world/actions.hpp"
#include "gambol/world/world.hpp"
#include "parts.hpp"

namespace gambol::character {
namespace {

/// Keeps the character low until it is stopped. The mover then rises once there is room.
template <Stance Low>
class KeepLow final : public world::Action {
 public:
  static constexpr std::string_view kind = Low == Stance::Crouch ? "crouch" : "crawl";
  struct Settings {
    void visit_fields(FieldVisitor& /*visit*/) {}
  };
  explicit KeepLow(const Settings& /*settings*/) {}

  std::optional<std::string> refusal(const world::ActionContext& context) const override {
    const Mover* mover = context.world.get<Mover>(context.entity);
    return mover != nullptr && !mover->hanging ? std::nullopt : std::optional<std::string>{"it is not on its feet"};
  }
  void on_update(world::ActionContext& context) override {
    if (Mover* mover = context.world.get<Mover>(context.entity))
      mover->wanted_stance = std::max(mover->wanted_stance, Low);
  }
  void on_suspend(world::ActionContext& context) override {
    if (Mover* mover = context.world.get<Mover>(context.entity)) mover->wanted_stance = Stance::Stand;
  }
  void on_end(world::ActionContext& context, actions::EndReason /*reason*/) override { on_suspend(context); }
  bool is_done() const override { return false; }
};

}  // namespace

void register_stances(world::Registry& registry) {
  registry.add_action<KeepLow<Stance::Crouch>>();
  registry.add_action<KeepLow<Stance::Crawl>>();
}

}  // namespace gambol::character
