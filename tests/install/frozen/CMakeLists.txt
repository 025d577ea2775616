cmake_minimum_required(VERSION 3.25)
project(Frozen LANGUAGES CXX)

find_package(Tickwork 1.0 REQUIRED COMPONENTS Engine View Instruments Workbench Assets)

add_executable(frozen main.cpp)
target_link_libraries(frozen PRIVATE Tickwork::Engine Tickwork::View Tickwork::Instruments Tickwork::Workbench Tickwork::Assets)
