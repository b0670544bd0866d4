local cell
setup(function() cell = game.spawn("photocell", vec(6, 0, 4)) end)
wait(1)
expect(not cell.switch.on)
aim_at(vec(6, 1, 4))
wait_until(function() return cell.switch.on end, "the cell to come on", 1)
aim_at(vec(-6, 1, 4))
wait_until(function() return not cell.switch.on end, "the cell to go off", 1)
