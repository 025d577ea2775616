# Builds Assimp and libcsv for Windows from Debian's sources, which lie under SOURCES. Debian patches Assimp's own build
# to need libraries of the running system, so it cannot be used for this.
cmake_minimum_required(VERSION 3.25)
project(TickworkLibraries C CXX)

add_library(csv STATIC ${SOURCES}/libcsv/libcsv.c)
target_include_directories(csv PRIVATE ${SOURCES}/libcsv)
install(TARGETS csv)
install(FILES ${SOURCES}/libcsv/csv.h TYPE INCLUDE)

set(assimp ${SOURCES}/assimp)
set(zlib ${SOURCES}/zlib)
set(folders Common CApi Material Geometry PostProcessing
    AssetLib/Collada AssetLib/FBX AssetLib/glTF AssetLib/glTF2 AssetLib/Obj AssetLib/Ply AssetLib/STL)
list(TRANSFORM folders REPLACE "(.+)" "${assimp}/code/\\1/*.cpp")
file(GLOB sources ${folders} ${zlib}/*.c ${zlib}/contrib/minizip/unzip.c ${zlib}/contrib/minizip/ioapi.c)
add_library(assimp STATIC ${sources})

# Every other format is switched off by name.
file(READ ${assimp}/code/Common/ImporterRegistry.cpp registry)
string(REGEX MATCHALL "ASSIMP_BUILD_NO_[A-Z0-9_]+_IMPORTER" unwanted "${registry}")
list(FILTER unwanted EXCLUDE REGEX "NO_(COLLADA|FBX|GLTF[12]?|OBJ|PLY|STL)_")
target_compile_definitions(assimp PRIVATE ${unwanted} ASSIMP_BUILD_NO_EXPORT ASSIMP_BUILD_NO_OWN_ZLIB
    RAPIDJSON_HAS_STDSTRING=1 RAPIDJSON_NOMEMBERITERATORCLASS PUGIXML_HEADER_ONLY)
target_compile_features(assimp PRIVATE cxx_std_17)
target_compile_options(assimp PRIVATE -w -Wa,-mbig-obj)

file(STRINGS ${assimp}/CMakeLists.txt version REGEX "^PROJECT.*VERSION")
string(REGEX MATCH "([0-9]+)[.]([0-9]+)[.]([0-9]+)" version "${version}")
set(ASSIMP_VERSION_MAJOR ${CMAKE_MATCH_1})
set(ASSIMP_VERSION_MINOR ${CMAKE_MATCH_2})
set(ASSIMP_VERSION_PATCH ${CMAKE_MATCH_3})
set(ASSIMP_PACKAGE_VERSION 0)
set(GIT_COMMIT_HASH 0)
file(GLOB revision ${assimp}/revision.h.in ${assimp}/include/assimp/revision.h.in)
configure_file(${revision} include/assimp/revision.h)
configure_file(${assimp}/include/assimp/config.h.in include/assimp/config.h)
target_include_directories(assimp INTERFACE $<INSTALL_INTERFACE:include> PRIVATE
    ${PROJECT_BINARY_DIR}/include ${PROJECT_BINARY_DIR}/include/assimp ${assimp} ${assimp}/include ${assimp}/code
    ${assimp}/contrib/pugixml/src ${assimp}/contrib/rapidjson/include ${zlib} ${zlib}/contrib/minizip
    ${CMAKE_INSTALL_PREFIX}/include ${CMAKE_INSTALL_PREFIX}/include/utf8cpp)

install(TARGETS assimp EXPORT assimp-config)
install(EXPORT assimp-config NAMESPACE assimp:: DESTINATION lib/cmake/assimp)
install(DIRECTORY ${assimp}/include/ ${PROJECT_BINARY_DIR}/include/ TYPE INCLUDE)
