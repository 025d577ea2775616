# tickwork_embed(TARGET NAME BASE files...): the resource NAME, which has the files under :/tickwork, by their paths
# from the folder BASE.
function(tickwork_embed target name base)
  set(entries "")
  foreach(file IN LISTS ARGN)
    file(RELATIVE_PATH alias ${base} ${file})
    file(RELATIVE_PATH path ${CMAKE_CURRENT_BINARY_DIR} ${file})
    string(REPLACE "&" "&amp;" path ${path})
    string(APPEND entries "<file alias=\"${alias}\">${path}</file>\n")
  endforeach()
  file(CONFIGURE OUTPUT ${name}.qrc CONTENT "<RCC><qresource prefix=\"/tickwork\">\n@entries@</qresource></RCC>\n" @ONLY)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.qrc)
endfunction()

# tickwork_embed_translations(TARGET): compiles the Japanese translation into the target, if Qt Linguist is installed.
function(tickwork_embed_translations target)
  find_program(TICKWORK_LRELEASE NAMES lrelease-qt6 lrelease
               HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${QT_HOST_PATH}/${QT6_HOST_INFO_BINDIR})
  set(source ${PROJECT_SOURCE_DIR}/resources/translations/tickwork_ja.ts)
  set(compiled "")
  if(TICKWORK_LRELEASE)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/tickwork_ja.qm)
    execute_process(COMMAND ${TICKWORK_LRELEASE} -silent ${source} -qm ${compiled} COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  else()
    message(STATUS "Tickwork goes without Japanese, since lrelease was not found.")
  endif()
  tickwork_embed(${target} tickwork_translations ${CMAKE_CURRENT_BINARY_DIR} ${compiled})
endfunction()
