#include "speaker.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/character/animator.hpp"
#include "gambol/core/text.hpp"
#include "gambol/hud/theme.hpp"
#include "gambol/sound/sound.hpp"
#include "gambol/world/model.hpp"
#include "parts.hpp"
#include "story_def.hpp"

namespace gambol::story {
namespace {

using world::World;

constexpr float nod_share = 0.3f;  ///< Of the mouth's angle.
constexpr std::string_view mouth_parameter = "mouth";

struct Mouths final : world::Service {
  static constexpr std::string_view name = "mouths";

  struct Moving {
    Entity entity;
    int syllables = 1;
    int ticks = 1;
    int ticks_done = 0;

    float openness() const {
      const float share = static_cast<float>(ticks_done * syllables % ticks) / static_cast<float>(ticks);
      return 4.0f * share * (1.0f - share);
    }
    void visit_fields(FieldVisitor& visit) {
      visit("entity", entity);
      visit("syllables", syllables, {1, 100});
      visit("ticks", ticks, {1, 1e6});
      visit("ticks_done", ticks_done, {0, 1e6});
    }
  };

  explicit Mouths(World& /*world*/) {}
  void visit_fields(FieldVisitor& visit) override { visit("moving", moving); }

  std::vector<Moving> moving;
};

int find_mouth(const anim::Skeleton& skeleton, const std::string& name) {
  if (!name.empty()) return skeleton.find(name);
  const auto jaw = std::ranges::find_if(skeleton.joints(), [](const anim::JointDef& joint) {
    return std::ranges::count(name_words(joint.name), "jaw") > 0;
  });
  return jaw != skeleton.joints().end() ? static_cast<int>(jaw - skeleton.joints().begin()) : anim::no_joint;
}

/// It is only drawn so, which leaves the pose, and all that hangs on it, alone.
void draw_mouth(World& world, Entity entity, float openness) {
  auto* model = world.get<world::Model>(entity);
  if (model == nullptr) return;
  const world::ModelDef& def = *model->def;
  const SpeakerDef& speaker = speaker_of(world, entity);
  int joint = find_mouth(def.asset->skeleton, speaker.mouth);
  const float angle_rad = to_radians(speaker.mouth_deg) * openness * (joint == anim::no_joint ? nod_share : 1.0f);
  if (joint == anim::no_joint && def.rig) joint = def.rig->roles[anim::Role::Head];
  if (joint == anim::no_joint) return;
  if (openness == 0.0f) return model->moved.reset();

  const auto* animator = world.get<character::Animator>(entity);
  const Mat4 rest = def.to_entity * def.asset->rest_matrices[joint];
  const Mat4 posed = animator != nullptr ? def.to_entity * animator->pose.matrix(joint) : rest;
  const Vec3 hinge = direction_or(Vec3{posed * glm::inverse(rest) * Vec4{x_axis, 0.0f}}, x_axis);
  const Quat turn = axis_rotation(hinge, angle_rad);
  const Vec3 pivot{posed[3]};
  model->moved = {joint, {pivot - turn * pivot, turn}};
}

void move_mouths(World& world) {
  std::vector<Mouths::Moving>& moving = world.service<Mouths>().moving;
  for (Mouths::Moving& mouth : moving) {
    mouth.ticks_done = std::min(mouth.ticks_done + 1, mouth.ticks);
    draw_mouth(world, mouth.entity, mouth.openness());
    if (auto* animator = world.get<character::Animator>(mouth.entity))
      animator->graph.set_parameter(mouth_parameter, mouth.openness());
  }
  std::erase_if(moving, [](const Mouths::Moving& mouth) { return mouth.ticks_done == mouth.ticks; });
}

}  // namespace

void SpeakerDef::visit_fields(FieldVisitor& visit) {
  visit("label", label);
  visit("color", color);
  visit("voice", voice);
  visit("voice_pitch", voice_pitch, sound::pitch_range);
  visit("words_per_s", words_per_s, {0.1, 60.0});
  visit("mouth", mouth);
  visit("mouth_deg", mouth_deg, {-90.0, 90.0});
}

void SpeakerDef::link(world::Linker& linker) const {
  check_sound("voice", voice, linker);
  linker.check_when_loaded(
      "label", [key = label](const world::GameDef& game) { return hud::def_of<hud::Text>(game).check({key}); });
  const auto* model = linker.prefab().def<world::Model>();
  if (mouth.empty() || model == nullptr || !model->asset || model->asset->skeleton.find(mouth) != anim::no_joint)
    return;
  linker.error("mouth", fmt::format("the model has no node named '{}'", mouth),
               suggest_name(mouth, names_of(model->asset->skeleton.joints()), "`gambol inspect` lists its nodes"));
}

const SpeakerDef& speaker_of(const World& world, Entity entity) {
  static const SpeakerDef plain;
  const auto* speaker = world.get<Speaker>(entity);
  return speaker != nullptr ? *speaker->def : plain;
}

void move_mouth(World& world, Entity entity, int syllables, int ticks) {
  std::vector<Mouths::Moving>& moving = world.service<Mouths>().moving;
  std::erase_if(moving, [&](const Mouths::Moving& mouth) { return mouth.entity == entity; });
  moving.push_back({entity, syllables, std::max(ticks, 1)});
}

void register_speaker(world::Registry& registry) {
  registry.add_component<Speaker>();
  registry.add_service<Mouths>();
  registry.add_system(world::Phase::Ik, "mouths", move_mouths);
}

}  // namespace gambol::story
