# Warnings, language level and tuning, for every target of ours.
function(gambol_configure_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
  # These change no result. They let a square root or a floor be a few instructions, and not a call.
  target_compile_options(${target} PRIVATE -fno-math-errno -fno-trapping-math)
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${GAMBOL_WARNINGS_AS_ERRORS})
endfunction()

# The same, for one that may be installed.
function(gambol_configure_product target)
  gambol_configure_target(${target})
  target_include_directories(${target} PRIVATE
    ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR} ${PROJECT_SOURCE_DIR}/internal)
  set_property(GLOBAL APPEND PROPERTY gambol_products ${target})
  if(GAMBOL_INSTALL)
    # Assertions and debug information would name this machine's folders. A debugger needs them, though.
    target_compile_options(${target} PRIVATE
      "$<$<NOT:$<CONFIG:Debug>>:-ffile-prefix-map=${PROJECT_SOURCE_DIR}=.;-ffile-prefix-map=${PROJECT_BINARY_DIR}=build>")
  elseif(NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)  # A host compiles only what it links.
  endif()
endfunction()

# Links a program of ours to libraries, by their names in libraries.cmake.
function(gambol_link_libraries target)
  gambol_find_libraries(missing ${ARGN})
  if(missing)
    list(JOIN missing " " missing)
    message(FATAL_ERROR "${target} lacks libraries; on Debian, install ${missing}")
  endif()
  list(TRANSFORM ARGN PREPEND gambol_library::)
  target_link_libraries(${target} PRIVATE ${ARGN})
endfunction()

# Adds the next row of the architecture: one folder under src/ for each name.
function(gambol_add_row)
  foreach(module IN LISTS ARGN)
    add_subdirectory(src/${module})
  endforeach()
endfunction()

# Makes gambol::<name> from every .cpp file in the current folder.
#   USES     modules that it may include; each must have been added already, which rules out cycles
#   PUBLIC   libraries that its headers need, by their names in libraries.cmake
#   PRIVATE  libraries that only its sources need
# If it lacks a library, or a module that it uses does, it is left out, with the rest of the calling file.
macro(gambol_add_module name)
  gambol_try_module(${name} ${ARGN})
  if(NOT TARGET gambol::${name})
    return()
  endif()
endmacro()

function(gambol_try_module name)
  cmake_parse_arguments(arg "" "" "USES;PUBLIC;PRIVATE" ${ARGN})
  gambol_find_libraries(missing ${arg_PUBLIC} ${arg_PRIVATE})
  set_property(GLOBAL APPEND PROPERTY gambol_missing_packages ${missing})
  get_property(left_out GLOBAL PROPERTY gambol_left_out)
  foreach(used IN LISTS arg_USES)
    if(used IN_LIST left_out)
      list(APPEND missing ${used})
    elseif(NOT TARGET gambol::${used})
      message(FATAL_ERROR "Module ${name} uses ${used}, which comes after it; see docs/architecture.md")
    endif()
  endforeach()
  if(missing)
    set_property(GLOBAL APPEND PROPERTY gambol_left_out ${name})
    return()
  endif()

  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  set(target gambol_${name})
  add_library(${target} STATIC ${sources})
  add_library(gambol::${name} ALIAS ${target})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  gambol_configure_product(${target})
  # A host may link it into a plug-in. Without the flag, that would keep g++ from inlining within a file.
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  list(TRANSFORM arg_USES PREPEND gambol::)
  list(TRANSFORM arg_PUBLIC PREPEND gambol_library::)
  list(TRANSFORM arg_PRIVATE PREPEND gambol_library::)
  target_link_libraries(${target} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# Names the modules that were left out, and all that they lack. It is an error if the program is to be built.
function(gambol_report_missing_libraries)
  get_property(left_out GLOBAL PROPERTY gambol_left_out)
  get_property(packages GLOBAL PROPERTY gambol_missing_packages)
  if(NOT left_out)
    return()
  endif()
  list(REMOVE_DUPLICATES packages)
  list(JOIN packages " " packages)
  list(JOIN left_out ", " left_out)
  set(cause "These modules of Gambol lack libraries: ${left_out}")
  if(GAMBOL_BUILD_PROGRAM)
    message(FATAL_ERROR "${cause}. On Debian, install ${packages}; or leave them out with -DGAMBOL_BUILD_PROGRAM=OFF")
  endif()
  message(STATUS "${cause}. They are left out. To have them on Debian, install ${packages}")
endfunction()

# Lets the current module include "<file>.inc", which is the text of <file> as a string literal.
function(gambol_embed_text)
  foreach(file IN LISTS ARGN)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    file(CONFIGURE OUTPUT ${file}.inc CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
  endforeach()
endfunction()
