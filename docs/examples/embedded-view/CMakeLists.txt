cmake_minimum_required(VERSION 3.25)
project(EmbeddedView LANGUAGES CXX)

find_package(Tickwork REQUIRED COMPONENTS View)

add_executable(embedded-view main.cpp)
target_link_libraries(embedded-view PRIVATE Tickwork::View)
