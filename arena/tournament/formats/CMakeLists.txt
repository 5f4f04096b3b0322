arena_library(formats PUBLIC arena_match arena_ratings)
