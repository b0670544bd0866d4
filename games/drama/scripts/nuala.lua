-- What the player does with her hands, and how she stands.
local nuala = {}

local TOUCHING_M = 1.9
local TURNED_AWAY_COSINE = -0.25
local SQUARE_COSINE = 0.995
local VOICE = { ["story.speak"] = "voice.speak", ["story.cut_in"] = "voice.cut_in" }
local ERRANDS = { "use", "sit", "stand", "set_down", "drink" }

---@param self Entity
---@return boolean
local function is_busy(self)
  for _, action in ipairs(ERRANDS) do
    if self:is_doing(action) then return true end
  end
  return false
end

--- Of the things that she carries, the one that she took last.
---@param self Entity
---@return Entity?
local function thing_in_hand(self)
  local items = self:items_of()
  for _, item in ipairs(items) do
    if item == self.state.latest then return item end
  end
  return items[1]
end

--- Each has a control, its words for the HUD, and what it does.
---@param self Entity
---@param lionel Entity
---@return { [1]: string, [2]: string, [3]: fun() }[]
local function choices(self, lionel)
  local function starts(action, arguments) return function() self:start_action(action, arguments) end end
  local function stops(action) return function() self:stop_action(action) end end

  if self:is_doing("hold_shoulders") then return { { "offer", "hands.let_go", stops("hold_shoulders") } } end
  if self:is_doing("offer") then return { { "offer", "hands.withdraw", stops("offer") } } end
  if is_busy(self) then return {} end
  local item = thing_in_hand(self)
  if not item then
    local can_touch = self.position:distance(lionel.position) < TOUCHING_M and not self:why_not("hold_shoulders")
    if not can_touch then return {} end
    return { { "offer", "hands.reach_out", starts("hold_shoulders", { target = lionel }) } }
  end

  local list = {
    { "offer", "hands.offer_" .. item.name, starts("offer", { target = lionel, item = item }) },
    { "put_down", "hands.put_down", starts("set_down", { item = item }) },
  }
  if item.name == "glass" then list[3] = { "handle", "hands.drink", starts("drink") } end
  if item.name == "fork" then list[3] = { "handle", "hands.ring", function() item:play_sound("fork") end } end
  return list
end

--- The words for what the action `use` would do.
---@param self Entity
---@return string?
local function use_prompt(self)
  local target = self.use_prompt.target
  if not target or is_busy(self) or self:is_doing("offer") or self:is_doing("hold_shoulders") then return nil end
  if target.name == "door" then return target.switch.on and "hands.shut" or "hands.open" end
  if target.seat then return self:seat_of() == target and "hands.stand" or "hands.sit" end
  return "hands.use_" .. target.name
end

--- When she stops she squares up to him, unless her back is turned. So she never looks away by accident.
---@param self Entity
---@param lionel Entity
local function square_up(self, lionel)
  local way = (lionel.position - self.position):horizontal():normalized()
  local cosine = self.forward:dot(way)
  if cosine < TURNED_AWAY_COSINE or cosine > SQUARE_COSINE or self:seat_of() or is_busy(self) then return end
  if self.mover.velocity_mps:length() > 0.05 then return end
  self.mover.facing = self.forward + (way - self.forward) * 0.08
end

---@param self Entity
function nuala.on_tick(self)
  local lionel = game.find("lionel")
  square_up(self, lionel)
  self.state.voice = nil
  for _, prompt in ipairs(game.notices("prompt")) do self.state.voice = VOICE[prompt.text.key] or self.state.voice end
  self.state.choices = {}
  if game.state.curtain or lionel:is_doing("hold_shoulders") then return end
  self.state.choices[1] = use_prompt(self)
  for _, choice in ipairs(choices(self, lionel)) do
    table.insert(self.state.choices, choice[2])
    if game.take_press(choice[1]) then choice[3]() end
  end
end

---@param self Entity
---@param event Event
function nuala.on_picked_up(self, event)
  self.state.latest = event.target
end

return nuala
