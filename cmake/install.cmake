# What `cmake --install` and `cpack` give: the program, the content, the libraries and their CMake package.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

get_property(products GLOBAL PROPERTY gambol_products)
string(REGEX MATCHALL "gambol_[a-z]+" gambol_modules "${products}")
list(TRANSFORM gambol_modules REPLACE "^gambol_" "")

# bin/ and share/ cannot be renamed, since the program finds one from the other.
install(TARGETS ${products} EXPORT gambol-targets RUNTIME DESTINATION bin INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${gambol_content_folders} ${gambol_share}/licences DESTINATION share/gambol
  PATTERN ".*" EXCLUDE PATTERN "*.replay" EXCLUDE PATTERN "__pycache__" EXCLUDE)
foreach(module IN LISTS gambol_modules)
  if(EXISTS ${PROJECT_SOURCE_DIR}/include/gambol/${module})  # Some serve only `cli`, and have no public header.
    install(DIRECTORY include/gambol/${module} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/gambol)
  endif()
endforeach()
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/gambol)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/gambol RENAME copyright)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gambol)
set(made ${PROJECT_BINARY_DIR}/package)
file(RELATIVE_PATH package_to_stock ${CMAKE_INSTALL_FULL_LIBDIR}/cmake/gambol ${CMAKE_INSTALL_PREFIX}/share/gambol/stock)
configure_file(cmake/gambol-config.cmake.in ${made}/gambol-config.cmake @ONLY)
write_basic_package_version_file(${made}/gambol-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT gambol-targets NAMESPACE gambol:: DESTINATION ${package_folder})
install(FILES ${made}/gambol-config.cmake ${made}/gambol-config-version.cmake cmake/libraries.cmake cmake/stock.cmake
  DESTINATION ${package_folder})

if(PROJECT_IS_TOP_LEVEL AND GAMBOL_BUILD_PROGRAM)
  include(cmake/debian.cmake)
endif()
