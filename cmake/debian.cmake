# The .deb that `cpack` makes.

# Sets `packages` to the Debian packages that a project needs to link these modules.
function(gambol_packages_of packages)
  set(all "")
  foreach(module IN LISTS ARGN)
    gambol_libraries_of(${module} libraries)
    foreach(library IN LISTS libraries)
      gambol_find_library(${library} package)
      list(APPEND all ${package})
    endforeach()
  endforeach()
  list(REMOVE_DUPLICATES all)
  set(${packages} ${all} PARENT_SCOPE)
endfunction()

# dpkg-shlibdeps adds what the program links, but not what it opens as it runs: the graphics driver and the fonts.
# The modules that stand alone work at once. The heavier libraries of the others can be declined.
gambol_packages_of(depends anim)
gambol_packages_of(recommends ${gambol_modules})
list(REMOVE_ITEM recommends ${depends})
list(APPEND depends pkg-config libgl1 libegl1 libgl1-mesa-dri fontconfig-config fonts-open-sans)
list(APPEND recommends fonts-dejavu-core fonts-droid-fallback fonts-noto-color-emoji)
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
list(JOIN recommends ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Gambol contributors")
set(CPACK_PACKAGE_DESCRIPTION "Characters, animation, IK, cameras, controls, puzzles, enemies and NPC scripts:
C++ libraries for any engine, a player for games written as TOML, Lua and glTF,
and the games that come with it.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS  # Whatever the umask.
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/cpack_locale.cmake")
include(CPack)
