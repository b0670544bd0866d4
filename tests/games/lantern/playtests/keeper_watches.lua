-- What has been taken away counts as dead.
local function heard(word) return #events("word", { entity = "keeper", text = word }) > 0 end

setup(function()
  game.find("eye").light_sensitive.exposure = 1
  game.destroy("imp_1")
  game.find("imp_2").brain.enabled = false
end)
wait_until(function() return heard("one.") end, "him to count the first")
wait(5)
expect(not heard("yourself!"), "no warning, at full health")
expect(not heard("gong."), "no advice, while an imp lives")
