-- Fills the square with as many citizens as game.toml asks for. Those who see the player wave tag along for a while.

local kinds = { "citizen", "slim_citizen", "heavy_citizen", "slim_citizen", "heavy_citizen", "child_citizen" }
local half_width_m = 31
local entrance = vec(0, 1, -24) -- From the ground's own position, which is under it.
local beckoning_m = 7

local rules = {}

---@param place Vec
---@return Entity
local function add_citizen(place)
  local citizen = game.spawn(kinds[math.random(#kinds)], place, { yaw_deg = math.random(360) })
  citizen.mover.speed_scale = 0.85 + 0.3 * math.random()
  citizen.model.color = vec(0.65 + 0.35 * math.random(), 0.65 + 0.3 * math.random(), 0.6 + 0.35 * math.random())
  return citizen
end

--- Deals out the cells of a grid, so that no two people start in one place.
---@param ground Entity
---@param count integer
local function fill(ground, count)
  if count < 1 then return end
  local first = add_citizen(ground.position + entrance)
  local side = math.ceil(math.sqrt(2 * count))
  local cells = {}
  for cell = 1, side * side do cells[cell] = cell - 1 end
  while count > 1 and #cells > 0 do
    local pick = math.random(#cells)
    local cell = cells[pick]
    cells[pick] = cells[#cells]
    cells[#cells] = nil
    local share = vec(cell % side + 0.5, 0, cell // side + 0.5) / side
    local wanted = ground.position + (share * 2 - vec(1, 0, 1)) * half_width_m + vec(0, 1.5, 0)
    local spot = first:reachable_spot(wanted, 0.6)
    if spot and spot:distance(game.player.position) > 2 then
      add_citizen(spot)
      count = count - 1
    end
  end
end

function rules.on_room_entered(self)
  local squares = game.find_tagged("square")
  for _, ground in ipairs(squares) do fill(ground, self.state.citizens // #squares) end
end

function rules.on_action_began(_, event)
  if event.entity ~= game.player or event.action ~= "wave" then return end
  for _, near in ipairs(game.overlap_sphere(game.player.position, beckoning_m)) do
    if near:has_tag("citizen") and not near:is_doing("tag_along") then
      near:push_action("tag_along", { target = game.player })
    end
  end
end

return rules
