find_package(Qt6 REQUIRED COMPONENTS Test)
if(NOT WIN32)
    find_package(rapidcheck REQUIRED)
endif()

include(support/Tests.cmake)

add_library(test_support STATIC support/testmain.cpp)
tickwork_test_code(test_support)
target_include_directories(test_support PUBLIC support)
target_link_libraries(test_support PUBLIC Qt6::Test Qt6::Widgets $<TARGET_NAME_IF_EXISTS:rapidcheck>)
target_compile_definitions(test_support PUBLIC TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

if(CMAKE_CXX_FLAGS MATCHES sanitize=address)
    add_library(keep_loaded OBJECT support/keeploaded.cpp)
    target_sources(test_support INTERFACE $<TARGET_OBJECTS:keep_loaded>)
    target_sources(tickwork PRIVATE $<TARGET_OBJECTS:keep_loaded>)
endif()

tickwork_tests(engine/core USES tickwork_game tickwork_simulator)
tickwork_tests(engine/runtime USES tickwork_owner tickwork_games)
tickwork_tests(engine/graphics USES tickwork_games tickwork_modelreader tickwork_textures tickwork_threads)
tickwork_tests(engine/logs USES tickwork_logs tickwork_reports tickwork_text)
tickwork_tests(app USES tickwork_games)
tickwork_tests(ui/view ON x11 EXCEPT monitor USES tickwork_view tickwork_games)
tickwork_tests(ui/workbench ON x11 USES tickwork_workbench tickwork_commands tickwork_games)
set_target_properties(test_workbench PROPERTIES AUTOUIC ON)
# A sanitizer has an operator new of its own.
if(NOT CMAKE_CXX_FLAGS MATCHES sanitize)
    tickwork_tests(ui/memory ON x11 USES tickwork_view tickwork_games)
endif()
tickwork_tests(ui/cli ON x11)
foreach(program troubled planted)
    add_executable(${program} ui/cli/${program}/main.cpp)
    target_link_libraries(${program} PRIVATE Tickwork::Workbench)
    tickwork_own_code(${program})
    tickwork_precompile(widgets ${program})
endforeach()
target_compile_definitions(test_cli PRIVATE PROGRAM="$<TARGET_FILE:tickwork>" TROUBLED="$<TARGET_FILE:troubled>"
    PLANTED="$<TARGET_FILE:planted>")
add_dependencies(test_cli tickwork troubled planted)

# tests/windows/run runs those programs under Wine. The rest of this file needs Linux.
if(WIN32)
    add_executable(presentmon_standin windows/presentmon.cpp)
    tickwork_own_code(presentmon_standin)
    target_link_libraries(presentmon_standin PRIVATE Qt6::Core)
    add_executable(interrupt windows/interrupt.cpp)
    tickwork_own_code(interrupt)
    return()
endif()

# Two sanitizers cannot share a program.
if(NOT CMAKE_CXX_FLAGS MATCHES sanitize=thread)
    add_executable(sanitized ui/cli/sanitized/main.cpp)
    target_link_libraries(sanitized PRIVATE Tickwork::Workbench)
    target_compile_options(sanitized PRIVATE -fsanitize=address)
    target_link_options(sanitized PRIVATE -fsanitize=address)
    tickwork_own_code(sanitized)
    add_dependencies(test_cli sanitized)
endif()

foreach(program test_view test_workbench)
    tickwork_use_libraries(${program} WAYLAND "a mouse for its tests on sway" wayland-client.h wayland-client)
endforeach()

find_package(OpenGL REQUIRED COMPONENTS OpenGL)
add_library(monitor MODULE ui/view/monitor/monitor.cpp)
target_link_libraries(monitor PRIVATE OpenGL::OpenGL ${CMAKE_DL_LIBS})
tickwork_own_code(monitor)
add_dependencies(test_view monitor)
add_dependencies(test_workbench monitor)
# A sanitizer adds milliseconds to a frame, which leaves too little of a refresh at 144 Hz.
set(monitor x11-144 MONITOR_MILLIHERTZ=144000 LD_PRELOAD=$<TARGET_FILE:monitor>)
if(CMAKE_CXX_FLAGS MATCHES sanitize)
    set(monitor x11 MONITOR_MILLIHERTZ=60000 LD_PRELOAD=$<TARGET_FILE:monitor>)
endif()

find_package(Qt6 REQUIRED COMPONENTS Quick QuickWidgets)
tickwork_tests(ui/quick EXCEPT window USES tickwork_view Qt6::QuickWidgets)
# Qt Test's headers read a macro that Qt Quick defines, so their precompiled form does not fit.
set_target_properties(test_quick PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
add_dependencies(test_quick monitor)
tickwork_test(quick.window x11 MONITOR_MILLIHERTZ=60000 LD_PRELOAD=$<TARGET_FILE:monitor> QSG_RENDER_LOOP=threaded)
tickwork_test(view.adapter-wayland sway)

# Whatever is true of a view is tested on both.
tickwork_test(view.monitor ${monitor})
tickwork_test(view.monitor-direct ${monitor} TICKWORK_TEST_VIEW=direct)
tickwork_test(view.monitor-unprepared ${monitor} TICKWORK_TEST_UNPREPARED=1)
tickwork_test(workbench.figures-monitor x11 MONITOR_MILLIHERTZ=60000 MONITOR_TIMESTAMPS=1 LD_PRELOAD=$<TARGET_FILE:monitor>)
foreach(test view.guest view.keys view.pixels view.scale view.steering view.vsync workbench.guide workbench.host workbench.window)
    tickwork_test(${test}-direct x11 TICKWORK_TEST_VIEW=direct)
endforeach()
foreach(view widget direct)
    set(kind TICKWORK_TEST_VIEW=${view})
    tickwork_test(view.guest-${view}-unprepared x11 ${kind} TICKWORK_TEST_UNPREPARED=1)
    foreach(class guest pixels steering vsync)
        tickwork_test(view.${class}-${view}-wayland sway ${kind})
    endforeach()
    tickwork_test(workbench.mouse-${view}-wayland sway ${kind})
    tickwork_test(view.screentimes-${view}-weston weston ${kind})
    tickwork_test(view.vsync-${view}-zink x11 ${kind}
        LIBGL_ALWAYS_SOFTWARE=1 MESA_LOADER_DRIVER_OVERRIDE=zink GALLIUM_DRIVER=zink)
    tickwork_test(view.vsync-${view}-egl x11 ${kind} QT_XCB_GL_INTEGRATION=xcb_egl)
    tickwork_test(view.pixels-${view}-es x11 ${kind} QT_XCB_GL_INTEGRATION=xcb_egl MESA_GL_VERSION_OVERRIDE=3.1
        MESA_GLES_VERSION_OVERRIDE=3.0)
    foreach(factor 1.25 1.5 2)
        tickwork_test(view.scale-${view}-${factor} x11 ${kind} QT_SCALE_FACTOR=${factor})
    endforeach()
endforeach()
tickwork_test(cli.screen-wayland sway)
tickwork_test(cli.screen-es x11 QT_XCB_GL_INTEGRATION=xcb_egl MESA_GL_VERSION_OVERRIDE=3.1 MESA_GLES_VERSION_OVERRIDE=3.0)

# These leave 960x600 and 1229x768 of the tests' screen.
tickwork_test(workbench.fit-doubled x11 QT_SCALE_FACTOR=2)
tickwork_test(workbench.fit-japanese x11 QT_SCALE_FACTOR=1.5625 LANGUAGE=ja LANG=ja_JP.UTF-8)

# These need a frame for every refresh, which two cores cannot give beside another test, or beside a build.
set_tests_properties(view.monitor view.monitor-direct view.monitor-unprepared PROPERTIES RUN_SERIAL ON LABELS alone)

# The loop that the guide ends with. It ends after three seconds of game time, so it would hang if no tick ran.
add_executable(test_loop ../docs/loop/gameloop.cpp)
tickwork_own_code(test_loop)
add_test(NAME loop.slow COMMAND test_loop 3)
set_tests_properties(loop.slow PROPERTIES PASS_REGULAR_EXPRESSION "o.*\n9 ticks" TIMEOUT 60)

add_custom_target(test_scripts)
add_test(NAME scripts.packages COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/packages)

# What CI runs again. To save time, the sanitizers leave out most tests of the whole program, and those that only vary a
# driver or a scale. They share the slow ones: AddressSanitizer gets the window, and ThreadSanitizer gets the views under
# Wayland and the direct view's thread. workbench.layout spends its time inside Qt, which neither can see.
set(variants "-(zink|egl|es|unprepared|1[.]25|1[.]5|2|doubled|japanese)$")
tickwork_label(views "^(view|quick)[.]|^cli[.]screen|^workbench[.]mouse")
tickwork_label(asan "." "^(cli|loop|scripts)[.]|^view[.](monitor|(adapter|guest|pixels)-.*wayland)|^workbench[.](layout|.*-direct)|${variants}")
tickwork_label(asan "^cli[.]shrink$")
tickwork_label(tsan "^(logs|runtime|graphics|view|quick)[.]|^workbench[.]window-direct$" "^view[.](monitor|adapter-wayland)$|${variants}")

# The workbench and its panels must not be able to include the loop's headers.
add_library(engine_is_private OBJECT support/engineisprivate.cpp)
target_link_libraries(engine_is_private PRIVATE tickwork_workbench)
tickwork_own_code(engine_is_private)
tickwork_precompile(widgets engine_is_private)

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
target_link_libraries(bench_cases PRIVATE tickwork_workbench tickwork_games Qt6::Quick)
target_include_directories(bench_cases PRIVATE support)
add_library(swapclock MODULE EXCLUDE_FROM_ALL bench/swapclock.cpp)
target_link_libraries(swapclock PRIVATE ${CMAKE_DL_LIBS})
tickwork_own_code(bench_cases)
tickwork_precompile(widgets bench_cases)
tickwork_own_code(swapclock)

add_executable(fuzz_parsers EXCLUDE_FROM_ALL fuzz/parsers.cpp)
target_link_libraries(fuzz_parsers PRIVATE tickwork_commands tickwork_logreport tickwork_games)
target_link_options(fuzz_parsers PRIVATE -fsanitize=fuzzer)
tickwork_own_code(fuzz_parsers)

# tests/install/check builds these against an install. This target only lets clang-tidy see them.
file(GLOB outside_sources ../docs/examples/*/*.cpp install/*/*.cpp)
add_library(outside_programs OBJECT EXCLUDE_FROM_ALL ${outside_sources})
target_link_libraries(outside_programs PRIVATE Tickwork::Workbench Qt6::Quick)
find_package(SDL2 QUIET)
target_include_directories(outside_programs PRIVATE ../docs/examples)
target_include_directories(outside_programs SYSTEM PRIVATE ${SDL2_INCLUDE_DIRS})
target_compile_definitions(outside_programs PRIVATE SHEET="")
set_target_properties(outside_programs PROPERTIES UNITY_BUILD OFF)
