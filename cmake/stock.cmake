# Lets a host's program open games and pack them, by linking the stock content and the licences beside it.
function(gambol_link_stock target)
  set(share $<TARGET_FILE_DIR:${target}>/share/gambol)
  add_custom_command(TARGET ${target} POST_BUILD VERBATIM
    COMMAND ${CMAKE_COMMAND} -E make_directory ${share}
    COMMAND ${CMAKE_COMMAND} -E create_symlink ${gambol_STOCK_DIR} ${share}/stock
    COMMAND ${CMAKE_COMMAND} -E create_symlink ${gambol_LICENCES_DIR} ${share}/licences)
endfunction()
