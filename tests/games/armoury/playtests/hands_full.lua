-- With either gun and a flashlight in hand, a key can be taken and used, and a door opened.
local drill = require("shared.drill")
local player = game.player
setup(function()
  for _, z in ipairs({ 0, 8 }) do
    game.spawn("key", vec(0, 0, z + 1))
    game.spawn("key_lock", vec(0, 1.1, z + 3), { yaw_deg = 180 })
    game.spawn("door", vec(0, 0, z + 6))
  end
end)

for round, gun in ipairs({ "revolver", "shotgun" }) do
  for _, stop in ipairs({ { 0.2, "key" }, { 2.2, "key_lock" }, { 5, "door" } }) do
    walk_to(vec(0, 0, 8 * (round - 1) + stop[1]))
    press("interact")
    expect_equal(wait_for("interacted", {}, 4).target.prefab, stop[2])
    wait(2)
    expect_equal(game.item_in(player, "right_hand").prefab, gun)
  end
  expect_equal(game.items_of(player), {})
  drill.switch()
end
