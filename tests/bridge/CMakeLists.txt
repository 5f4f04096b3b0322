if(ARENA_BRIDGE)
  arena_node_tests(Bridge)
endif()
