cmake_minimum_required(VERSION 3.25)
project(CustomRenderer LANGUAGES CXX)

find_package(Tickwork REQUIRED COMPONENTS View)

add_executable(custom-renderer main.cpp)
target_link_libraries(custom-renderer PRIVATE Tickwork::View)
