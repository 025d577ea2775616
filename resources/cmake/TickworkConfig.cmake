# Gives Tickwork::Engine, Tickwork::Adapter, Tickwork::View, Tickwork::Instruments, Tickwork::Workbench,
# Tickwork::Assets and the program that Assets starts, Tickwork::ModelReader.
# Targets whose names start with an underscore are private.
include(CMakeFindDependencyMacro)
find_dependency(Qt6 6.4 COMPONENTS Core Gui OpenGL Widgets OpenGLWidgets)
find_dependency(glm)
# Only Tickwork::Assets needs it, and only if it was built with it.
set(_tickwork_needs_assimp "@TICKWORK_HAS_ASSIMP@")
find_package(assimp QUIET)

include(${CMAKE_CURRENT_LIST_DIR}/TickworkTargets.cmake)

foreach(component IN LISTS Tickwork_FIND_COMPONENTS)
    if(NOT TARGET Tickwork::${component} OR (component STREQUAL Assets AND _tickwork_needs_assimp AND NOT assimp_FOUND))
        if(Tickwork_FIND_REQUIRED_${component})
            set(Tickwork_FOUND FALSE)
            set(Tickwork_NOT_FOUND_MESSAGE
                "No component ${component}. There are Engine, Adapter, View, Instruments, Workbench and Assets, which needs Assimp.")
        endif()
    else()
        set(Tickwork_${component}_FOUND TRUE)
    endif()
endforeach()
