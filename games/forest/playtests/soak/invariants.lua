local stats = game.player.stats
expect(stats.health >= 0 and stats.health <= stats.max_health, "health within its bounds")
expect(stats.mana >= 0 and stats.mana <= stats.max_mana, "mana within its bounds")
