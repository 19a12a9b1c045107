# For a user's project. It comes with find_package(troupe), and with FetchContent.

# troupe_add_game(NAME MAIN_FILE [SOURCES FILE...] [TESTS FILE...] [CONTENT FOLDER])
#
# Makes the program NAME, and the rules that install it. Each of the TESTS has a main function of
# its own, and becomes a program and a test called NAME-FILE. All of them link NAME-code, which
# holds the SOURCES, and is where further libraries and flags belong.
function(troupe_add_game name main)
  cmake_parse_arguments(PARSE_ARGV 2 game "" CONTENT "SOURCES;TESTS")
  if(DEFINED game_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "troupe_add_game: put SOURCES before ${game_UNPARSED_ARGUMENTS}")
  endif()
  if(game_SOURCES)
    add_library(${name}-code OBJECT ${game_SOURCES})
    target_link_libraries(${name}-code PUBLIC troupe::troupe)
  else()
    add_library(${name}-code INTERFACE)
    target_link_libraries(${name}-code INTERFACE troupe::troupe)
  endif()

  set(programs ${name})
  add_executable(${name} "${main}")
  foreach(source IN LISTS game_TESTS)
    get_filename_component(test "${source}" NAME_WE)
    list(APPEND programs ${name}-${test})
    add_executable(${name}-${test} "${source}")
    add_test(NAME ${name}-${test} COMMAND ${name}-${test})
  endforeach()
  foreach(program IN LISTS programs)
    target_link_libraries(${program} PRIVATE ${name}-code)
    if(game_CONTENT)
      troupe_link_content(${program} "${game_CONTENT}")
    endif()
  endforeach()

  if(EMSCRIPTEN) # tells `./dev web` what to make a site of
    if(game_CONTENT)
      get_filename_component(content "${game_CONTENT}" ABSOLUTE)
    else()
      set(content "")
    endif()
    file(GENERATE OUTPUT "${CMAKE_BINARY_DIR}/${name}.troupe-game"
      CONTENT "$<TARGET_FILE:${name}>\n${content}")
  endif()

  install(TARGETS ${name} DESTINATION bin)
  if(game_CONTENT)
    install(DIRECTORY "${game_CONTENT}/" DESTINATION share/${name}/content)
  endif()
endfunction()

# A program looks for its content beside itself. A link there lets it see edits with no build.
# Programs that share a folder make it at the same time, which ln allows and `cmake -E` does not.
function(troupe_link_content program folder)
  get_filename_component(folder "${folder}" ABSOLUTE)
  if(NOT folder STREQUAL "${CMAKE_CURRENT_BINARY_DIR}/content")
    add_custom_command(TARGET ${program} POST_BUILD VERBATIM
      COMMAND ln -sfT "${folder}" "$<TARGET_FILE_DIR:${program}>/content")
  endif()
endfunction()
