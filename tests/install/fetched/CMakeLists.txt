# A user's project that takes Tickwork from a git URL.
cmake_minimum_required(VERSION 3.25)
project(Fetched LANGUAGES CXX)

# Settings of its own, which must not break Tickwork's sources.
file(WRITE ${CMAKE_BINARY_DIR}/own/recording.h "#error This is the parent's header.")
include_directories(${CMAKE_BINARY_DIR}/own)
add_compile_definitions(QT_NO_CAST_FROM_ASCII)

include(FetchContent)
FetchContent_Declare(Tickwork GIT_REPOSITORY ${URL} GIT_TAG ${COMMIT})
FetchContent_MakeAvailable(Tickwork)

add_executable(fetched-game ${tickwork_SOURCE_DIR}/docs/examples/first-game/main.cpp)
target_link_libraries(fetched-game PRIVATE Tickwork::Workbench)

add_executable(load-model ${tickwork_SOURCE_DIR}/tests/install/models/main.cpp)
target_link_libraries(load-model PRIVATE Tickwork::Assets)

file(GLOB games ${tickwork_SOURCE_DIR}/app/games/*.cpp)
add_executable(fetched-whole EXCLUDE_FROM_ALL ${tickwork_SOURCE_DIR}/app/main.cpp ${games})
set_target_properties(fetched-whole PROPERTIES INCLUDE_DIRECTORIES ${tickwork_SOURCE_DIR}/app/games)
target_compile_options(fetched-whole PRIVATE -UQT_NO_CAST_FROM_ASCII)
target_link_libraries(fetched-whole PRIVATE Tickwork::Workbench Tickwork::Assets)
