#include "model_variant.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "gambol/anim/retarget.hpp"
#include "gambol/core/field_io.hpp"
#include "gambol/core/text.hpp"

namespace gambol::world {
namespace {

using RoleJoints = std::array<int, anim::role_count>;

/// The joints that were found, with the author's laid over them.
std::optional<RoleJoints> read_roles(const ModelDef& def, Diagnostics& diagnostics) {
  const ModelAsset& asset = *def.asset;
  RoleJoints joints;
  joints.fill(anim::no_joint);
  if (asset.humanoid) joints = asset.humanoid->joints;
  const std::vector<std::string> known(enum_names(anim::Role{}).begin(), enum_names(anim::Role{}).end());
  bool sound = true;
  for (const auto& [role, value] : def.roles) {
    const auto place = std::ranges::find(known, role);
    std::string name;
    if (place == known.end()) {
      diagnostics.error({value.origin(), fmt::format("there is no role '{}'", role),
                         suggest_name(role, known, "docs/rigs.md lists the roles")});
    } else if (from_value(value, name, diagnostics, {"model.roles." + role})) {
      int& joint = joints[place - known.begin()];
      joint = asset.skeleton.find(name);
      if (joint != anim::no_joint || name.empty()) continue;
      diagnostics.error({value.origin(), fmt::format("the model has no node named '{}'", name),
                         suggest_name(name, names_of(asset.skeleton.joints()), "`gambol inspect` lists its nodes")});
    }
    sound = false;
  }
  return sound ? std::optional{joints} : std::nullopt;
}

/// A file with the model's own joint names plays the same roles with them, even those that an author supplied.
std::optional<anim::Humanoid> roles_in(const ModelAsset& source, const ModelAsset& model) {
  RoleJoints joints = model.humanoid->joints;
  for (int& joint : joints) {
    if (joint == anim::no_joint) continue;
    joint = source.skeleton.find(model.skeleton[joint].name);
    if (joint == anim::no_joint) return source.humanoid;
  }
  const auto same_roles = anim::make_humanoid(source.skeleton, source.figure, joints);
  return same_roles ? std::optional{*same_roles} : source.humanoid;
}

Result<anim::ClipCurves> adapt_clip(const anim::ClipCurves& clip, const ModelAsset& source, const ModelAsset& model) {
  if (const auto roles = model.humanoid ? roles_in(source, model) : std::nullopt) {
    const anim::Performer from{source.skeleton, source.figure, *roles};
    const anim::Performer to{model.skeleton, model.figure, *model.humanoid};
    if (!anim::have_same_skeleton(from, to)) return anim::retarget(clip, from, to);
  }
  auto matched = anim::match_by_name(clip, source.skeleton, model.skeleton);
  if (!matched) {
    return fail({},
                fmt::format("its joints have other names than the model's, and {} is not a humanoid",
                            model.humanoid ? "it" : "the model"),
                model.humanoid ? "export it from a humanoid's skeleton, with its mesh if you can"
                               : "export both from one skeleton, or name the model's joints under [model.roles]");
  }
  std::erase_if(matched->curves, [&](const anim::Curve& curve) {
    return curve.property == anim::Property::MorphWeights &&
           curve.width() != model.nodes[curve.joint].morph_weights.size();
  });
  return *matched;
}

Result<> add_clips(const ModelAsset& source, bool trim_clips, ModelAsset& model) {
  if (source.curves.empty()) return fail({}, "it has no clips", "export it with its animations");
  for (const anim::ClipCurves& original : source.curves) {
    auto curves = adapt_clip(original, source, model);
    if (!curves) return fail(curves.error());
    // Libraries that give one clip a file call them all the same, such as "mixamo.com".
    if (source.curves.size() == 1) curves->name = std::filesystem::path{source.file}.stem().string();
    auto clip = anim::Clip::pack(model.skeleton, *curves, {.trim_start = trim_clips});
    if (!clip) return fail(clip.error());
    const auto replaced = std::ranges::find(model.curves, curves->name, &anim::ClipCurves::name);
    if (replaced == model.curves.end()) {
      model.curves.push_back(std::move(*curves));
      model.clips.push_back(std::move(*clip));
    } else {
      model.clips[replaced - model.curves.begin()] = std::move(*clip);
      *replaced = std::move(*curves);
    }
  }
  return {};
}

}  // namespace

std::shared_ptr<const ModelAsset> with_roles_and_clips(const ModelDef& def, Linker& linker) {
  if (def.roles.empty() && def.clips.empty()) return def.asset;
  const std::optional<RoleJoints> joints = read_roles(def, linker.diagnostics());
  std::vector<std::shared_ptr<const ModelAsset>> sources;
  sources.reserve(def.clips.size());
  for (const std::string& path : def.clips) sources.push_back(linker.model("clips", path, def.trim_clips));
  if (!joints || std::ranges::count(sources, nullptr) > 0) return def.asset;

  const std::string recipe = fmt::format("{}\n{}", fmt::join(*joints, " "), fmt::join(def.clips, "\n"));
  if (const auto made = def.asset->variants.find(recipe); made != def.asset->variants.end()) return made->second;

  auto model = std::make_shared<ModelAsset>(*def.asset);
  model->variants.clear();
  if (model->figure.neutral.empty()) model->study_figure();
  if (!def.roles.empty()) {
    const auto humanoid = anim::make_humanoid(model->skeleton, model->figure, *joints);
    if (!humanoid) {
      linker.error("roles", humanoid.error().cause, humanoid.error().fix);
      return def.asset;
    }
    model->humanoid = *humanoid;
  }
  for (std::size_t i = 0; i < sources.size(); ++i) {
    if (const auto added = add_clips(*sources[i], def.trim_clips, *model); !added) {
      linker.error("clips", fmt::format("cannot take clips from '{}': {}", def.clips[i], added.error().cause),
                   added.error().fix);
      return def.asset;
    }
  }
  return def.asset->variants[recipe] = std::move(model);
}

}  // namespace gambol::world
