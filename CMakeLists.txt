cmake_minimum_required(VERSION 3.25)
project(arena VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
# GCC 12 reports overlaps that cannot happen inside std::string's operator+.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/generated)

find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

option(ARENA_BRIDGE "Build the server and its web app, which needs Node" ON)

add_subdirectory(referee)
add_subdirectory(ratings)
add_subdirectory(bots)
add_subdirectory(arena)
include(cmake/install.cmake)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
