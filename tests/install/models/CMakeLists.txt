cmake_minimum_required(VERSION 3.25)
project(Models LANGUAGES CXX)

find_package(Tickwork REQUIRED COMPONENTS Assets)
add_executable(load-model main.cpp)
target_link_libraries(load-model PRIVATE Tickwork::Assets)
install(TARGETS load-model)
install(IMPORTED_RUNTIME_ARTIFACTS Tickwork::ModelReader)
