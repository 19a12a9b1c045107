cmake_minimum_required(VERSION 3.21)
set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Debug, Release or RelWithDebInfo")
project(game C)

set(TROUPE_GIT_URL "" CACHE STRING "Fetch Troupe from here, instead of using an installed one")
set(TROUPE_GIT_TAG HEAD CACHE STRING "The branch, tag or commit to fetch")
if(TROUPE_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(troupe GIT_REPOSITORY "${TROUPE_GIT_URL}" GIT_TAG "${TROUPE_GIT_TAG}")
  FetchContent_MakeAvailable(troupe)
else()
  # The hint is the prefix of the `troupe` that wrote this file. Others are searched too.
  find_package(troupe 0.2 CONFIG HINTS "@PREFIX@")
  if(NOT troupe_FOUND)
    message(FATAL_ERROR "Troupe was not found; add -DCMAKE_PREFIX_PATH=PREFIX or "
                        "-DTROUPE_GIT_URL=URL")
  endif()
endif()

enable_testing()
troupe_add_game(game main.c
  SOURCES game.c hud.c bot.c
  TESTS test.c
  CONTENT content)
