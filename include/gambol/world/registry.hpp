#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "gambol/world/calls.hpp"
#include "gambol/world/component.hpp"
#include "gambol/world/detail/by_type.hpp"
#include "gambol/world/detail/pool.hpp"

namespace gambol::world {

class Action;
struct Event;
struct GameDef;

/// The parts of a tick, in order. Within one, systems run in the order that they were added.
enum class Phase : std::uint8_t { Input, Scripts, Actions, Movement, Physics, Interaction, Animation, Ik, Camera };

/// State that belongs to a whole world, not to an entity.
class Service {
 public:
  virtual ~Service() = default;
  virtual void visit_fields(FieldVisitor& visit) = 0;
};

/// All that a world can be made of. Each mechanic adds its own parts, ours and a user's alike.
/// It keeps only views of names, so give it literals. Names go into saves, and each must be unique among its kind.
class Registry {
 public:
  // Internal: what the add_ functions make of their types.
  struct ComponentType {
    std::string_view name;
    detail::TypeKey key;
    std::shared_ptr<void> (*make_def)();
    void (*visit_def)(void* def, FieldVisitor& visitor);
    void (*link_def)(void* def, Linker& linker);
    std::unique_ptr<detail::AnyPool> (*make_pool)();
    bool game_wide = false;
  };
  struct ActionKind {
    std::string_view name;
    std::shared_ptr<void> (*make_settings)();
    void (*visit_settings)(void* settings, FieldVisitor& visitor);  ///< Adds its keys to the table being visited.
    void (*link_settings)(void* settings, Linker& linker);
    std::unique_ptr<Action> (*make)(const void* settings);
  };
  struct ServiceType {
    std::string_view name;
    detail::TypeKey key;
    std::unique_ptr<Service> (*make)(World& world);
  };
  struct System {
    Phase phase;
    std::string_view name;
    void (*run)(World& world);
  };

  using Listener = void (*)(World& world, const Event& event);

  /// Starts with the world's own parts: models, bodies, hinges, platforms, triggers, doorways and actions.
  Registry();

  /// Components link and attach in the order that they were added, so add what one relies on before it.
  /// `actions` always stays last, since an action may rely on any of them.
  template <class C>
  void add_component() {
    add_component_type(describe_component<C>());
  }
  /// One that only the entity `game` can have. Its table is in game.toml.
  template <class C>
  void add_game_component() {
    ComponentType type = describe_component<C>();
    type.game_wide = true;
    add_component_type(type);
  }
  /// A derives from Action; see actions.hpp.
  template <class A>
  void add_action() {
    using Settings = typename A::Settings;
    action_kinds_.push_back(
        {A::kind, make_erased<Settings>,
         [](void* settings, FieldVisitor& visitor) { static_cast<Settings*>(settings)->visit_fields(visitor); },
         link_erased<Settings>, make_action<A, Action>});
  }

  /// S derives from Service, has a `name`, and is made from a World&.
  template <class S>
  void add_service() {
    services_.push_back({S::name, detail::type_key<S>(),
                         [](World& world) { return std::unique_ptr<Service>{std::make_unique<S>(world)}; }});
  }

  void add_system(Phase phase, std::string_view name, void (*run)(World& world));
  /// Hears every event, at the end of the tick in which it was sent.
  void add_listener(Listener listener) { listeners_.push_back(listener); }
  void add_call(const Call& call) { calls_.push_back(call); }
  /// For a mechanic that others can add to in its own terms, as with the commands of cue files.
  template <class T>
  void add_extension(T extension) {
    extensions_.push_back({detail::type_key<T>(), std::make_shared<const T>(std::move(extension))});
  }

  // Internal: for loading, stepping and tools.
  const std::vector<ComponentType>& components() const { return components_; }
  const std::vector<ActionKind>& action_kinds() const { return action_kinds_; }
  const std::vector<ServiceType>& services() const { return services_; }
  const std::vector<System>& systems() const { return systems_; }
  const std::vector<Listener>& listeners() const { return listeners_; }
  const std::vector<Call>& calls() const { return calls_; }

  /// In the order that they were added. They last as long as any copy of the registry.
  template <class T>
  std::vector<const T*> extensions() const {
    std::vector<const T*> found;
    for (const Extension& extension : extensions_) {
      if (extension.key == detail::type_key<T>()) found.push_back(static_cast<const T*>(extension.value.get()));
    }
    return found;
  }

 private:
  struct Extension {
    detail::TypeKey key;
    std::shared_ptr<const void> value;
  };

  template <class C>
  static ComponentType describe_component() {
    using Def = typename C::Def;
    return {C::name,          detail::type_key<C>(),
            make_erased<Def>, [](void* def, FieldVisitor& visitor) { visitor.walk(*static_cast<Def*>(def)); },
            link_erased<Def>, [] { return std::unique_ptr<detail::AnyPool>{std::make_unique<detail::Pool<C>>()}; }};
  }
  template <class Def>
  static std::shared_ptr<void> make_erased() {
    return std::make_shared<Def>();
  }
  template <class Def>
  static void link_erased([[maybe_unused]] void* def, [[maybe_unused]] Linker& linker) {
    if constexpr (requires(Def& linkable) { linkable.link(linker); }) static_cast<Def*>(def)->link(linker);
  }
  template <class A, class Base>  // Base is Action, which is incomplete here.
  static std::unique_ptr<Base> make_action(const void* settings) {
    return std::make_unique<A>(*static_cast<const typename A::Settings*>(settings));
  }
  void add_component_type(const ComponentType& type);

  std::vector<ComponentType> components_;
  std::vector<ActionKind> action_kinds_;
  std::vector<ServiceType> services_;
  std::vector<System> systems_;
  std::vector<Listener> listeners_;
  std::vector<Call> calls_;
  std::vector<Extension> extensions_;
};

}  // namespace gambol::world
