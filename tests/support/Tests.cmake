# ThreadSanitizer takes the way that QProcess starts a program for a fork of the test itself.
# GCC 12's leak check can misread where a plugin's thread-local data lies, and then crashes at exit.
# The virtual monitor is loaded before AddressSanitizer.
set(sanitizer_options
    "ASAN_OPTIONS=intercept_tls_get_addr=0:verify_asan_link_order=0"
    "LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_LIST_DIR}/leaks.supp:print_suppressions=0"
    "TSAN_OPTIONS=ignore_noninstrumented_modules=1:halt_on_error=1:die_after_fork=0")

# tickwork_test(PROGRAM.CLASS[-SUFFIX] DISPLAY [VARIABLE=VALUE...]): one run of a test class, on a display of its own.
function(tickwork_test name display)
    string(REGEX MATCH "^([a-z]+)[.]([a-z]+)" parts ${name})
    add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/scripts/with-display ${display}
        env ${sanitizer_options} ${ARGN} $<TARGET_FILE:test_${CMAKE_MATCH_1}> ${CMAKE_MATCH_2})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endfunction()

# tickwork_tests(FOLDER [ON DISPLAY] [EXCEPT classes...] USES targets...): one program for the folder, and one test for
# each tst_*.cpp in it. The classes under EXCEPT need something more, and are added one by one.
function(tickwork_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "ON" "EXCEPT;USES")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "/tst_(blendlaws|crash|endings|logs|monitor|promises|run|screen|verdicts)[.]cpp$")
    endif()
    get_filename_component(folder ${folder} NAME)
    add_executable(test_${folder} ${sources})
    tickwork_test_code(test_${folder})
    set_target_properties(test_${folder} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    # File by file, tests take several times as long to build. That pays only where they are being edited.
    if(NOT CMAKE_BUILD_TYPE STREQUAL Debug)
        set_target_properties(test_${folder} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    endif()
    target_link_libraries(test_${folder} PRIVATE test_support ${arg_USES})
    if(NOT arg_ON)
        set(arg_ON none)
    endif()
    list(FILTER sources INCLUDE REGEX "/tst_[a-z]*\\.cpp$")
    list(TRANSFORM sources REPLACE ".*/tst_([a-z]*)\\.cpp" "\\1")
    list(REMOVE_ITEM sources "" ${arg_EXCEPT})
    foreach(class IN LISTS sources)
        tickwork_test(${folder}.${class} ${arg_ON})
    endforeach()
endfunction()

# tickwork_test_code(TARGET): the flags for the tests' own code. Optimising it would double its build time.
function(tickwork_test_code target)
    tickwork_own_code(${target})
    tickwork_precompile(tests ${target})
    foreach(each ${target} tickwork_precompiled_tests)
        if(TARGET ${each})
            target_compile_options(${each} PRIVATE -O0)
        endif()
    endforeach()
endfunction()

# tickwork_label(LABEL INCLUDE [EXCLUDE]): labels the tests whose names match the first expression and not the second.
function(tickwork_label label include)
    get_directory_property(tests TESTS)
    list(FILTER tests INCLUDE REGEX "${include}")
    if(ARGN)
        list(FILTER tests EXCLUDE REGEX "${ARGN}")
    endif()
    set_property(TEST ${tests} APPEND PROPERTY LABELS ${label})
endfunction()
