cmake_minimum_required(VERSION 3.25)
project(Tickwork VERSION 1.1.0 LANGUAGES CXX DESCRIPTION "A fixed-timestep game loop that you can see, tune and embed")

option(TICKWORK_TESTS "Build the tests and the benchmark" OFF)
option(TICKWORK_STRICT "Compile with all warnings, as errors" OFF)
option(TICKWORK_PRECOMPILE "Share precompiled headers between the modules, with GCC or Clang" OFF)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    endif()
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
else()
    # A parent builds only what it links.
    set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
    # Its own headers must not stand in for ours, nor its rules for strings apply to them.
    get_directory_property(definitions COMPILE_DEFINITIONS)
    list(FILTER definitions EXCLUDE REGEX "^QT_(NO_CAST|RESTRICTED_CAST|USE_QSTRINGBUILDER|NO_CONTEXTLESS)")
    set_directory_properties(PROPERTIES INCLUDE_DIRECTORIES "" COMPILE_DEFINITIONS "${definitions}")
endif()

include(GNUInstallDirs)
include(resources/cmake/Embed.cmake)
include(resources/cmake/Modules.cmake)
include(resources/cmake/Desktop.cmake)

find_package(Qt6 6.4 REQUIRED GLOBAL COMPONENTS Core Gui OpenGL Widgets OpenGLWidgets)
find_package(glm REQUIRED GLOBAL)

add_subdirectory(engine)
add_subdirectory(ui)
if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(app)
    include(resources/cmake/Install.cmake)
endif()
if(TICKWORK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
