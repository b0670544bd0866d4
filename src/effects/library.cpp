#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/files.hpp"
#include "gambol/core/text.hpp"
#include "gambol/world/table_keys.hpp"
#include "parts.hpp"

namespace gambol::effects {
namespace {

constexpr float most_particles = 4000.0f;  // Of one layer, at once.
/// Time for a light to die away, and for a looping sprite to.
constexpr float least_linger_s = 0.2f;

std::vector<std::string> effect_files(const world::Linker& linker) { return linker.list("effects", ".toml"); }

float largest(const std::vector<float>& numbers) { return numbers.empty() ? 0.0f : std::ranges::max(numbers); }

/// Its layers are read one by one, since each may be dropped.
struct WrittenEffect {
  EffectDef def;
  NameMap<Value> sprites, particles, trails;
  Value light;

  void visit_fields(FieldVisitor& visit) {
    visit("duration_s", def.duration_s, fade_seconds);
    visit("sprites", sprites);
    visit("particles", particles);
    visit("trails", trails);
    visit("light", light);
  }
};

class EffectReader {
 public:
  explicit EffectReader(world::Linker& linker) : linker_(linker) {}

  EffectDef read(const Value& file) {
    WrittenEffect written;
    from_value(file, written, linker_.diagnostics());
    EffectDef def = std::move(written.def);
    def.sprites = read_layers<SpriteDef>(file, "sprites");
    def.particles = read_layers<ParticlesDef>(file, "particles");
    def.trails = read_layers<TrailDef>(file, "trails");
    if (!written.light.is_null() && !is_dropped(written.light))
      from_value(file["light"], def.light.emplace(), linker_.diagnostics(), {"light"});
    measure(def);
    return def;
  }

 private:
  template <class Layer>
  std::vector<Layer> read_layers(const Value& file, std::string_view kind) {
    std::vector<Layer> layers;
    for (const auto& [name, table] : file[kind].members()) {
      if (is_dropped(table)) continue;
      const std::string path = fmt::format("{}.{}", kind, name);
      if (table.template as<Value::Table>() == nullptr) {
        report(table, fmt::format("{} must be a table, not {}", path, table.describe()),
               fmt::format("give each layer a name, as in [{}.main]", kind));
        continue;
      }
      Layer& layer = layers.emplace_back();
      if (!from_value(table, layer, linker_.diagnostics(), {path})) continue;
      link_look(layer.look, table);
      if constexpr (std::same_as<Layer, ParticlesDef>) check_particles(layer, table);
    }
    return layers;
  }

  void link_look(Look& look, const Value& table) {
    for (const char* key : {"sizes_m", "colors", "opacities"}) {
      if (const Value* list = table.find(key); list != nullptr && list->items().empty())
        report(*list, fmt::format("{} is empty", key), "give at least one value, or remove the key");
    }
    const auto [entry, is_new] = sheets_.try_emplace(look.sheet);
    if (is_new || !entry->second) {
      const Value* named = table.find("sheet");
      entry->second = load_image(linker_, look.sheet, (named != nullptr ? *named : table).origin());
    }
    look.image = entry->second;
  }

  void check_particles(const ParticlesDef& layer, const Value& table) {
    if (layer.count == 0 && layer.per_s == 0.0f)
      report(table, "these particles are never given off", "set count for a burst, or per_s for a stream");
    if (layer.per_s * layer.life_s.y > most_particles) {
      report(table["per_s"], fmt::format("there would be more than {} of these particles at once", most_particles),
             "lower per_s or life_s");
    }
    for (const auto& [key, pair] : {std::pair{"life_s", layer.life_s},
                                    {"scale", layer.scale},
                                    {"spread_deg", layer.spread_deg},
                                    {"speed_mps", layer.speed_mps}}) {
      if (pair.x > pair.y) report(table[key], fmt::format("{} runs from high to low", key), "put the least first");
    }
  }

  static void measure(EffectDef& def) {
    def.linger_s = least_linger_s;
    float burst_s = 0.0f;
    bool endless = !def.trails.empty() || (def.sprites.empty() && def.particles.empty());
    for (const SpriteDef& sprite : def.sprites) {
      endless = endless || sprite.loop;
      if (!sprite.loop) burst_s = std::max(burst_s, sprite.life_s);
      def.reach_m = std::max(def.reach_m, glm::length(sprite.offset_m) + largest(sprite.look.sizes_m));
    }
    for (const ParticlesDef& layer : def.particles) {
      const float life_s = layer.life_s.y + layer.streak_s;
      endless = endless || layer.per_s > 0.0f;
      burst_s = std::max(burst_s, layer.delay_s + layer.life_s.y);
      def.reach_m = std::max(def.reach_m, glm::length(layer.offset_m) + glm::length(layer.area_m) + 4 * layer.wander_m +
                                              (layer.speed_mps.y + glm::abs(layer.gravity_mps2) * life_s) * life_s +
                                              largest(layer.look.sizes_m) * layer.scale.y);
    }
    for (const TrailDef& trail : def.trails) {
      def.linger_s = std::max(def.linger_s, trail.life_s);
      def.reach_m = std::max(def.reach_m, largest(trail.look.sizes_m));
    }
    def.linger_s = std::max(def.linger_s, burst_s);
    if (!def.duration_s && !endless) def.duration_s = burst_s;
  }

  void report(const Value& where, std::string cause, std::string fix) {
    linker_.diagnostics().error({where.origin(), std::move(cause), std::move(fix)});
  }

  world::Linker& linker_;
  NameMap<ImageFile> sheets_;
};

}  // namespace

NameMap<EffectDef> load_library(world::Linker& linker) {
  NameMap<EffectDef> library;
  EffectReader reader{linker};
  for (const std::string& path : effect_files(linker)) {
    const Value file = linker.toml("", path);
    const std::string name = Path{path}.stem().string();
    if (library.emplace(name, file.is_null() ? EffectDef{.duration_s = 0.0f} : reader.read(file)).second) continue;
    linker.diagnostics().error(
        {file.origin(), fmt::format("another effect is already named '{}'", name), "rename one of the files"});
  }
  return library;
}

Error unknown_effect(std::string_view name, std::span<const std::string> known) {
  return {{},
          fmt::format("no effect named '{}'", name),
          suggest_name(name, known, fmt::format("add effects/{}.toml", name))};
}

bool check_effect_name(world::Linker& linker, const std::string& name, const Location& where) {
  std::vector<std::string> known = effect_files(linker);
  for (std::string& path : known) path = Path{path}.stem().string();
  if (std::ranges::count(known, name) > 0) return true;
  Error error = unknown_effect(name, known);
  error.where = where;
  linker.diagnostics().error(std::move(error));
  return false;
}

void register_effect_keys(world::Registry& registry) {
  registry.add_extension(world::TableKeys::of<WrittenEffect>("effect"));
  registry.add_extension(world::TableKeys::of<SpriteDef>("effect_sprite"));
  registry.add_extension(world::TableKeys::of<ParticlesDef>("effect_particles"));
  registry.add_extension(world::TableKeys::of<TrailDef>("effect_trail"));
  registry.add_extension(world::TableKeys::of<Reaction>("reaction"));
}

}  // namespace gambol::effects
