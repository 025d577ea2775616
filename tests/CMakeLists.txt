find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# tickwork_tests(FOLDER USES targets...): one program for the folder, and one CTest test for each tst_*.cpp in it.
function(tickwork_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(test_${folder} ${sources})
    tickwork_own_code(test_${folder})
    set_target_properties(test_${folder} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    # Optimising the tests' own code would double their build time.
    target_compile_options(test_${folder} PRIVATE -O0)
    target_link_libraries(test_${folder} PRIVATE test_support ${arg_USES})
    list(FILTER sources INCLUDE REGEX "/tst_[a-z]*\\.cpp$")
    foreach(source IN LISTS sources)
        string(REGEX REPLACE ".*/tst_([a-z]*)\\.cpp" "\\1" name ${source})
        add_test(NAME ${folder}.${name} COMMAND test_${folder} ${name})
        set_tests_properties(${folder}.${name} PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77 ENVIRONMENT "${test_environment}")
    endforeach()
endfunction()

# ThreadSanitizer takes the way that QProcess starts a program for a fork of the test itself.
# GCC 12's leak check can misread where a plugin's thread-local data lies, and then crashes at exit.
# The virtual monitor is loaded before AddressSanitizer.
set(test_environment
    "ASAN_OPTIONS=intercept_tls_get_addr=0:verify_asan_link_order=0"
    "LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp:print_suppressions=0"
    "TSAN_OPTIONS=ignore_noninstrumented_modules=1:halt_on_error=1:die_after_fork=0")

add_library(test_support STATIC support/testmain.cpp)
tickwork_own_code(test_support)
target_include_directories(test_support PUBLIC support)
target_link_libraries(test_support PUBLIC Qt6::Test rapidcheck)
target_compile_definitions(test_support PUBLIC TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

if(CMAKE_CXX_FLAGS MATCHES sanitize=address)
    add_library(keep_loaded OBJECT support/keeploaded.cpp)
    target_sources(test_support INTERFACE $<TARGET_OBJECTS:keep_loaded>)
    target_sources(tickwork PRIVATE $<TARGET_OBJECTS:keep_loaded>)
endif()

tickwork_tests(timing USES tickwork_timing)
tickwork_tests(scene USES tickwork_scene)
tickwork_tests(game USES tickwork_game)
tickwork_tests(trace USES tickwork_trace)
tickwork_tests(simulator USES tickwork_simulator)
tickwork_tests(captures USES tickwork_captures tickwork_reports tickwork_wording)
tickwork_tests(settings USES tickwork_settings)
tickwork_tests(control USES tickwork_control tickwork_games)
tickwork_tests(games USES tickwork_games tickwork_assets tickwork_threads)
tickwork_tests(replay USES tickwork_control tickwork_games)
tickwork_tests(view USES tickwork_view tickwork_games)
tickwork_tests(gui USES tickwork_workbench tickwork_games)
# A sanitizer has an operator new of its own.
if(NOT CMAKE_CXX_FLAGS MATCHES sanitize)
    tickwork_tests(memory USES tickwork_view tickwork_games)
endif()
tickwork_tests(program USES Qt6::Gui)
add_executable(troubled troubled/main.cpp)
target_link_libraries(troubled PRIVATE Tickwork::Workbench)
tickwork_own_code(troubled)
target_compile_definitions(test_program PRIVATE PROGRAM="$<TARGET_FILE:tickwork>" TROUBLED="$<TARGET_FILE:troubled>")
add_dependencies(test_program tickwork troubled)

find_package(OpenGL REQUIRED COMPONENTS OpenGL)
add_library(monitor MODULE monitor/monitor.cpp)
target_link_libraries(monitor PRIVATE OpenGL::OpenGL ${CMAKE_DL_LIBS})
tickwork_own_code(monitor)
add_dependencies(test_view monitor)
# A sanitizer adds milliseconds to a frame, which leaves too little of a refresh at 144 Hz.
set(hertz 144)
if(CMAKE_CXX_FLAGS MATCHES sanitize)
    set(hertz 60)
endif()
set_property(TEST view.monitor APPEND PROPERTY ENVIRONMENT LD_PRELOAD=$<TARGET_FILE:monitor> MONITOR_MILLIHERTZ=${hertz}000)

# tickwork_variant(FOLDER.CLASS SUFFIX VARIABLE=VALUE...): a test again, in another environment.
function(tickwork_variant test suffix)
    string(REPLACE . ";" parts ${test})
    list(POP_FRONT parts folder class)
    get_test_property(${test} ENVIRONMENT environment)
    add_test(NAME ${test}-${suffix} COMMAND test_${folder} ${class})
    set_tests_properties(${test}-${suffix} PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77 ENVIRONMENT "${environment};${ARGN}")
endfunction()

# Whatever is true of a view is tested on both.
foreach(view widget direct)
    set(kind TICKWORK_TEST_VIEW=${view})
    tickwork_variant(view.guest ${view}-unprepared ${kind} TICKWORK_TEST_UNPREPARED=1)
    foreach(class guest pixels vsync)
        tickwork_variant(view.${class} ${view}-wayland ${kind} TICKWORK_TEST_ON=sway)
    endforeach()
    tickwork_variant(view.screentimes ${view}-weston ${kind} TICKWORK_TEST_ON=weston)
    tickwork_variant(view.vsync ${view}-zink ${kind}
        LIBGL_ALWAYS_SOFTWARE=1 MESA_LOADER_DRIVER_OVERRIDE=zink GALLIUM_DRIVER=zink)
    tickwork_variant(view.vsync ${view}-egl ${kind} QT_XCB_GL_INTEGRATION=xcb_egl)
    foreach(factor 1.25 1.5 2)
        tickwork_variant(view.scale ${view}-${factor} ${kind} QT_SCALE_FACTOR=${factor})
    endforeach()
endforeach()
foreach(test view.guest view.monitor view.pixels view.scale view.vsync gui.guide gui.host gui.window)
    tickwork_variant(${test} direct TICKWORK_TEST_VIEW=direct)
endforeach()

# These leave 960x600 and 1229x768 of the tests' screen.
tickwork_variant(gui.fit doubled QT_SCALE_FACTOR=2)
tickwork_variant(gui.fit japanese QT_SCALE_FACTOR=1.5625 LANGUAGE=ja LANG=ja_JP.UTF-8)

# Tests with windows take turns, since there is one keyboard focus. The others may run beside them.
get_directory_property(with_windows TESTS)
list(FILTER with_windows INCLUDE REGEX "^(view|gui|memory|program)[.]")
list(FILTER with_windows EXCLUDE REGEX "weston$")
set_tests_properties(${with_windows} PROPERTIES RESOURCE_LOCK screen)
set_tests_properties(view.screentimes-widget-weston view.screentimes-direct-weston PROPERTIES RESOURCE_LOCK weston)
# These need a frame for every refresh, which a sanitizer's build cannot give beside another test.
if(CMAKE_CXX_FLAGS MATCHES sanitize)
    set_tests_properties(view.monitor view.monitor-direct PROPERTIES RUN_SERIAL ON)
endif()

# The workbench and its panels must not be able to include the loop's headers.
add_library(loop_is_private OBJECT support/loopisprivate.cpp)
target_link_libraries(loop_is_private PRIVATE tickwork_commands)

# A user's Q_OBJECT class may include any public header first. Qt 6.4's moc then fails on some, such as <concepts>.
file(GLOB public_headers ../*/include/tickwork/*.h)
add_library(moc_reads_headers OBJECT)
foreach(header IN LISTS public_headers)
    get_filename_component(name ${header} NAME_WE)
    file(CONFIGURE OUTPUT first_${name}.h
        CONTENT "#include <tickwork/${name}.h>\n#include <QObject>\nclass First_${name} : public QObject {\nQ_OBJECT\n};\n")
    target_sources(moc_reads_headers PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/first_${name}.h)
endforeach()
set_target_properties(moc_reads_headers PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF LINKER_LANGUAGE CXX)
target_link_libraries(moc_reads_headers PRIVATE Tickwork::View)

# The benchmark is built only when it is asked for.
file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
list(FILTER bench_sources EXCLUDE REGEX swapclock)
add_executable(bench_cases EXCLUDE_FROM_ALL ${bench_sources})
target_link_libraries(bench_cases PRIVATE tickwork_workbench tickwork_games)
target_include_directories(bench_cases PRIVATE support)
add_library(swapclock MODULE EXCLUDE_FROM_ALL bench/swapclock.cpp)
target_link_libraries(swapclock PRIVATE ${CMAKE_DL_LIBS})
tickwork_own_code(bench_cases)
tickwork_own_code(swapclock)

add_executable(fuzz_parsers EXCLUDE_FROM_ALL fuzz/parsers.cpp)
target_link_libraries(fuzz_parsers PRIVATE tickwork_commands tickwork_games)
target_link_options(fuzz_parsers PRIVATE -fsanitize=fuzzer)
tickwork_own_code(fuzz_parsers)

# tests/install/check builds these against an install. This target only lets clang-tidy see them.
file(GLOB outside_sources ../docs/examples/*/*.cpp install/*/*.cpp)
add_library(outside_programs OBJECT EXCLUDE_FROM_ALL ${outside_sources})
target_link_libraries(outside_programs PRIVATE Tickwork::Workbench)
find_package(SDL2 QUIET)
target_include_directories(outside_programs PRIVATE ../docs/examples)
target_include_directories(outside_programs SYSTEM PRIVATE ${SDL2_INCLUDE_DIRS})
target_compile_definitions(outside_programs PRIVATE SHEET="")
set_target_properties(outside_programs PROPERTIES UNITY_BUILD OFF)
