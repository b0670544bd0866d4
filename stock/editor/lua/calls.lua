---@meta
-- `python3 tools/reference` makes this file.

---@class Game
game = {}

---@class Entity
local Entity = {}

--- `disable_controls(name, ...)`, `enable_controls(name, ...)`: Each name is a control, a group or `"all"`.
---@param name string
---@param ... string
function game.disable_controls(name, ...) end

--- `disable_controls(name, ...)`, `enable_controls(name, ...)`: Each name is a control, a group or `"all"`.
---@param name string
---@param ... string
function game.enable_controls(name, ...) end

--- False if it, or any of a group, is disabled or shut off by a scene.
---@param name string
---@return boolean
function game.control_works(name) end

--- `begin_scene()`, `end_scene()`, `in_scene()`: Scenes nest, so two that overlap do not end each other.
function game.begin_scene() end

--- `begin_scene()`, `end_scene()`, `in_scene()`: Scenes nest, so two that overlap do not end each other.
function game.end_scene() end

--- `begin_scene()`, `end_scene()`, `in_scene()`: Scenes nest, so two that overlap do not end each other.
---@return boolean
function game.in_scene() end

--- True once for a press in the last `buffer_s`, so that one which came a little early counts.
---@param control control_name
---@return boolean
function game.take_press(control) end

--- Defaults: 0.5, 0.25 and 0.5. A sharpness of 0 is a thud, and 1 a buzz. It only sends the event `rumble`.
---@param options? { strength?: number, duration_s?: number, sharpness?: number }
function game.rumble(options) end

--- For a body with a mass.
---@param entity Who
---@param impulse_ns Vec
---@param point? Place
function game.push(entity, impulse_ns, point) end

--- For a body with a mass.
---@param impulse_ns Vec
---@param point? Place
function Entity:push(impulse_ns, point) end

--- As a method, it sets `target`.
---@param event event_name
---@param fields? table
function game.send(event, fields) end

--- As a method, it sets `target`.
---@param event event_name
---@param fields? table
function Entity:send(event, fields) end

--- Sends it later, and returns a timer. As a method, it waits while the entity is in another room.
---@param delay_s number
---@param event event_name
---@param fields? table
---@return integer
function game.after(delay_s, event, fields) end

--- Sends it later, and returns a timer. As a method, it waits while the entity is in another room.
---@param delay_s number
---@param event event_name
---@param fields? table
---@return integer
function Entity:after(delay_s, event, fields) end

--- Its event is never sent.
---@param timer integer
function game.cancel_timer(timer) end

--- Returns the new entity.
---@param prefab prefab_name
---@param place Place
---@param options? { name?: string, yaw_deg?: number }
---@return Entity
function game.spawn(prefab, place, options) end

--- Takes it out of the game.
---@param entity Who
function game.destroy(entity) end

--- Takes it out of the game.
function Entity:destroy() end

--- An entity or nil.
---@param name string
---@return Entity?
function game.find(name) end

--- A list, oldest first.
---@param tag string
---@return Entity[]
function game.find_tagged(tag) end

--- Unlike `find`, it fails with a suggestion if the name is wrong.
---@param entity Who
---@return Vec
function game.position_of(entity) end

--- Unlike `find`, it fails with a suggestion if the name is wrong.
---@return Vec
function Entity:position_of() end

--- Whether it has the tag.
---@param entity Who
---@param tag string
---@return boolean
function game.has_tag(entity, tag) end

--- Whether it has the tag.
---@param tag string
---@return boolean
function Entity:has_tag(tag) end

--- Gives it, or with false takes it away.
---@param entity Who
---@param tag string
---@param present? boolean
function game.set_tag(entity, tag, present) end

--- Gives it, or with false takes it away.
---@param tag string
---@param present? boolean
function Entity:set_tag(tag, present) end

--- Also resets its speed, animation, camera and interpolation.
---@param entity Who
---@param place Place
---@param yaw_deg? number
function game.teleport(entity, place, yaw_deg) end

--- Also resets its speed, animation, camera and interpolation.
---@param place Place
---@param yaw_deg? number
function Entity:teleport(place, yaw_deg) end

--- Nil, or `entity`, `position`, `normal` and `distance_m`. `blocks` is `characters`, `bodies`, `camera` or `sight`.
---@param from Place
---@param to Place
---@param options? { blocks?: "characters"|"bodies"|"camera"|"sight", ignore?: Who }
---@return { entity: Entity, position: Vec, normal: Vec, distance_m: number }?
function game.cast_ray(from, to, options) end

--- Nil, or `entity`, `position`, `normal` and `distance_m`. `blocks` is `characters`, `bodies`, `camera` or `sight`.
---@param to Place
---@param options? { blocks?: "characters"|"bodies"|"camera"|"sight", ignore?: Who }
---@return { entity: Entity, position: Vec, normal: Vec, distance_m: number }?
function Entity:cast_ray(to, options) end

--- A list of entities.
---@param center Place
---@param radius_m number
---@param options? { blocks?: "characters"|"bodies"|"camera"|"sight", ignore?: Who }
---@return Entity[]
function game.overlap_sphere(center, radius_m, options) end

--- A list of entities.
---@param radius_m number
---@param options? { blocks?: "characters"|"bodies"|"camera"|"sight", ignore?: Who }
---@return Entity[]
function Entity:overlap_sphere(radius_m, options) end

--- Takes the player to a marker in another room.
---@param room room_name
---@param spawn? string
function game.travel(room, spawn) end

--- `held(control)`, `pressed(control)`, `released(control)`: On this tick. A tap between two ticks is pressed and
--- released, and not held.
---@param control control_name
---@return boolean
function game.held(control) end

--- `held(control)`, `pressed(control)`, `released(control)`: On this tick. A tap between two ticks is pressed and
--- released, and not held.
---@param control control_name
---@return boolean
function game.pressed(control) end

--- `held(control)`, `pressed(control)`, `released(control)`: On this tick. A tap between two ticks is pressed and
--- released, and not held.
---@param control control_name
---@return boolean
function game.released(control) end

--- `win()`, `lose()`: Only the first counts.
function game.win() end

--- `win()`, `lose()`: Only the first counts.
function game.lose() end

--- `game.unlock(ability)` frees every locked action of that name, for good, and sends `unlocked` with the `ability` the
--- first time.
---@param ability string
function game.unlock(ability) end

--- `game.is_unlocked(ability)` tells whether it has.
---@param ability string
---@return boolean
function game.is_unlocked(ability) end

--- Begins it in the set. False if it is refused.
---@param entity Who
---@param name string
---@param arguments? table
---@return boolean
function game.start_action(entity, name, arguments) end

--- Begins it in the set. False if it is refused.
---@param name string
---@param arguments? table
---@return boolean
function Entity:start_action(name, arguments) end

--- The reason that it would be refused, or nil.
---@param entity Who
---@param name string
---@param arguments? table
---@return string?
function game.why_not(entity, name, arguments) end

--- The reason that it would be refused, or nil.
---@param name string
---@param arguments? table
---@return string?
function Entity:why_not(name, arguments) end

--- `stop_action(entity, name)`, `is_doing(entity, name)`: These see the set, the stack's current action, and the steps
--- of both. So do the rules.
---@param entity Who
---@param name string
function game.stop_action(entity, name) end

--- `stop_action(entity, name)`, `is_doing(entity, name)`: These see the set, the stack's current action, and the steps
--- of both. So do the rules.
---@param name string
function Entity:stop_action(name) end

--- `stop_action(entity, name)`, `is_doing(entity, name)`: These see the set, the stack's current action, and the steps
--- of both. So do the rules.
---@param entity Who
---@param name string
---@return boolean
function game.is_doing(entity, name) end

--- `stop_action(entity, name)`, `is_doing(entity, name)`: These see the set, the stack's current action, and the steps
--- of both. So do the rules.
---@param name string
---@return boolean
function Entity:is_doing(name) end

--- It can be refused only when its turn comes, and is then dropped.
---@param entity Who
---@param name string
---@param arguments? table
function game.push_action(entity, name, arguments) end

--- It can be refused only when its turn comes, and is then dropped.
---@param name string
---@param arguments? table
function Entity:push_action(name, arguments) end

--- The names of what is on it, bottom first.
---@param entity Who
---@return string[]
function game.action_stack(entity) end

--- The names of what is on it, bottom first.
---@return string[]
function Entity:action_stack() end

--- Empties the stack.
---@param entity Who
function game.clear_actions(entity) end

--- Empties the stack.
function Entity:clear_actions() end

--- Sends a message to its graph.
---@param entity Who
---@param message string
function game.animate(entity, message) end

--- Sends a message to its graph.
---@param message string
function Entity:animate(message) end

--- A number, true or false.
---@param entity Who
---@param name string
---@param value number|boolean
function game.set_parameter(entity, name, value) end

--- A number, true or false.
---@param name string
---@param value number|boolean
function Entity:set_parameter(name, value) end

--- From 0 to 1.
---@param entity Who
---@param layer string
---@param weight number
function game.set_layer_weight(entity, layer, weight) end

--- From 0 to 1.
---@param layer string
---@param weight number
function Entity:set_layer_weight(layer, weight) end

--- Its name. The layer is `base` if none is given.
---@param entity Who
---@param layer? string
---@return string
function game.animation_state(entity, layer) end

--- Its name. The layer is `base` if none is given.
---@param layer? string
---@return string
function Entity:animation_state(layer) end

--- By role or node name.
---@param entity Who
---@param joint string
---@return Vec
function game.joint_position(entity, joint) end

--- By role or node name.
---@param joint string
---@return Vec
function Entity:joint_position(joint) end

--- It follows the socket, `right_hand` if none is given, and goes through doors with the player. It is not solid
--- meanwhile.
---@param item Who
---@param holder Who
---@param socket? string
function game.attach(item, holder, socket) end

--- It follows the socket, `right_hand` if none is given, and goes through doors with the player. It is not solid
--- meanwhile.
---@param holder Who
---@param socket? string
function Entity:attach(holder, socket) end

--- Takes it out of its socket.
---@param item Who
function game.detach(item) end

--- Takes it out of its socket.
function Entity:detach() end

--- An entity or nil.
---@param holder Who
---@param socket? string
---@return Entity?
function game.item_in(holder, socket) end

--- An entity or nil.
---@param socket? string
---@return Entity?
function Entity:item_in(socket) end

--- Gives the screen to its rig, whatever its priority, zone and `enabled`, for as long as it is in the room.
---@param entity Who
---@param blend_s? number
function game.use_camera(entity, blend_s) end

--- Gives the screen to its rig, whatever its priority, zone and `enabled`, for as long as it is in the room.
---@param blend_s? number
function Entity:use_camera(blend_s) end

--- Goes back to priorities.
---@param blend_s? number
function game.release_camera(blend_s) end

--- `position`, `forward`, `up`, `fov_deg`, the live rig's `entity` and `rig`, and `blending`.
---@return table
function game.camera() end

--- `origin` and `direction` of the line through the centre of the screen, with this tick's look. It starts abreast of
--- the player, past whatever is behind them.
---@return table
function game.aim_ray() end

--- Defaults: 1.5, 0.4 and 14. With a position, it weakens to nothing for a player `radius_m` = 20 away.
---@param options? { strength_deg?: number, duration_s?: number, frequency_hz?: number, position?: Place, radius_m?: number }
function game.shake(options) end

--- Returns an id. On an entity it follows that, and stops when that is destroyed.
---@param place Place
---@param effect effect_name
---@param options? { offset_m?: Vec, direction?: Vec, scale?: number, color?: Color }
---@return integer
function game.play_effect(place, effect, options) end

--- Returns an id. On an entity it follows that, and stops when that is destroyed.
---@param effect effect_name
---@param options? { offset_m?: Vec, direction?: Vec, scale?: number, color?: Color }
---@return integer
function Entity:play_effect(effect, options) end

--- What is in the air lives out its life.
---@param id integer
function game.stop_effect(id) end

--- What is left out goes back to the room's own. Each room keeps its fog.
---@param duration_s number
---@param options? { color?: Color, density_per_m?: number }
function game.fade_fog(duration_s, options) end

--- White, 0.6 and 0.3 by default.
---@param options? { color?: Color, amount?: number, duration_s?: number }
function game.flash_screen(options) end

--- Stays until the next. 1 hides all, and the colour starts as black.
---@param duration_s number
---@param amount number
---@param color? Color
function game.fade_screen(duration_s, amount, color) end

--- Plays it at a place, or from none. As a method, it follows the entity.
---@param sound sound_name
---@param options? { position?: Place, volume?: number, pitch?: number }
function game.play_sound(sound, options) end

--- Plays it at a place, or from none. As a method, it follows the entity.
---@param sound sound_name
---@param options? { position?: Place, volume?: number, pitch?: number }
function Entity:play_sound(sound, options) end

--- Cuts it short. As a method, only where it follows that entity. It sends `sound_stopped`.
---@param sound sound_name
function game.stop_sound(sound) end

--- Cuts it short. As a method, only where it follows that entity. It sends `sound_stopped`.
---@param sound sound_name
function Entity:stop_sound(sound) end

--- Plays it in every room, and saves hold that. With no sound, rooms have their own again.
---@param sound? sound_name
---@param fade_s? number
function game.play_music(sound, fade_s) end

--- Silence, until the next `play_music`.
---@param fade_s? number
function game.stop_music(fade_s) end

--- `show_objective(id, text)`, `hide_objective(id)`: Other options: `progress`, from 0 to 1.
---@param id string
---@param text string
---@param options? table
function game.show_objective(id, text, options) end

--- Ticks it off, and removes it 4 s later. False if it was not open.
---@param id string
---@return boolean
function game.complete_objective(id) end

--- `show_objective(id, text)`, `hide_objective(id)`: Other options: `progress`, from 0 to 1.
---@param id string
function game.hide_objective(id) end

--- `show_hint(text)`, `hide_hint()`: Other options: `icon`.
---@param text string
---@param options? table
function game.show_hint(text, options) end

--- `show_hint(text)`, `hide_hint()`: Other options: `icon`.
function game.hide_hint() end

--- `show_subtitle(text)`, `hide_subtitle()`: Other options: `speaker`, the speaker's `color`, and `words`: how many to
--- show so far.
---@param text string
---@param options? table
function game.show_subtitle(text, options) end

--- `show_subtitle(text)`, `hide_subtitle()`: Other options: `speaker`, the speaker's `color`, and `words`: how many to
--- show so far.
function game.hide_subtitle() end

--- `show_prompt(control, text)`, `hide_prompt(control)`: Other options: `progress`; `over`, an entity. It is not seen
--- while its control is shut off.
---@param control control_name
---@param text string
---@param options? table
function game.show_prompt(control, text, options) end

--- `show_prompt(control, text)`, `hide_prompt(control)`: Other options: `progress`; `over`, an entity. It is not seen
--- while its control is shut off.
---@param control control_name
function game.hide_prompt(control) end

--- `show_bubble(entity, text)`, `hide_bubble(entity)`: Other options: `words`.
---@param entity Who
---@param text string
---@param options? table
function game.show_bubble(entity, text, options) end

--- `show_bubble(entity, text)`, `hide_bubble(entity)`: Other options: `words`.
---@param text string
---@param options? table
function Entity:show_bubble(text, options) end

--- `show_bubble(entity, text)`, `hide_bubble(entity)`: Other options: `words`.
---@param entity Who
function game.hide_bubble(entity) end

--- `show_bubble(entity, text)`, `hide_bubble(entity)`: Other options: `words`.
function Entity:hide_bubble() end

--- `show_marker(id, place)`, `hide_marker(id)`: Other options: `text`, `icon`, `color`. Out of view, it points from the
--- screen's edge.
---@param id string
---@param place Place
---@param options? table
function game.show_marker(id, place, options) end

--- `show_marker(id, place)`, `hide_marker(id)`: Other options: `text`, `icon`, `color`. Out of view, it points from the
--- screen's edge.
---@param id string
function game.hide_marker(id) end

--- Other options: `color`. The text may be a number.
---@param place Place
---@param text string|number
---@param options? table
function game.show_popup(place, text, options) end

--- Other options: `color`. The text may be a number.
---@param text string|number
---@param options? table
function Entity:show_popup(text, options) end

--- What the menu says once the game is won or lost.
---@param text string
---@param options? table
function game.show_ending(text, options) end

--- `show_hud(element)`, `hide_hud(element)`: With no name, the whole HUD.
---@param element? string
function game.show_hud(element) end

--- `show_hud(element)`, `hide_hud(element)`: With no name, the whole HUD.
---@param element? string
function game.hide_hud(element) end

--- Those that are up, oldest first. A kind is `objective`, `hint` and so on.
---@param kind string
---@return table[]
function game.notices(kind) end

--- `complete`, `length_m`, `corners`, and in `gaits` how each corner is reached. A route that is not complete ends as
--- near as it can.
---@param entity Who
---@param place Place
---@param options? table
---@return table
function game.find_route(entity, place, options) end

--- `complete`, `length_m`, `corners`, and in `gaits` how each corner is reached. A route that is not complete ends as
--- near as it can.
---@param place Place
---@param options? table
---@return table
function Entity:find_route(place, options) end

--- The first obstacle that it cannot get round, or nil.
---@param entity Who
---@param place Place
---@param options? table
---@return Entity?
function game.obstacle_before(entity, place, options) end

--- The first obstacle that it cannot get round, or nil.
---@param place Place
---@param options? table
---@return Entity?
function Entity:obstacle_before(place, options) end

--- The nearest place that it can get to, or nil. The radius is 2 by default.
---@param entity Who
---@param place Place
---@param radius_m? number
---@return Vec?
function game.reachable_spot(entity, place, radius_m) end

--- The nearest place that it can get to, or nil. The radius is 2 by default.
---@param place Place
---@param radius_m? number
---@return Vec?
function Entity:reachable_spot(place, radius_m) end

--- The corners that it is being steered along.
---@param entity Who
---@return Vec[]
function game.route_ahead(entity) end

--- The corners that it is being steered along.
---@return Vec[]
function Entity:route_ahead() end

--- Steers it for one tick, and gives `"moving"`, `"arrived"`, `"unreachable"` or `"stuck"`.
---@param entity Who
---@param place Place
---@param options? table
---@return string
function game.steer_to(entity, place, options) end

--- Steers it for one tick, and gives `"moving"`, `"arrived"`, `"unreachable"` or `"stuck"`.
---@param place Place
---@param options? table
---@return string
function Entity:steer_to(place, options) end

--- `items_of(holder)` lists them, and `find_item(holder, word)` finds one by name, prefab or tag.
---@param holder Who
---@return Entity[]
function game.items_of(holder) end

--- `items_of(holder)` lists them, and `find_item(holder, word)` finds one by name, prefab or tag.
---@return Entity[]
function Entity:items_of() end

--- `items_of(holder)` lists them, and `find_item(holder, word)` finds one by name, prefab or tag.
---@param holder Who
---@param word string
---@return Entity?
function game.find_item(holder, word) end

--- `items_of(holder)` lists them, and `find_item(holder, word)` finds one by name, prefab or tag.
---@param word string
---@return Entity?
function Entity:find_item(word) end

--- `give_item(receiver, item)` and `drop_item(item)` act at once; the first is false if there is no room.
---@param receiver Who
---@param item Who
---@return boolean
function game.give_item(receiver, item) end

--- `give_item(receiver, item)` and `drop_item(item)` act at once; the first is false if there is no room.
---@param item Who
---@return boolean
function Entity:give_item(item) end

--- `give_item(receiver, item)` and `drop_item(item)` act at once; the first is false if there is no room.
---@param item Who
function game.drop_item(item) end

--- `give_item(receiver, item)` and `drop_item(item)` act at once; the first is false if there is no room.
function Entity:drop_item() end

--- The reason in words that it would be refused, or nil.
---@param user Who
---@param target Who
---@return string?
function game.why_not_use(user, target) end

--- The reason in words that it would be refused, or nil.
---@param target Who
---@return string?
function Entity:why_not_use(target) end

--- `begin_use(user, target)`, `cancel_use(user, target)`: Keeps others from it meanwhile. False if it is refused.
---@param user Who
---@param target Who
---@return boolean
function game.begin_use(user, target) end

--- `begin_use(user, target)`, `cancel_use(user, target)`: Keeps others from it meanwhile. False if it is refused.
---@param target Who
---@return boolean
function Entity:begin_use(target) end

--- Has its effect. False if it is refused.
---@param user Who
---@param target Who
---@return boolean
function game.finish_use(user, target) end

--- Has its effect. False if it is refused.
---@param target Who
---@return boolean
function Entity:finish_use(target) end

--- `begin_use(user, target)`, `cancel_use(user, target)`: Keeps others from it meanwhile. False if it is refused.
---@param user Who
---@param target Who
function game.cancel_use(user, target) end

--- `begin_use(user, target)`, `cancel_use(user, target)`: Keeps others from it meanwhile. False if it is refused.
---@param target Who
function Entity:cancel_use(target) end

--- `seat_of(entity)` gives their seat, or nil.
---@param entity Who
---@return Entity?
function game.seat_of(entity) end

--- `seat_of(entity)` gives their seat, or nil.
---@return Entity?
function Entity:seat_of() end

--- Returns what was dealt.
---@param target Who
---@param amount number
---@param options? { source?: Who, ability?: string, tags?: string[] }
---@return number
function game.damage(target, amount, options) end

--- Returns what was dealt.
---@param amount number
---@param options? { source?: Who, ability?: string, tags?: string[] }
---@return number
function Entity:damage(amount, options) end

--- Deals nothing. Returns the `result`, a `text`, and `steps`, each with an `operation`, `operand`, `cause` and
--- `result`.
---@param target Who
---@param amount number
---@param options? { source?: Who, ability?: string, tags?: string[] }
---@return table
function game.explain_damage(target, amount, options) end

--- Deals nothing. Returns the `result`, a `text`, and `steps`, each with an `operation`, `operand`, `cause` and
--- `result`.
---@param amount number
---@param options? { source?: Who, ability?: string, tags?: string[] }
---@return table
function Entity:explain_damage(amount, options) end

--- A number.
---@param entity Who
---@param name string
---@return number
function game.stat(entity, name) end

--- A number.
---@param name string
---@return number
function Entity:stat(name) end

--- The same kind of explanation.
---@param entity Who
---@param name string
---@return table
function game.explain_stat(entity, name) end

--- The same kind of explanation.
---@param name string
---@return table
function Entity:explain_stat(name) end

--- Modifiers still apply over it.
---@param entity Who
---@param name string
---@param base number
function game.set_base_stat(entity, name, base) end

--- Modifiers still apply over it.
---@param name string
---@param base number
function Entity:set_base_stat(name, base) end

--- Returns what fitted.
---@param entity Who
---@param pool string
---@param amount number
---@return number
function game.restore(entity, pool, amount) end

--- Returns what fitted.
---@param pool string
---@param amount number
---@return number
function Entity:restore(pool, amount) end

--- False if it is dead, immune or blocked.
---@param entity Who
---@param name status_name
---@param options? { source?: Who, duration_s?: number }
---@return boolean
function game.add_status(entity, name, options) end

--- False if it is dead, immune or blocked.
---@param name status_name
---@param options? { source?: Who, duration_s?: number }
---@return boolean
function Entity:add_status(name, options) end

--- `remove_status(entity, name)`, `has_status(entity, name)`: A tag will do for the name.
---@param entity Who
---@param name status_name
function game.remove_status(entity, name) end

--- `remove_status(entity, name)`, `has_status(entity, name)`: A tag will do for the name.
---@param name status_name
function Entity:remove_status(name) end

--- `remove_status(entity, name)`, `has_status(entity, name)`: A tag will do for the name.
---@param entity Who
---@param name status_name
---@return boolean
function game.has_status(entity, name) end

--- `remove_status(entity, name)`, `has_status(entity, name)`: A tag will do for the name.
---@param name status_name
---@return boolean
function Entity:has_status(name) end

--- Makes it die.
---@param entity Who
---@param source? Who
function game.kill(entity, source) end

--- Makes it die.
---@param source? Who
function Entity:kill(source) end

--- Brings it back where it began.
---@param entity Who
function game.respawn(entity) end

--- Brings it back where it began.
function Entity:respawn() end

--- Nil clears it.
---@param entity Who
---@param target? Who
function game.set_target(entity, target) end

--- Nil clears it.
---@param target? Who
function Entity:set_target(target) end

--- An entity or nil.
---@param entity Who
---@param range_m? number
---@return Entity?
function game.nearest_enemy(entity, range_m) end

--- An entity or nil.
---@param range_m? number
---@return Entity?
function Entity:nearest_enemy(range_m) end

--- Whether their factions are enemies.
---@param entity Who
---@param other Who
---@return boolean
function game.is_enemy(entity, other) end

--- Whether their factions are enemies.
---@param other Who
---@return boolean
function Entity:is_enemy(other) end

--- Adds to its points, which may bring a level.
---@param entity Who
---@param points number
function game.give_experience(entity, points) end

--- Adds to its points, which may bring a level.
---@param points number
function Entity:give_experience(points) end

--- `make_noise(entity, radius_m, position)` has all who watch for the entity, and are within the radius, take it to be
--- at that position, which by default is its own.
---@param entity Who
---@param radius_m number
---@param position? Place
function game.make_noise(entity, radius_m, position) end

--- `make_noise(entity, radius_m, position)` has all who watch for the entity, and are within the radius, take it to be
--- at that position, which by default is its own.
---@param radius_m number
---@param position? Place
function Entity:make_noise(radius_m, position) end

--- `order(companion, kind, { target, position, duration_s, action, queue })` gives one from Lua, and
--- `cancel_orders(companion)` clears them.
---@param companion Who
---@param kind string
---@param options? { target?: Who, position?: Place, duration_s?: number, action?: string, queue?: boolean }
function game.order(companion, kind, options) end

--- `order(companion, kind, { target, position, duration_s, action, queue })` gives one from Lua, and
--- `cancel_orders(companion)` clears them.
---@param kind string
---@param options? { target?: Who, position?: Place, duration_s?: number, action?: string, queue?: boolean }
function Entity:order(kind, options) end

--- `order(companion, kind, { target, position, duration_s, action, queue })` gives one from Lua, and
--- `cancel_orders(companion)` clears them.
---@param companion Who
function game.cancel_orders(companion) end

--- `order(companion, kind, { target, position, duration_s, action, queue })` gives one from Lua, and
--- `cancel_orders(companion)` clears them.
function Entity:cancel_orders() end

--- `give_weapon(entity, prefab)` gives it a weapon or a flashlight, and returns that.
---@param entity Who
---@param prefab prefab_name
---@return Entity
function game.give_weapon(entity, prefab) end

--- `give_weapon(entity, prefab)` gives it a weapon or a flashlight, and returns that.
---@param prefab prefab_name
---@return Entity
function Entity:give_weapon(prefab) end

--- Tilts it with no character, until it is set again.
---@param direction Vec
function game.set_tilt(direction) end

--- The way that the world slopes down: a level vector, up to 1 long.
---@return Vec
function game.tilt() end

--- Puts back every tiltable and the player.
function game.reset_room() end

--- Starts it on that file now.
---@param entity Who
---@param file cue_name
function game.read_cues(entity, file) end

--- Starts it on that file now.
---@param file cue_name
function Entity:read_cues(file) end

--- Its `file`, and until that ends, the `line` and `text` that it is on.
---@param entity Who
---@return table
function game.cue_line(entity) end

--- Its `file`, and until that ends, the `line` and `text` that it is on.
---@return table
function Entity:cue_line() end

--- In Lua, `performance(entity)` gives all the measures, with underscores in their names, for a closing card.
---@param entity Who
---@return table
function game.performance(entity) end

--- In Lua, `performance(entity)` gives all the measures, with underscores in their names, for a closing card.
---@return table
function Entity:performance() end

--- A `checkpoint` component makes one as the player enters its box, and `game.checkpoint()` makes one at the end of the
--- tick.
function game.checkpoint() end
