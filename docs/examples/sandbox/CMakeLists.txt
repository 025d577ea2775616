cmake_minimum_required(VERSION 3.25)
project(Sandbox LANGUAGES CXX)

find_package(Tickwork REQUIRED COMPONENTS View Instruments)
find_package(box2d REQUIRED)
add_executable(sandbox main.cpp)
target_link_libraries(sandbox PRIVATE Tickwork::View Tickwork::Instruments box2d::box2d)
