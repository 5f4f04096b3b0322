add_executable(sandbox_start main.cpp)
target_link_libraries(sandbox_start PRIVATE arena_test_support)
add_dependencies(sandbox_start arena-keeper)
