---@meta
-- What every script and playtest has, beside the calls and components of the registry.

--- A vector, which cannot be changed. +Y is up.
---@class Vec
---@field x number
---@field y number
---@field z number
---@field length fun(self: Vec): number
---@field distance fun(self: Vec, other: Vec): number
---@field dot fun(self: Vec, other: Vec): number
---@field cross fun(self: Vec, other: Vec): Vec
---@field normalized fun(self: Vec): Vec # Zero for a zero vector.
---@field horizontal fun(self: Vec): Vec # With a y of zero.
---@operator add(Vec): Vec
---@operator sub(Vec): Vec
---@operator mul(Vec|number): Vec
---@operator div(Vec|number): Vec
---@operator unm: Vec

---@param x number
---@param y number
---@param z number
---@return Vec
function vec(x, y, z) end

--- Unlike `^`, it gives the same bits on every machine.
---@param base number
---@param exponent number
---@return number
function math.pow(base, exponent) end

--- An entity, or its name.
---@alias Who Entity|string
--- A position, or an entity that stands for its own.
---@alias Place Who|Vec
--- "#rrggbb", or three linear numbers. It is read back as a vector.
---@alias Color string|Vec|number[]

--- A component that it lacks is nil.
---@class Entity
---@field alive boolean # False once it is destroyed, and while it is in another room.
---@field name string
---@field prefab prefab_name
---@field position Vec # Setting it teleports the entity.
---@field yaw_deg number # Setting it teleports the entity.
---@field forward Vec
---@field state table<any, any> # What its script keeps. Saves hold it.

---@class Game
---@field tick integer
---@field time_s number
---@field room room_name
---@field outcome "playing"|"won"|"lost"
---@field player Entity
---@field state table<any, any> # What the whole game keeps. Saves hold it.

--- Which fields it has depends on its type.
---@class Event
---@field type event_name
---@field entity Entity
---@field source Entity
---@field target Entity
---@field position Vec
---@field [string] any

--- What a script returns. Mark its table as in `---@class Bell: Script` to have its handlers completed.
---@class Script
---@field on_tick? fun(self: Entity)
