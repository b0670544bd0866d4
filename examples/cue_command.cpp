// Adds the command "hop 3 times" to cue files, and plays the small game in examples/cue_command/, which uses it.

#include <iostream>

#include "gambol/character/mover.hpp"
#include "gambol/runtime/session.hpp"
#include "gambol/story/commands.hpp"

namespace {

using namespace gambol;

class Hop final : public story::Cue {
 public:
  void on_update(story::CueContext& context) override {
    auto* mover = context.world.get<character::Mover>(context.entity);
    if (mover == nullptr) return give_up("it has no legs");
    if (hops_ >= context.argument("times", 1)) return finish();
    mover->jump = mover->grounded;
  }
  void on_event(story::CueContext& context, const world::Event& event) override {
    if (event.type == "landed" && event.fields["entity"] == Value{context.entity}) ++hops_;
  }
  void visit_state(FieldVisitor& visit) override { visit("hops", hops_); }

 private:
  int hops_ = 0;
};

}  // namespace

int main() {
  world::Registry registry = runtime::standard_registry();
  registry.add_extension(story::Command{"hop", {"hop", "hop {times:number} times"}, story::runs_as<Hop>()});

  Diagnostics diagnostics;
  const auto game = runtime::open_game("examples/cue_command", diagnostics, registry);
  for (const Error& error : diagnostics.errors()) std::cerr << error.text() << '\n';
  if (!game) return 1;

  runtime::Session session{*game, 1};
  std::string diary;
  for (int tick = 0; tick < 300; ++tick) {
    session.step({});
    for (const world::Event& event : session.world().events()) {
      if (event.type == "jumped") diary += "Hop. ";
      if (event.type == "word") diary += *event.fields["text"].as<std::string>();
    }
  }
  std::cout << diary << '\n';
  return diary == "Hop. Hop. Hop. Phew." ? 0 : 1;
}
