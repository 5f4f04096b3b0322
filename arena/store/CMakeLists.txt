file(GLOB migrations CONFIGURE_DEPENDS migrations/*.sql)
arena_embed(migrations ${migrations})
arena_library(store PUBLIC arena_match PRIVATE SQLite::SQLite3)
