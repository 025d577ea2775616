cmake_minimum_required(VERSION 3.25)
project(Platformer LANGUAGES CXX)

find_package(Tickwork REQUIRED COMPONENTS Workbench)
find_package(SDL2 REQUIRED)
add_executable(platformer main.cpp)
target_link_libraries(platformer PRIVATE Tickwork::Workbench SDL2::SDL2)
target_compile_definitions(platformer PRIVATE SHEET="${PROJECT_SOURCE_DIR}/sheet.png")
