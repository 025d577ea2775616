# tickwork_use_wayland(TARGET): gives the target the wp_presentation protocol and defines TICKWORK_WAYLAND, if all that
# this takes is installed. Without it, a view on Wayland works, but does not know its frames' times on screen.
function(tickwork_use_wayland target)
    find_program(TICKWORK_WAYLAND_SCANNER wayland-scanner)
    find_library(TICKWORK_WAYLAND_LIBRARY wayland-client)
    find_path(TICKWORK_WAYLAND_INCLUDE_DIR wayland-client.h)
    find_file(TICKWORK_WAYLAND_PROTOCOL presentation-time.xml
        PATH_SUFFIXES share/wayland-protocols/stable/presentation-time)
    # Qt 6.4 hands out a window's wl_surface only through a header of its platform layer.
    get_target_property(qt_folders Qt6::Gui INTERFACE_INCLUDE_DIRECTORIES)
    find_path(TICKWORK_QPA_INCLUDE_DIR qpa/qplatformnativeinterface.h
        PATHS ${qt_folders} PATH_SUFFIXES ${Qt6Gui_VERSION}/QtGui NO_DEFAULT_PATH)
    foreach(part WAYLAND_SCANNER WAYLAND_LIBRARY WAYLAND_INCLUDE_DIR WAYLAND_PROTOCOL QPA_INCLUDE_DIR)
        if(NOT TICKWORK_${part})
            message(STATUS "Tickwork goes without times on screen on Wayland, since TICKWORK_${part} was not found.")
            return()
        endif()
    endforeach()

    set(folder ${CMAKE_CURRENT_BINARY_DIR}/wayland)
    file(MAKE_DIRECTORY ${folder})
    execute_process(COMMAND ${TICKWORK_WAYLAND_SCANNER} client-header ${TICKWORK_WAYLAND_PROTOCOL}
        ${folder}/protocol.h COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND ${TICKWORK_WAYLAND_SCANNER} private-code ${TICKWORK_WAYLAND_PROTOCOL}
        ${folder}/protocol.c COMMAND_ERROR_IS_FATAL ANY)
    # One header with the declarations and the tables, so that no C compiler is needed. The tables get names of our
    # own, since a host may link the same protocol.
    file(READ ${folder}/protocol.h declarations)
    file(READ ${folder}/protocol.c tables)
    string(REGEX REPLACE "(wp_presentation(_feedback)?_interface)" "tickwork_\\1" code
        "${declarations}extern \"C\" {\n${tables}}\n")
    file(CONFIGURE OUTPUT ${folder}/presentation-time.h CONTENT "@code@" @ONLY)

    target_include_directories(${target} SYSTEM PRIVATE
        ${folder} ${TICKWORK_WAYLAND_INCLUDE_DIR} ${TICKWORK_QPA_INCLUDE_DIR})
    target_compile_definitions(${target} PRIVATE TICKWORK_WAYLAND)
    target_link_libraries(${target} PRIVATE ${TICKWORK_WAYLAND_LIBRARY})
endfunction()
