# Warnings and language level, for every target of ours.
function(gambol_configure_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${GAMBOL_WARNINGS_AS_ERRORS})
endfunction()

# Adds the next row of the architecture: one folder under src/ for each name.
function(gambol_add_row)
  foreach(module IN LISTS ARGN)
    add_subdirectory(src/${module})
  endforeach()
endfunction()

# Makes gambol::<name> from every .cpp file in the current folder.
#   USES     modules that it may include; each must have been added already, which rules out cycles
#   PUBLIC   libraries that its headers need
#   PRIVATE  libraries that only its sources need
function(gambol_add_module name)
  cmake_parse_arguments(arg "" "" "USES;PUBLIC;PRIVATE" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  set(target gambol_${name})
  add_library(${target} STATIC ${sources})
  add_library(gambol::${name} ALIAS ${target})
  gambol_configure_target(${target})
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
  foreach(used IN LISTS arg_USES)
    if(NOT TARGET gambol::${used})
      message(FATAL_ERROR "Module ${name} uses ${used}, which comes after it; see docs/architecture.md")
    endif()
    target_link_libraries(${target} PUBLIC gambol::${used})
  endforeach()
  target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# Lets the current module include "<file>.inc", which is the text of <file> as a string literal.
function(gambol_embed_text)
  foreach(file IN LISTS ARGN)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    file(CONFIGURE OUTPUT ${file}.inc CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
  endforeach()
endfunction()
