arena_library(simulate PUBLIC arena_ratings)
target_compile_options(arena_simulate PRIVATE -O2)

add_executable(ratings_simulation main.cpp)
target_compile_options(ratings_simulation PRIVATE -O2)
target_link_libraries(ratings_simulation PRIVATE arena_simulate fmt::fmt)
