-- Trims Lua's library to what is safe, and replaces the parts whose results can differ between runs.

---@class Native
---@field sorted_keys fun(t: table): any[], table
---@field sorted_next function
---@field has_own_length fun(value: any): boolean
---@field charge fun(instructions: number)
local native = ...
local raw = {
  getmetatable = getmetatable, setmetatable = setmetatable, get = rawget, tostring = tostring, pcall = pcall,
  log = math.log, rep = string.rep, format = string.format, gsub = string.gsub, find = string.find,
}

-- xpcall goes because Lua runs its handler with the instruction limit switched off.
for _, name in ipairs({ "dofile", "loadfile", "load", "collectgarbage", "rawget", "rawset", "rawlen", "xpcall", "warn",
  "print", "_G" }) do
  _ENV[name] = nil
end
for _, name in ipairs({ "random", "randomseed", "cosh", "sinh", "tanh", "log10", "atan2", "frexp", "ldexp" }) do
  math[name] = nil
end
string.dump = nil

---@param x number
---@param base? number
---@return number
function math.log(x, base)
  if not base then return raw.log(x) end
  local ratio = raw.log(x) / raw.log(base)
  local whole = math.floor(ratio + 0.5)
  return math.pow(base, whole) == x and whole + 0.0 or ratio
end

---@param value any
---@return table?
function getmetatable(value) return type(value) == "table" and raw.getmetatable(value) or nil end

---@param t table
---@param meta? table
---@return table
function setmetatable(t, meta)
  if type(meta) == "table" and (raw.get(meta, "__gc") ~= nil or raw.get(meta, "__mode") ~= nil) then
    error("__gc and __mode depend on when memory is collected, so no two runs would agree; remove them", 2)
  end
  return raw.setmetatable(t, meta)
end

---@param ok boolean
---@return boolean, any ...
local function unless_out_of_memory(ok, ...)
  if not ok and ... == "not enough memory" then error(..., 0) end
  return ok, ...
end

---@param f function
---@return boolean, any ...
function pcall(f, ...) return unless_out_of_memory(raw.pcall(f, ...)) end

-- Order.

next = native.sorted_next

---@param t table
---@return fun(): any, any
function pairs(t)
  if type(t) ~= "table" then error("pairs needs a table, not " .. type(t) .. "; test for nil first", 2) end
  local keys, contents = native.sorted_keys(t)
  local place = 0
  return function()
    while place < #keys do
      place = place + 1
      local value = raw.get(contents, keys[place])
      if value ~= nil then return keys[place], value end
    end
  end
end

--- A merge sort, which keeps equal items in their order.
---@param list any[]
---@param less? fun(a: any, b: any): boolean
function table.sort(list, less)
  less = less or function(a, b) return a < b end
  local count, width = #list, 1
  local from, to = table.move(list, 1, count, 1, {}), {}
  while width < count do
    for first = 1, count, 2 * width do
      local middle, after = math.min(first + width, count + 1), math.min(first + 2 * width, count + 1)
      local left, right = first, middle
      for place = first, after - 1 do
        if left < middle and (right >= after or not less(from[right], from[left])) then
          to[place], left = from[left], left + 1
        else
          to[place], right = from[right], right + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  table.move(from, 1, count, 1, list)
end

-- Addresses.

---@param value any
---@return string
function tostring(value)
  local text = raw.tostring(value)
  if type(value) == "string" then return text end
  return (raw.gsub(text, ": 0x%x+$", ""))
end

---@param pattern string
---@return string
function string.format(pattern, ...)
  if raw.find(raw.gsub(pattern, "%%%%", ""), "%%[-%d]*p") then error("%p shows an address; use %s", 2) end
  local values = table.pack(...)
  for i = 1, values.n do
    if type(values[i]) == "table" or type(values[i]) == "function" then values[i] = tostring(values[i]) end
  end
  return raw.format(pattern, table.unpack(values, 1, values.n))
end

-- Loops inside the library, which the instruction limit cannot see.

--- Makes a function pay for its work first.
---@param library table
---@param name string
---@param cost fun(...): number
local function meter(library, name, cost)
  local f = library[name]
  library[name] = function(...)
    local known, instructions = raw.pcall(cost, ...)  -- If not, `f` will say what is wrong with the arguments.
    if known and instructions > 1e7 then error(name .. " would take too long on this; give it less at a time", 2) end
    if known then native.charge(instructions) end
    return f(...)
  end
end

--- The ways in which a pattern's repeats could share out the text, which bounds its backtracking.
---@param text string
---@param pattern string
---@return number
local function match_cost(text, pattern)
  text, pattern = text .. "", pattern .. ""  -- Lua takes a number for either.
  -- %b and back references each run along the text too, so they count as repeats.
  local unescaped = raw.gsub(pattern, "%%(.)", function(class) return raw.find(class, "[b%d]") and "*" or "" end)
  local _, repeats = raw.gsub(unescaped, "[*+?-]", "")
  local ways = #text + 1.0
  for i = 1, repeats do ways = ways * (#text + 1 + i) / (i + 1) end
  return ways * #pattern / 4000
end

for _, name in ipairs({ "match", "gmatch", "gsub" }) do meter(string, name, match_cost) end
meter(string, "find", function(text, pattern, _, plain)
  return plain and match_cost(text, ".") * #(pattern .. "") or match_cost(text, pattern)
end)
meter(string, "rep", function(_, count) return count / 8 end)
meter(table, "move", function(_, first, last) return last + 0.0 - first end)
meter(table, "concat", function(list, _, first, last) return (last or #list) + 0.0 - (first or 1) end)
meter(table, "insert", function(list, place, item) return item ~= nil and (#list - place) / 8 or 0 end)
meter(table, "remove", function(list, place) return place and (#list - place) / 8 or 0 end)

-- A __len of the script's own could give the meter one length and the library another.
for _, name in ipairs({ "insert", "remove" }) do
  local f = table[name]
  table[name] = function(list, ...)
    if native.has_own_length(list) then
      error("table." .. name .. " cannot change a table that has a __len; use a plain list", 2)
    end
    return f(list, ...)
  end
end
