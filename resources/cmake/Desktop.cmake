# What Qt does not offer on X11 and Wayland. Each part is optional: without it a view works, but lacks what is named.

# tickwork_has_parts(RESULT LOSS variables...): whether all were found. If not, it says what goes missing.
function(tickwork_has_parts result loss)
    set(${result} ON PARENT_SCOPE)
    foreach(part IN LISTS ARGN)
        if(NOT TICKWORK_${part})
            message(STATUS "Tickwork goes without ${loss}, since TICKWORK_${part} was not found.")
            set(${result} OFF PARENT_SCOPE)
            return()
        endif()
    endforeach()
endfunction()

# tickwork_use_libraries(TARGET MACRO LOSS HEADER libraries...): links them and defines the macro, if they are installed.
function(tickwork_use_libraries target macro loss header)
    find_path(TICKWORK_${macro}_INCLUDE_DIR ${header})
    set(files "")
    list(TRANSFORM ARGN APPEND _LIBRARY OUTPUT_VARIABLE parts)
    foreach(library IN LISTS ARGN)
        find_library(TICKWORK_${library}_LIBRARY ${library})
        list(APPEND files ${TICKWORK_${library}_LIBRARY})
    endforeach()
    tickwork_has_parts(found "${loss}" ${macro}_INCLUDE_DIR ${parts})
    if(found)
        target_include_directories(${target} SYSTEM PRIVATE ${TICKWORK_${macro}_INCLUDE_DIR})
        target_compile_definitions(${target} PRIVATE TICKWORK_${macro})
        target_link_libraries(${target} PRIVATE ${files})
    endif()
endfunction()

# tickwork_use_wayland(TARGET LOSS protocols...): gives the target a header for each protocol, which is named by its
# path in wayland-protocols, and defines TICKWORK_WAYLAND.
function(tickwork_use_wayland target loss)
    find_program(TICKWORK_WAYLAND_SCANNER wayland-scanner)
    find_path(TICKWORK_WAYLAND_PROTOCOLS stable/presentation-time PATH_SUFFIXES share/wayland-protocols)
    # Qt 6.4 hands out a window's wl_surface only through a header of its platform layer.
    get_target_property(qt_folders Qt6::Gui INTERFACE_INCLUDE_DIRECTORIES)
    find_path(TICKWORK_QPA_INCLUDE_DIR qpa/qplatformnativeinterface.h
        PATHS ${qt_folders} PATH_SUFFIXES ${Qt6Gui_VERSION}/QtGui NO_DEFAULT_PATH)
    tickwork_has_parts(found "${loss}" WAYLAND_SCANNER WAYLAND_PROTOCOLS QPA_INCLUDE_DIR)
    if(NOT found)
        return()
    endif()

    set(folder ${CMAKE_CURRENT_BINARY_DIR}/wayland)
    file(MAKE_DIRECTORY ${folder})
    foreach(protocol IN LISTS ARGN)
        # One header with the declarations and the tables, so that no C compiler is needed.
        foreach(part client-header private-code)
            execute_process(COMMAND ${TICKWORK_WAYLAND_SCANNER} ${part} INPUT_FILE ${TICKWORK_WAYLAND_PROTOCOLS}/${protocol}.xml
                OUTPUT_VARIABLE ${part} COMMAND_ERROR_IS_FATAL ANY)
        endforeach()
        # Its names get a prefix, since a host may link the same protocol.
        get_filename_component(name ${protocol} NAME)
        string(REGEX REPLACE "([^a-z_])(z?wp_[a-z0-9_]*_interface)" "\\1tickwork_\\2" code
            "#pragma once\n${client-header}extern \"C\" {\n${private-code}}\n")
        file(CONFIGURE OUTPUT ${folder}/${name}.h CONTENT "@code@" @ONLY)
    endforeach()
    target_include_directories(${target} SYSTEM PRIVATE ${folder} ${TICKWORK_QPA_INCLUDE_DIR})
    tickwork_use_libraries(${target} WAYLAND "${loss}" wayland-client.h wayland-client)
endfunction()
