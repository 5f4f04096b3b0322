if(ARENA_CLUSTER)
  arena_test(cluster arena_cluster)
  add_dependencies(cluster_test arena)
endif()
