cmake_minimum_required(VERSION 3.25)
project(Frozen2 LANGUAGES CXX)

find_package(Tickwork REQUIRED COMPONENTS Engine View Instruments Workbench)
add_executable(frozen2 main.cpp)
target_link_libraries(frozen2 PRIVATE Tickwork::Workbench Tickwork::Instruments)
