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

if(WIN32)
    enable_language(RC)
    configure_file(../resources/windows/tickwork.rc.in tickwork.rc @ONLY)
    # It has windows and no console, but starts at an ordinary `main`.
    set_target_properties(tickwork PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)
    target_sources(tickwork PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/tickwork.rc)
    if(MSVC)
        target_link_options(tickwork PRIVATE /ENTRY:mainCRTStartup /MANIFEST:NO)
    endif()

    add_executable(tickwork_console windows/console.cpp)
    tickwork_own_code(tickwork_console)
    set_target_properties(tickwork_console PROPERTIES OUTPUT_NAME tickwork SUFFIX .com PDB_NAME tickwork_console)
    add_dependencies(tickwork tickwork_console)
endif()
