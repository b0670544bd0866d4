#include "gambol/character/procedural_body.hpp"
#include "parts.hpp"
#include "speaker.hpp"

/// Heads follow the talk: those who hear a line look at its speaker, who looks back.
namespace gambol::story {
namespace {

using world::World;

constexpr float earshot_m = 6.0f;
constexpr float turned_away_cosine = -0.2f;  ///< Whoever has their back to someone keeps it so.
constexpr std::int64_t attention_ticks = 3 * std::int64_t{world::ticks_per_second};

struct Attention final : world::Service {
  static constexpr std::string_view name = "attention";

  explicit Attention(World& /*world*/) {}
  void visit_fields(FieldVisitor& visit) override {
    visit("speaker", speaker);
    visit("addressed", addressed);
    visit("until_tick", until_tick, {0.0, 1e15});
  }

  Entity speaker;
  Entity addressed;  ///< Who spoke before them, or else the player.
  std::int64_t until_tick = 0;
};

void note_speaker(World& world, const world::Event& event) {
  const auto* speaker = event.type == "word" ? event.fields["entity"].as<Entity>() : nullptr;
  if (speaker == nullptr) return;
  auto& attention = world.service<Attention>();
  if (world.tick() > attention.until_tick && *speaker != attention.speaker) attention.speaker = world.player();
  if (*speaker != attention.speaker) attention.addressed = std::exchange(attention.speaker, *speaker);
  attention.until_tick = world.tick() + attention_ticks;
}

/// What it has been told to look at, and what its hands are doing, come first.
void glance_at(World& world, Entity looker, Entity other) {
  character::ProceduralBody* body = character::humanoid_body(world, looker);
  if (body == nullptr || body->glance || world.alive(body->look_at) || looker == other || !world.alive(other)) return;
  const Vec3 way = horizontal(world.transform(looker).to_local(world.transform(other).position));
  if (glm::length(way) < earshot_m && direction_or(way, z_axis).z > turned_away_cosine)
    body->glance = character::focus_of(world, other);
}

void follow_the_talk(World& world) {
  const Attention& attention = world.service<Attention>();
  if (world.tick() > attention.until_tick) return;
  const auto attend = [&](Entity entity) {
    glance_at(world, entity, entity == attention.speaker ? attention.addressed : attention.speaker);
  };
  attend(world.player());
  for (const Speaker& listener : world.all<Speaker>()) attend(listener.entity);
}

}  // namespace

void register_attention(world::Registry& registry) {
  registry.add_service<Attention>();
  registry.add_listener(note_speaker);
  registry.add_system(world::Phase::Scripts, "attention", follow_the_talk);
}

}  // namespace gambol::story
