# Lays out share/gambol in the build folder. The program looks for it from where it is, so no path is compiled in.

set(gambol_content_folders stock games)
set(gambol_share ${PROJECT_BINARY_DIR}/share/gambol)
file(MAKE_DIRECTORY ${gambol_share}/licences)
foreach(folder IN LISTS gambol_content_folders)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${gambol_share}/${folder} SYMBOLIC)
endforeach()
set(gambol_STOCK_DIR ${PROJECT_SOURCE_DIR}/stock CACHE INTERNAL "What every game may use")
set(gambol_LICENCES_DIR ${gambol_share}/licences CACHE INTERNAL "What a packed game must carry")

# `gambol pack` passes these on. The libraries are compiled into the program, so where it runs they may not be installed.
configure_file(LICENSE ${gambol_share}/licences/gambol.txt COPYONLY)
if(TARGET gambol::cli)
  foreach(library cli11 expected glm imgui json)
    gambol_find_library(${library} package)
    if(EXISTS /usr/share/doc/${package}/copyright)
      configure_file(/usr/share/doc/${package}/copyright ${gambol_share}/licences/${package}.txt COPYONLY)
    elseif(NOT EXISTS ${gambol_share}/licences/${package}.txt)
      message(WARNING "Packed games will lack the licence of ${library}; save it as ${gambol_share}/licences/${package}.txt")
    endif()
  endforeach()
endif()
