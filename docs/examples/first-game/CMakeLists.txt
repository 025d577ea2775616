cmake_minimum_required(VERSION 3.25)
project(FirstGame LANGUAGES CXX)

find_package(Tickwork REQUIRED)

add_executable(first-game main.cpp)
target_link_libraries(first-game PRIVATE Tickwork::Workbench)
