# Lets a host's program open games, by linking the stock content beside it as share/gambol/stock.
function(gambol_link_stock target)
  add_custom_command(TARGET ${target} POST_BUILD VERBATIM
    COMMAND ${CMAKE_COMMAND} -E make_directory $<TARGET_FILE_DIR:${target}>/share/gambol
    COMMAND ${CMAKE_COMMAND} -E create_symlink ${gambol_STOCK_DIR} $<TARGET_FILE_DIR:${target}>/share/gambol/stock)
endfunction()
