# What `cpack` makes of the install: a .deb and a tarball.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Troupe authors <troupe@troupe.invalid>") # there is no address
set(CPACK_PACKAGE_DESCRIPTION "\
Troupe gives a game in C a scene graph, actions, an interface, models, replays
and tests with no window. This package holds its libraries, headers and manual,
and the troupe program, which plays four games and starts new ones.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${PROJECT_SOURCE_DIR}/packaging/triggers")
# dpkg-shlibdeps cannot see GL, which is loaded at run time, nor what a game needs to link.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, pkg-config, libsdl2-dev, libepoxy-dev, \
libstb-dev, libunibreak-dev, libyaml-dev, libjansson-dev, libexpat1-dev, zlib1g-dev, libzstd-dev, \
libjpeg62-turbo-dev | libjpeg-dev, libvorbis-dev, libogg-dev, libassimp-dev, libmeshoptimizer-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake (>= 3.21), make, gcc | c-compiler, libgl1-mesa-dri")
include(CPack)
