set(ARENA_REFERENCE_DATA ${PROJECT_SOURCE_DIR}/../shared/data
    CACHE PATH "Results from outside programs; the tests that read them are skipped without it")
# The system's own starts several times faster than a version manager's shim.
find_program(ARENA_PYTHON python3 HINTS /usr/bin REQUIRED)

arena_library(test_support PUBLIC arena_rules arena_process GTest::gmock)
target_compile_definitions(arena_test_support PRIVATE
  ARENA_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  ARENA_PROGRAM_DIR="${PROJECT_BINARY_DIR}/bin"
  ARENA_PYTHON="${ARENA_PYTHON}"
  ARENA_REFERENCE_DATA="${ARENA_REFERENCE_DATA}")
