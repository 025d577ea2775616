# Built by tests/bench/mujoco/run against an installed Tickwork, as a user's program would be.
cmake_minimum_required(VERSION 3.21)
project(crawler CXX)

find_package(Tickwork REQUIRED)
find_package(mujoco REQUIRED)
add_executable(crawler main.cpp)
target_link_libraries(crawler PRIVATE Tickwork::Workbench mujoco::mujoco)
target_compile_definitions(crawler PRIVATE MODEL="${CMAKE_CURRENT_SOURCE_DIR}/crawler.xml")
