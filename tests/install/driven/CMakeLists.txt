# Drives the larger examples with real clicks and keys, built against an install.
cmake_minimum_required(VERSION 3.25)
project(Driven LANGUAGES CXX)

find_package(Tickwork REQUIRED)
find_package(box2d REQUIRED)
find_package(SDL2 REQUIRED)
get_filename_component(examples ../../../docs/examples ABSOLUTE)
foreach(example sandbox platformer pendulum)
    add_executable(drive-${example} ${example}.cpp)
    target_include_directories(drive-${example} PRIVATE ${examples})
    target_link_libraries(drive-${example} PRIVATE Tickwork::Workbench box2d::box2d SDL2::SDL2)
endforeach()
target_compile_definitions(drive-platformer PRIVATE SHEET="${examples}/platformer/sheet.png")
