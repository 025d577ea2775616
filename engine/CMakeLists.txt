tickwork_headers(engine_headers)
target_link_libraries(tickwork_engine_headers INTERFACE glm::glm)

# xxHash is compiled in from its header, so users need nothing of it.
find_path(TICKWORK_XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

# These use no Qt, threads, clocks or files.
tickwork_module(timing USES tickwork_engine_headers)
tickwork_module(scene USES tickwork_engine_headers)
target_include_directories(tickwork_scene SYSTEM PUBLIC $<BUILD_INTERFACE:${TICKWORK_XXHASH_INCLUDE_DIR}>)
tickwork_module(game USES tickwork_timing tickwork_scene)
tickwork_module(trace USES tickwork_timing)
tickwork_module(simulator USES tickwork_trace)

tickwork_module(files USES tickwork_engine_headers Qt6::Core)
tickwork_module(settings USES tickwork_timing tickwork_files)
tickwork_module(wording QT USES tickwork_trace Qt6::Core)
tickwork_embed_translations(tickwork_wording)
tickwork_module(reports USES tickwork_trace tickwork_files)
tickwork_module(threads USES tickwork_timing Qt6::Core)
tickwork_module(replay USES tickwork_game tickwork_files tickwork_threads)
tickwork_module(present USES tickwork_scene tickwork_trace tickwork_threads)
tickwork_module(measure USES tickwork_game tickwork_reports tickwork_threads)
tickwork_module(loop USES tickwork_replay tickwork_present tickwork_measure)
# The loop is private to the engine: whatever uses `control` cannot include the loop's headers.
tickwork_module(control QT
    USES tickwork_replay tickwork_present tickwork_measure
    PRIVATE tickwork_loop tickwork_settings tickwork_wording
    SOURCES include/tickwork/gameengine.h)
tickwork_module(pictures USES tickwork_scene Qt6::Gui)
tickwork_module(render QT USES tickwork_scene Qt6::OpenGL PRIVATE tickwork_wording
  SOURCES ../resources/tickwork_shaders.qrc)
tickwork_precompile(plain tickwork_timing tickwork_scene tickwork_game tickwork_trace tickwork_simulator)
foreach(module files settings wording reports threads replay present measure loop control pictures render)
    tickwork_precompile(core tickwork_${module})
endforeach()

tickwork_public_target(Engine tickwork_control USES tickwork_engine_headers Qt6::Core)

# A parent project that has no Assimp goes without this target.
find_package(assimp ${required_at_top_level} GLOBAL)
if(assimp_FOUND)
    tickwork_module(assets USES tickwork_scene Qt6::Gui PRIVATE tickwork_pictures tickwork_threads tickwork_wording assimp::assimp)
    tickwork_precompile(core tickwork_assets)
    tickwork_public_target(Assets tickwork_assets USES tickwork_engine_headers)
endif()

# Likewise for the three libraries that read logs, without which there is no workbench. Two are only headers.
find_library(TICKWORK_CSV_LIBRARY csv)
find_path(TICKWORK_CSV_INCLUDE_DIR csv.h)
find_path(TICKWORK_FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h)
find_path(TICKWORK_RAPIDJSON_INCLUDE_DIR rapidjson/reader.h)
if(TICKWORK_CSV_LIBRARY AND TICKWORK_CSV_INCLUDE_DIR AND TICKWORK_FAST_FLOAT_INCLUDE_DIR AND TICKWORK_RAPIDJSON_INCLUDE_DIR)
    tickwork_module(captures USES tickwork_trace tickwork_files PRIVATE tickwork_wording ${TICKWORK_CSV_LIBRARY})
    target_include_directories(tickwork_captures SYSTEM PRIVATE
        ${TICKWORK_CSV_INCLUDE_DIR} ${TICKWORK_FAST_FLOAT_INCLUDE_DIR} ${TICKWORK_RAPIDJSON_INCLUDE_DIR})
    tickwork_precompile(core tickwork_captures)
    if(CMAKE_CXX_FLAGS MATCHES fuzzer)
        # RapidJSON 1.1 adds an offset to a null pointer, and only compares the result.
        target_compile_options(tickwork_captures PRIVATE -fno-sanitize=pointer-overflow)
    endif()
elseif(PROJECT_IS_TOP_LEVEL)
    message(FATAL_ERROR "libcsv, fast_float or RapidJSON is missing (on Debian: libcsv-dev, libfast-float-dev, rapidjson-dev).")
endif()
