cmake_minimum_required(VERSION 3.25)
project(Pendulum LANGUAGES CXX)

find_package(Tickwork REQUIRED COMPONENTS View Instruments)
add_executable(pendulum main.cpp)
target_link_libraries(pendulum PRIVATE Tickwork::View Tickwork::Instruments)
