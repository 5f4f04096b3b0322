arena_library(process PUBLIC arena_text PRIVATE Boost::process PkgConfig::seccomp Threads::Threads)
# Asio is slow to compile, so the one file that needs it stays out of the unity batches.
set_source_files_properties(child.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(arena-keeper main.cpp)
target_link_libraries(arena-keeper PRIVATE arena_process)
