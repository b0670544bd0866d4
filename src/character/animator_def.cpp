#include <algorithm>

#include <fmt/format.h>

#include "gambol/character/animator.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/core/text.hpp"
#include "gambol/world/linker.hpp"
#include "gambol/world/model.hpp"

namespace gambol::character {
namespace {

std::optional<anim::Stride> stride_of(const world::ModelDef& model, std::size_t clip) {
  return anim::measure_stride(model.asset->skeleton, model.asset->figure, model.asset->clips[clip], model.to_entity);
}

void find_clips(AnimatorDef& def, world::Linker& linker) {
  const std::vector<std::string> names = names_of(def.asset->curves);
  for (std::size_t use = 0; use < use_count; ++use) {
    const std::string& wanted = def.clip_names[use];
    if (wanted.empty()) {
      def.clips[use] = find_clip_for(static_cast<Use>(use), names);
    } else if (const auto match = std::ranges::find(names, wanted); match != names.end()) {
      def.clips[use] = static_cast<std::size_t>(match - names.begin());
    } else {
      linker.error(enum_names(Use{})[use], fmt::format("no clip named '{}'", wanted),
                   suggest_name(wanted, names, "`gambol inspect` lists the model's clips"));
    }
  }
}

void find_gaits(AnimatorDef& def, const world::ModelDef& model) {
  const auto add = [&](std::size_t clip, const anim::Stride& stride) {
    if (def.asset->clips[clip].duration_s() > 0.0f)
      def.gaits.push_back({clip, def.asset->clips[clip].duration_s(), stride});
  };
  for (const auto& [use, usual_mps] : {std::pair{Use::Walk, 1.5f}, {Use::Run, 4.0f}, {Use::Sprint, 6.0f}}) {
    if (const auto clip = def.clip(use)) add(*clip, stride_of(model, *clip).value_or(anim::Stride{usual_mps}));
  }
  // With no name to go by, a lone clip that takes steps is a walk.
  if (def.gaits.empty() && def.asset->clips.size() == 1 && !def.clip(Use::Idle)) {
    if (const auto stride = stride_of(model, 0)) add(0, *stride);
  }
  std::ranges::stable_sort(def.gaits, {}, [](const Gait& gait) { return gait.stride.speed_mps; });
}

/// What it does for want of an idle, a walk or a run. Empty if it has all three.
std::string describe_makeshift(const AnimatorDef& def) {
  const auto name = [&](std::size_t clip) { return def.asset->curves[clip].name; };
  std::vector<std::string> notes;
  if (def.gaits.empty()) {
    notes.emplace_back("no walk or run clip, so its legs will not move");
  } else if (!def.clip(Use::Walk) || (!def.clip(Use::Run) && !def.clip(Use::Sprint))) {
    notes.push_back(fmt::format("no {} clip, so it plays '{}' at every speed", def.clip(Use::Walk) ? "run" : "walk",
                                name(def.gaits[0].clip)));
  }
  if (!def.clip(Use::Idle)) {
    if (!def.gaits.empty()) {
      notes.push_back(fmt::format("no idle clip, so it stands in a pose from '{}'", name(def.gaits[0].clip)));
    } else if (!def.asset->clips.empty()) {
      notes.push_back(fmt::format("no idle clip, so it plays '{}'", name(0)));
    }
  }
  return fmt::format("{}", fmt::join(notes, ", and "));
}

}  // namespace

void AnimatorDef::visit_fields(FieldVisitor& visit) {
  for (std::size_t use = 0; use < use_count; ++use) visit(enum_names(Use{})[use], clip_names[use]);
}

void AnimatorDef::link(world::Linker& linker) {
  const world::ModelDef* model = linker.prefab().def<world::Model>();
  if (model == nullptr) return linker.incomplete("an animator needs a model to move", "add a [model] table");
  asset = model->asset;
  if (!asset) return;
  find_clips(*this, linker);
  find_gaits(*this, *model);

  const std::string makeshift = describe_makeshift(*this);
  if (!makeshift.empty() && linker.prefab().def<Mover>() != nullptr && !asset->file.empty()) {
    linker.diagnostics().warning({{asset->file},
                                  "this character has " + makeshift,
                                  "name its clips idle, walk and run, or pick them under [animator] in its prefab"});
  }
  if (!clip(Use::Idle) && gaits.empty() && !asset->clips.empty()) clips[static_cast<std::size_t>(Use::Idle)] = 0;
}

}  // namespace gambol::character
