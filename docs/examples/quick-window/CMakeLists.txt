cmake_minimum_required(VERSION 3.25)
project(QuickWindow LANGUAGES CXX)

find_package(Tickwork REQUIRED COMPONENTS Adapter)
find_package(Qt6 REQUIRED COMPONENTS Quick)

add_executable(quick-window main.cpp)
qt_add_resources(quick-window qml PREFIX / FILES controls.qml)
target_link_libraries(quick-window PRIVATE Tickwork::Adapter Qt6::Quick)
