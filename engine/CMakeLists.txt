tickwork_headers(engine_headers)
target_link_libraries(tickwork_engine_headers INTERFACE glm::glm)

# xxHash is compiled in from its header, so users need nothing of it.
find_path(TICKWORK_XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

# The core uses no Qt, threads, clocks or files.
tickwork_module(core/timing USES tickwork_engine_headers)
tickwork_module(core/scene USES tickwork_engine_headers)
target_include_directories(tickwork_scene SYSTEM PUBLIC $<BUILD_INTERFACE:${TICKWORK_XXHASH_INCLUDE_DIR}>)
tickwork_module(core/game USES tickwork_timing tickwork_scene)
tickwork_module(core/trace USES tickwork_timing)
tickwork_module(core/simulator USES tickwork_trace)
tickwork_precompile(plain tickwork_timing tickwork_scene tickwork_game tickwork_trace tickwork_simulator)

set(system posix)
if(WIN32)
    set(system windows)
endif()
tickwork_module(support/platform WITH ${system} USES tickwork_timing Qt6::Core PRIVATE ${CMAKE_DL_LIBS})
tickwork_module(support/threads USES tickwork_platform)
tickwork_module(support/files USES Qt6::Core PRIVATE tickwork_platform)
tickwork_module(support/text QT USES tickwork_simulator Qt6::Core)
tickwork_embed_translations(tickwork_text)
tickwork_module(support/processes USES tickwork_files PRIVATE tickwork_platform tickwork_text)
tickwork_module(support/charts NAME chartdata USES tickwork_text)

tickwork_module(runtime/settings QT USES tickwork_measuring)
tickwork_module(runtime/reports USES tickwork_trace tickwork_files)
tickwork_module(runtime/replay USES tickwork_game tickwork_trace tickwork_files tickwork_threads)
tickwork_module(runtime/explore USES tickwork_replay tickwork_settings tickwork_processes PRIVATE tickwork_text)
tickwork_module(runtime/frames USES tickwork_scene tickwork_trace tickwork_threads)
tickwork_module(runtime/values QT USES tickwork_replay)
tickwork_module(runtime/measuring USES tickwork_values tickwork_reports)
tickwork_module(runtime/loop USES tickwork_replay tickwork_frames tickwork_measuring)
# Whatever uses `control` cannot include the loop's headers.
tickwork_module(runtime/control QT USES tickwork_replay tickwork_frames tickwork_measuring
    PRIVATE tickwork_loop tickwork_settings tickwork_text SOURCES include/tickwork/gameengine.h)
tickwork_module(runtime/owner QT USES tickwork_control tickwork_explore tickwork_text)
tickwork_public_target(Engine tickwork_control USES tickwork_engine_headers Qt6::Core)

tickwork_module(graphics/textures USES tickwork_scene Qt6::Gui)
tickwork_module(graphics/renderer QT USES tickwork_scene Qt6::OpenGL PRIVATE tickwork_text
    SOURCES ../resources/tickwork_shaders.qrc)
tickwork_precompile(core tickwork_platform tickwork_threads tickwork_files tickwork_text tickwork_settings
    tickwork_reports tickwork_replay tickwork_values tickwork_explore tickwork_frames tickwork_measuring tickwork_loop tickwork_control tickwork_textures
    tickwork_owner tickwork_processes tickwork_chartdata tickwork_renderer)

# Without Assimp everything still builds, and asking for a model gives a message.
find_package(assimp QUIET GLOBAL)
if(assimp_FOUND)
    set(model_reader WITH assimp PRIVATE assimp::assimp)
else()
    set(model_reader WITH noassimp)
    message(STATUS "Tickwork will not read models, since Assimp was not found.")
endif()
set(TICKWORK_HAS_ASSIMP ${assimp_FOUND} PARENT_SCOPE)
tickwork_module(graphics/models USES tickwork_scene tickwork_timing Qt6::Core PRIVATE tickwork_threads tickwork_processes)
tickwork_module(graphics/modelreader USES tickwork_models Qt6::Gui PRIVATE tickwork_textures tickwork_platform tickwork_text
    ${model_reader})
add_executable(tickwork-model-reader graphics/modelreader/program/main.cpp)
add_executable(Tickwork::ModelReader ALIAS tickwork-model-reader)
tickwork_own_code(tickwork-model-reader)
target_link_libraries(tickwork-model-reader PRIVATE tickwork_modelreader)
set_target_properties(tickwork-model-reader PROPERTIES EXPORT_NAME ModelReader INSTALL_RPATH_USE_LINK_PATH ON)
set_property(GLOBAL APPEND PROPERTY TICKWORK_TARGETS tickwork-model-reader)

# Only the user's own build knows where the reader has ended up, so that is where its path is compiled in.
tickwork_public_target(Assets tickwork_modelreader USES tickwork_engine_headers)
target_compile_definitions(TickworkAssets INTERFACE TICKWORK_MODEL_READER="$<TARGET_FILE:Tickwork::ModelReader>")
add_dependencies(TickworkAssets tickwork-model-reader)

# Likewise for the three libraries that read logs. Two are only headers.
find_library(TICKWORK_CSV_LIBRARY NAMES csv libcsv)
find_path(TICKWORK_CSV_INCLUDE_DIR csv.h)
find_path(TICKWORK_FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h)
find_path(TICKWORK_RAPIDJSON_INCLUDE_DIR rapidjson/reader.h)
if(TICKWORK_CSV_LIBRARY AND TICKWORK_CSV_INCLUDE_DIR AND TICKWORK_FAST_FLOAT_INCLUDE_DIR AND TICKWORK_RAPIDJSON_INCLUDE_DIR)
    set(log_readers formats PRIVATE ${TICKWORK_CSV_LIBRARY})
    set(log_headers ${TICKWORK_CSV_INCLUDE_DIR} ${TICKWORK_FAST_FLOAT_INCLUDE_DIR} ${TICKWORK_RAPIDJSON_INCLUDE_DIR})
else()
    set(log_readers noformats)
    set(log_headers "")
    message(STATUS "Tickwork will not read logs, since libcsv, fast_float or RapidJSON was not found.")
endif()
tickwork_module(logs USES tickwork_trace tickwork_files PRIVATE tickwork_text WITH inference frames ${log_readers})
target_include_directories(tickwork_logs SYSTEM PRIVATE ${log_headers})
if(CMAKE_CXX_FLAGS MATCHES fuzzer)
    # RapidJSON 1.1 adds an offset to a null pointer, and only compares the result.
    target_compile_options(tickwork_logs PRIVATE -fno-sanitize=pointer-overflow)
endif()
tickwork_module(logs/report NAME logreport USES tickwork_logs tickwork_chartdata)
tickwork_module(logs/measure QT USES tickwork_logs tickwork_platform tickwork_processes)

# These link Qt Core and no other part of Qt, so they cannot open a window.
tickwork_module(commands WITH logs watch USES tickwork_owner PRIVATE tickwork_logreport tickwork_measure)
target_compile_definitions(tickwork_owner PUBLIC $<BUILD_INTERFACE:TICKWORK_VERSION="${PROJECT_VERSION}">)
tickwork_precompile(core tickwork_models tickwork_modelreader tickwork_logs tickwork_logreport tickwork_measure tickwork_commands)
