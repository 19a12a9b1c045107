add_executable(troupe-program campaign.c inspect.c main.c
  view/command.c view/hud.c view/load.c view/scene.c view/stage.c)
set_target_properties(troupe-program PROPERTIES OUTPUT_NAME troupe)
troupe_strict(troupe-program)
target_include_directories(troupe-program PRIVATE .)
target_link_libraries(troupe-program PRIVATE troupe-games PkgConfig::TROUPE_LIBS)

# A program finds its content beside itself.
add_custom_command(TARGET troupe-program POST_BUILD
  COMMAND "${CMAKE_COMMAND}" -E create_symlink
          "${PROJECT_SOURCE_DIR}/content" "$<TARGET_FILE_DIR:troupe-program>/content")
