local drill = {}

--- Fires, and waits for the recoil to pass. Returns the last `shot_hit`.
function drill.fire()
  press("fire")
  wait(1)
  local hits = events("shot_hit")
  return hits[#hits]
end

function drill.last_damage()
  local all = events("damage")
  return all[#all]
end

function drill.switch()
  press("switch_weapon")
  wait_for("action_ended", { action = "switch_weapon" })
end

return drill
