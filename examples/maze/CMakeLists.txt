cmake_minimum_required(VERSION 3.21)
project(maze C)

if(PROJECT_IS_TOP_LEVEL)
  find_package(troupe 0.2 CONFIG REQUIRED)
  enable_testing()
endif()

troupe_add_game(maze main.c
  SOURCES rules.c garden.c hare.c guard.c hud.c bot.c
  TESTS test.c
  CONTENT content)
