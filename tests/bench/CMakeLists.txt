# Benchmarks are built with the tests, so that they keep compiling, but CTest does not run them.
add_compile_options(-O2)

add_executable(instant_bot instant_bot.cpp)

add_executable(move_cost move_cost.cpp)
target_link_libraries(move_cost PRIVATE arena_test_support)
add_dependencies(move_cost arena instant_bot)
