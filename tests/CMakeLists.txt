find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/bin)
# Test code is long and spends its time in the libraries, so it is not worth optimising.
add_compile_options(-O0)

# arena_test(NAME libs...) makes the current folder's *_test.cpp the program NAME_test.
function(arena_test name)
  file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE arena_test_support GTest::gmock_main ${ARGN})
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
endfunction()

# arena_node_tests(GROUP [PROPERTY VALUE]...) makes each of the folder's *.test.mjs one test.
function(arena_node_tests group)
  file(GLOB files CONFIGURE_DEPENDS *.test.mjs)
  foreach(file IN LISTS files)
    cmake_path(GET file STEM name)
    add_test(NAME ${group}.${name} COMMAND ${ARENA_NODE} ${file})
    set_tests_properties(${group}.${name} PROPERTIES
      ENVIRONMENT ARENA_PROGRAM=${PROJECT_BINARY_DIR}/bin/arena ${ARGN})
  endforeach()
endfunction()

file(GLOB_RECURSE folders CONFIGURE_DEPENDS */CMakeLists.txt)
list(REMOVE_ITEM folders ${CMAKE_CURRENT_LIST_FILE})
list(TRANSFORM folders REPLACE "/CMakeLists.txt$" "")
foreach(folder IN LISTS folders)
  add_subdirectory(${folder})
endforeach()
