arena_test(formats arena_formats)
