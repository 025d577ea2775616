cmake_minimum_required(VERSION 3.25)
project(PaintedWidget LANGUAGES CXX)

find_package(Tickwork REQUIRED COMPONENTS Adapter Instruments)

add_executable(painted-widget main.cpp)
target_link_libraries(painted-widget PRIVATE Tickwork::Adapter Tickwork::Instruments)
