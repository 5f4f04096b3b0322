set(ARENA_REFERENCE_DATA ${PROJECT_SOURCE_DIR}/../shared/data
    CACHE PATH "Results from outside programs; the tests that read them are skipped without it")

arena_library(test_support PUBLIC arena_rules GTest::gmock)
target_compile_definitions(arena_test_support PRIVATE
  ARENA_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  ARENA_REFERENCE_DATA="${ARENA_REFERENCE_DATA}")
