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
        set_tests_properties(${folder}.${name} PROPERTIES TIMEOUT 300 ENVIRONMENT "${test_environment}")
    endforeach()
endfunction()

# ThreadSanitizer takes the way that QProcess starts a program for a fork of the test itself.
# GCC 12's leak check can misread where a plugin's thread-local data lies, and then crashes at exit.
set(test_environment
    "ASAN_OPTIONS=intercept_tls_get_addr=0"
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
tickwork_tests(runtime USES tickwork_runtime)
tickwork_tests(games USES tickwork_games Qt6::Gui)
tickwork_tests(replay USES tickwork_runtime tickwork_games)
tickwork_tests(view USES tickwork_view tickwork_games)
tickwork_tests(gui USES tickwork_workbench tickwork_games)
# A sanitizer has an operator new of its own.
if(NOT CMAKE_CXX_FLAGS MATCHES sanitize)
    tickwork_tests(memory USES tickwork_view tickwork_games)
endif()
tickwork_tests(program USES Qt6::Gui)
target_compile_definitions(test_program PRIVATE PROGRAM="$<TARGET_FILE:tickwork>")
add_dependencies(test_program tickwork)

# tickwork_variant(NAME CLASS VARIABLE=VALUE...): a class of test_view again, in another environment.
function(tickwork_variant name class)
    add_test(NAME view.${name} COMMAND test_view ${class})
    set_tests_properties(view.${name} PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77 ENVIRONMENT "${test_environment};${ARGN}")
endfunction()

tickwork_variant(guest-unprepared unprepared)
tickwork_variant(vsync-wayland wayland)
tickwork_variant(vsync-zink vsync LIBGL_ALWAYS_SOFTWARE=1 MESA_LOADER_DRIVER_OVERRIDE=zink GALLIUM_DRIVER=zink)
foreach(factor 1.25 1.5 2)
    tickwork_variant(scale-${factor} scale QT_SCALE_FACTOR=${factor})
endforeach()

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
target_link_libraries(fuzz_parsers PRIVATE tickwork_commands tickwork_games tickwork_assets)
target_link_options(fuzz_parsers PRIVATE -fsanitize=fuzzer)
tickwork_own_code(fuzz_parsers)

# tests/install/check builds these against an install. This target only lets clang-tidy see them.
file(GLOB outside_sources ../docs/examples/*/*.cpp install/*/*.cpp)
add_library(outside_programs OBJECT EXCLUDE_FROM_ALL ${outside_sources})
target_link_libraries(outside_programs PRIVATE Tickwork::Workbench)
set_target_properties(outside_programs PROPERTIES UNITY_BUILD OFF)
