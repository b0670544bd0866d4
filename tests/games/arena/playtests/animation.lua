local squire
setup(function()
  squire = game.spawn("squire", vec(5, 0, 0), { name = "squire" })
  game.spawn("rat", vec(7, 0, 0))
  squire:start_action("salute")
  game.after(2, "call", { name = "damage", with = { "squire", 1 } })
  game.after(3, "call", { name = "add_status", with = { "squire", "stunned" } })
  game.after(5, "call", { name = "kill", with = { "squire" } })
end)
wait_for("clip_event", { name = "raised" })
expect_equal(#events("damage"), 0)
wait_ticks(1)
expect_event("damage", { ability = "salute" })
local moments = { { 1.4, "salute" }, { 1.6, "rest" }, { 2.1, "flinch" }, { 3.1, "dazed" }, { 4.6, "rest" },
                  { 5.1, "fallen" } }
for _, moment in ipairs(moments) do
  wait(moment[1] - game.time_s)
  expect_equal(squire:animation_state("arm"), moment[2])
  if moment[2] == "flinch" then expect_above(squire.material.glow, 0) end
  if moment[2] == "dazed" then expect_equal(squire.material.glow, 0) end
end
