add_executable(gambol main.cpp)
add_executable(gambol::gambol ALIAS gambol)
gambol_configure_product(gambol)
target_link_libraries(gambol PRIVATE gambol::cli)
