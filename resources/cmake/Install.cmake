include(CMakePackageConfigHelpers)

get_property(libraries GLOBAL PROPERTY TICKWORK_TARGETS)
add_custom_target(installable)
add_dependencies(installable tickwork)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Tickwork)
set_target_properties(tickwork PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS tickwork)
install(TARGETS ${libraries} EXPORT TickworkTargets ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/tickwork)
install(EXPORT TickworkTargets NAMESPACE Tickwork:: DESTINATION ${package_folder})
install(DIRECTORY engine/include/ ui/include/ TYPE INCLUDE)
# A later release keeps what the manual shows, apart from the few upgrade steps in CHANGELOG.md.
write_basic_package_version_file(TickworkConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
configure_file(resources/cmake/TickworkConfig.cmake TickworkConfig.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/TickworkConfig.cmake ${PROJECT_BINARY_DIR}/TickworkConfigVersion.cmake
    DESTINATION ${package_folder})

if(WIN32)
    install(TARGETS tickwork_console)
    # vcpkg copies the libraries that a program needs, such as Assimp and all that it needs in turn, beside that program.
    install(DIRECTORY $<TARGET_FILE_DIR:tickwork>/ TYPE BIN FILES_MATCHING PATTERN *.dll)
    # Qt's tool for this runs only on Windows. scripts/windows does the same by hand.
    if(CMAKE_HOST_WIN32)
        set(result OUTPUT_SCRIPT)
        if(Qt6_VERSION VERSION_LESS 6.5)
            set(result FILENAME_VARIABLE)
        endif()
        qt_generate_deploy_app_script(TARGET tickwork ${result} deploy_qt NO_UNSUPPORTED_PLATFORM_ERROR)
        install(SCRIPT ${deploy_qt})
    endif()
    return()
endif()

install(FILES resources/tickwork.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/tickwork.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tickwork)
set(CPACK_PACKAGE_CONTACT "The Tickwork maintainers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What the linker cannot see: plugins and a driver for the program, and headers for the libraries.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    qt6-qpa-plugins libgl1-mesa-dri fonts-dejavu-core
    qt6-base-dev libqt6opengl6-dev libgl-dev libglm-dev libassimp-dev zlib1g-dev libcsv-dev libwayland-dev
    libxcb-xinput-dev libxkbcommon-x11-dev)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "ffmpeg, mangohud, qt6-wayland, qt6-image-formats-plugins, qt6-translations-l10n, fonts-droid-fallback")
include(CPack)
