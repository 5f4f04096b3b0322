arena_test(end_to_end arena_tournament)
add_dependencies(end_to_end_test arena installable)
target_compile_definitions(end_to_end_test PRIVATE ARENA_CMAKE="${CMAKE_COMMAND}")
