if(NOT ARENA_BRIDGE)
  return()
endif()

# Each *.test.mjs is one test, with its own Chromium.
file(GLOB files CONFIGURE_DEPENDS *.test.mjs)
foreach(file IN LISTS files)
  cmake_path(GET file FILENAME name)
  string(REPLACE ".test.mjs" "" name ${name})
  add_test(NAME Browser.${name} COMMAND ${ARENA_NODE} ${file})
  set_tests_properties(Browser.${name} PROPERTIES
    ENVIRONMENT ARENA_PROGRAM=${PROJECT_BINARY_DIR}/bin/arena PROCESSORS 2)
endforeach()
