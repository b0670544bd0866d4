std = "lua54"
max_line_length = 120
self = false
read_globals = { "vec", math = { fields = { "pow" } } }
globals = { "game" }

local playtest_functions = {
  "setup", "wait", "wait_ticks", "wait_until", "wait_for", "hold", "release", "press", "move", "move_towards", "look",
  "walk_to", "events", "expect", "expect_equal", "expect_near", "expect_above", "expect_below", "expect_event", "print",
  "save_game", "load_game", "retry", "require", "allow_falls", "aim_at",
}
files["**/playtests/*.lua"] = { read_globals = playtest_functions }
files["src/script/playtest.lua"] = { globals = playtest_functions }
files["**/playtests/*/*.lua"] = { read_globals = playtest_functions }
files["src/script/library.lua"] = {
  globals = { "math", "string", "table", "getmetatable", "setmetatable", "next", "pairs", "pcall", "tostring" },
}
files["stock/editor/lua/*.lua"] = { allow_defined_top = true, unused = false, ignore = { "1[23].", "631" } }
