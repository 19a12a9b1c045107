# The README's game needs no content.
add_executable(whack whack.c)
troupe_strict(whack)
target_link_libraries(whack PRIVATE troupe::troupe)

# Each other NAME.c is the target example-NAME, and a program that finds `content` beside itself.
if(CMAKE_RUNTIME_OUTPUT_DIRECTORY)
  set(folder "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/examples")
else()
  set(folder "${CMAKE_CURRENT_BINARY_DIR}")
endif()
file(MAKE_DIRECTORY "${folder}")
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/content" "${folder}/content" SYMBOLIC)

add_custom_target(examples)
file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/whack\\.c$")
foreach(source IN LISTS sources)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(example-${name} "${source}")
  set_target_properties(example-${name} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${folder}")
  troupe_strict(example-${name})
  target_link_libraries(example-${name} PRIVATE troupe::troupe)
  add_dependencies(examples example-${name})
endforeach()

# A game on the RPG kit has the kit's two folders in its content, so this one has a folder apart.
add_custom_target(example-rpg-content
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${PROJECT_SOURCE_DIR}/content/common" common
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${PROJECT_SOURCE_DIR}/content/rpg" rpg
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${CMAKE_CURRENT_SOURCE_DIR}/content/campaign" campaign
  WORKING_DIRECTORY "${folder}/kit/content")
file(MAKE_DIRECTORY "${folder}/kit/content")
add_dependencies(example-rpg example-rpg-content)
set_target_properties(example-rpg PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${folder}/kit")
target_link_libraries(example-rpg PRIVATE troupe::rpg)

# A larger game is a sub-folder NAME, whose own project calls troupe_add_game(NAME ... TESTS test.c).
# EXCLUDE_FROM_ALL keeps its install rules out of Troupe's, so this target builds it instead.
add_custom_target(example-games ALL)
add_dependencies(examples example-games)
file(GLOB games CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(game IN LISTS games)
  get_filename_component(game_folder "${game}" DIRECTORY)
  get_filename_component(name "${game_folder}" NAME)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${folder}/${name}")
  add_subdirectory("${game_folder}" EXCLUDE_FROM_ALL)
  foreach(target ${name} ${name}-code ${name}-test)
    troupe_strict(${target})
  endforeach()
  add_dependencies(example-games ${name} ${name}-test)
endforeach()
