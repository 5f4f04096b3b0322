if(ARENA_BRIDGE)
  # Each has its own Chromium.
  arena_node_tests(Browser PROCESSORS 2)
  if(NOT ARENA_CLUSTER)
    set_tests_properties(Browser.workers PROPERTIES DISABLED ON)
  endif()
endif()
