if(ARENA_BRIDGE)
  arena_test(bridge arena_bridge)
  arena_node_tests(Bridge)
endif()
