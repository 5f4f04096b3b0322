set(examples ${PROJECT_SOURCE_DIR}/examples)
arena_embed(starters
  ${examples}/python/bot.py
  ${examples}/cpp/bot.cpp ${examples}/cpp/json.hpp
  ${examples}/javascript/bot.js
  ${examples}/java/Bot.java ${examples}/java/Json.java
  ${examples}/rust/main.rs ${examples}/rust/json.rs)
arena_embed(adapters adapters/compile.sh adapters/json.h adapters/KobMain.java)

arena_library(submissions PUBLIC arena_tournament PRIVATE arena_exchange PkgConfig::archive)
# Its time goes to compilers and libraries, and not to its own code.
target_compile_options(arena_submissions PRIVATE $<$<CONFIG:Release>:-O1>)
