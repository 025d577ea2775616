# The games and the program link only the public targets, so they see what a user sees.
file(GLOB game_sources CONFIGURE_DEPENDS games/*.cpp games/*.h)
add_library(tickwork_games STATIC ${game_sources})
tickwork_own_code(tickwork_games)
target_include_directories(tickwork_games PUBLIC games)
target_link_libraries(tickwork_games PUBLIC Tickwork::Engine Tickwork::Assets)

add_executable(tickwork main.cpp)
tickwork_own_code(tickwork)
target_link_libraries(tickwork PRIVATE tickwork_games Tickwork::Workbench)
tickwork_precompile(core tickwork_games)
tickwork_precompile(widgets tickwork)
