if(ARENA_BRIDGE)
  # Each has its own Chromium.
  arena_node_tests(Browser PROCESSORS 2)
endif()
