find_package(PkgConfig REQUIRED)

find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(TBB REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)

# Debian's BulletConfig.cmake fails to link, and the find module makes no target.
find_package(Bullet MODULE REQUIRED)
add_library(Bullet::Bullet INTERFACE IMPORTED)
target_include_directories(Bullet::Bullet INTERFACE ${BULLET_INCLUDE_DIRS})
target_link_libraries(Bullet::Bullet INTERFACE
  ${BULLET_DYNAMICS_LIBRARY} ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})

# Debian's Recast has neither a CMake nor a pkg-config file.
find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)
find_library(DETOUR_LIBRARY Detour REQUIRED)
add_library(Recast::Recast INTERFACE IMPORTED)
target_include_directories(Recast::Recast INTERFACE ${RECAST_INCLUDE_DIR})
target_link_libraries(Recast::Recast INTERFACE ${RECAST_LIBRARY} ${DETOUR_LIBRARY})

# The C build of Lua raises errors with longjmp, which skips destructors.
pkg_check_modules(lua REQUIRED IMPORTED_TARGET lua5.4-c++)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET tinygltf)
pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)
pkg_check_modules(freetype REQUIRED IMPORTED_TARGET freetype2)
pkg_check_modules(harfbuzz REQUIRED IMPORTED_TARGET harfbuzz)
pkg_check_modules(fontconfig REQUIRED IMPORTED_TARGET fontconfig)
pkg_check_modules(fribidi REQUIRED IMPORTED_TARGET fribidi)
pkg_check_modules(unibreak REQUIRED IMPORTED_TARGET libunibreak)
