# The game that `troupe new game` writes, under the project's own warnings and sanitizers.
set(folder "${PROJECT_SOURCE_DIR}/starter")
troupe_add_game(starter "${folder}/main.c"
  SOURCES "${folder}/game.c" "${folder}/hud.c" "${folder}/bot.c"
  TESTS "${folder}/test.c"
  CONTENT "${folder}/content")
foreach(target starter starter-code starter-test)
  troupe_strict(${target})
endforeach()
