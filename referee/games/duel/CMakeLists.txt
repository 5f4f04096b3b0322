arena_embed(duel_cards cards.json)
arena_library(duel PUBLIC arena_rules)
