# tickwork_own_code(TARGET): the flags for this project's own sources. None of them reaches a user's targets.
function(tickwork_own_code target)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
    target_compile_features(${target} PRIVATE cxx_std_20)
    if(TICKWORK_PRECOMPILE)
        # A precompiled header only fits code with the same flags, and a program's would differ from a library's here.
        set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
        target_compile_options(${target} PRIVATE -fPIC)
    endif()
    if(TICKWORK_STRICT)
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Werror)
    endif()
endfunction()

# tickwork_module(FOLDER [NAME name] [QT] [WITH subfolders...] USES targets... [PRIVATE targets...]): a folder as the
# static library tickwork_NAME, which is named after it unless a name is given. It sees the headers of the modules that
# it names. Its own users also see those under USES, but not those under PRIVATE.
function(tickwork_module folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "QT" "NAME" "WITH;USES;PRIVATE;SOURCES")
    if(NOT arg_NAME)
        get_filename_component(arg_NAME ${folder} NAME)
    endif()
    set(target tickwork_${arg_NAME})
    add_library(${target} STATIC ${arg_SOURCES})
    list(TRANSFORM arg_WITH PREPEND ${folder}/)
    foreach(each ${folder} ${arg_WITH})
        file(GLOB sources CONFIGURE_DEPENDS ${each}/*.cpp ${each}/*.h)
        target_sources(${target} PRIVATE ${sources})
        target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/${each}>)
    endforeach()
    tickwork_own_code(${target})
    set_target_properties(${target} PROPERTIES
        AUTOMOC ${arg_QT} AUTORCC ${arg_QT} AUTOGEN_ORIGIN_DEPENDS OFF OPTIMIZE_DEPENDENCIES ON EXPORT_NAME _${arg_NAME})
    target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
    set_property(GLOBAL APPEND PROPERTY TICKWORK_TARGETS ${target})
endfunction()

# tickwork_public_target(NAME MODULE USES targets...): Tickwork::NAME, which gives a user the module's code and the
# public headers, but not the private ones.
function(tickwork_public_target name module)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "USES")
    add_library(Tickwork${name} INTERFACE)
    add_library(Tickwork::${name} ALIAS Tickwork${name})
    set_target_properties(Tickwork${name} PROPERTIES EXPORT_NAME ${name})
    target_link_libraries(Tickwork${name} INTERFACE $<LINK_ONLY:${module}> ${arg_USES})
    set_property(GLOBAL APPEND PROPERTY TICKWORK_TARGETS Tickwork${name})
endfunction()

# tickwork_headers(NAME): this folder's public headers.
function(tickwork_headers name)
    add_library(tickwork_${name} INTERFACE)
    set_target_properties(tickwork_${name} PROPERTIES EXPORT_NAME _${name})
    target_compile_features(tickwork_${name} INTERFACE cxx_std_20)
    target_include_directories(tickwork_${name} INTERFACE
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    set_property(GLOBAL APPEND PROPERTY TICKWORK_TARGETS tickwork_${name})
endfunction()

# tickwork_precompile(SET TARGET...): parsing headers is most of the cost of a build, so targets that need the same ones
# share one precompiled SET. precompiled.h has what the libraries of each set bring.
function(tickwork_precompile set)
    if(NOT TICKWORK_PRECOMPILE)
        return()
    endif()
    set(owner tickwork_precompiled_${set})
    if(NOT TARGET ${owner})
        set(libraries_plain glm::glm)
        set(libraries_core glm::glm Qt6::Core)
        set(libraries_widgets glm::glm Qt6::Widgets)
        set(libraries_tests glm::glm Qt6::Test Qt6::Widgets)
        file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
        add_library(${owner} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
        tickwork_own_code(${owner})
        set_target_properties(${owner} PROPERTIES UNITY_BUILD OFF)
        target_link_libraries(${owner} PRIVATE ${libraries_${set}})
        target_precompile_headers(${owner} PRIVATE ${PROJECT_SOURCE_DIR}/resources/cmake/precompiled.h)
    endif()
    foreach(target IN LISTS ARGN)
        target_precompile_headers(${target} REUSE_FROM ${owner})
    endforeach()
endfunction()
