tickwork_headers(ui_headers)

tickwork_module(common QT USES tickwork_control)
# What every view is built on. It makes no OpenGL call.
tickwork_module(adapter QT WITH platform USES tickwork_ui_headers tickwork_common Qt6::Widgets PRIVATE tickwork_text
    SOURCES include/tickwork/viewadapter.h)
tickwork_public_target(Adapter tickwork_adapter USES TickworkEngine tickwork_ui_headers Qt6::Widgets)

tickwork_module(view/video USES tickwork_ui_headers tickwork_replay tickwork_renderer PRIVATE tickwork_adapter tickwork_processes)
tickwork_module(view QT WITH platform USES tickwork_adapter tickwork_renderer tickwork_video Qt6::OpenGLWidgets
    PRIVATE tickwork_textures tickwork_text
    SOURCES include/tickwork/gameview.h include/tickwork/directview.h)
if(WIN32)
    target_sources(tickwork_adapter PRIVATE adapter/platform/windows/eventtime.cpp
        adapter/platform/windows/windowslayout.cpp adapter/platform/windows/windowspointer.cpp)
    target_sources(tickwork_view PRIVATE view/platform/windows/desktoptimes.cpp)
    target_link_libraries(tickwork_view PRIVATE dwmapi)
elseif(NOT APPLE)
    tickwork_use_wayland(tickwork_view "times on screen on Wayland" stable/presentation-time/presentation-time)
    if(LINUX)
        tickwork_use_libraries(tickwork_view XCB "a watch on the X connection" xcb/xcb.h xcb)
    endif()
    tickwork_use_wayland(tickwork_adapter "mouse look on Wayland"
        unstable/pointer-constraints/pointer-constraints-unstable-v1 unstable/relative-pointer/relative-pointer-unstable-v1)
    tickwork_use_libraries(tickwork_adapter XINPUT "exact mouse look on X11" xcb/xinput.h xcb-xinput xcb)
    tickwork_use_libraries(tickwork_adapter XKB "the labels of keys" xkbcommon/xkbcommon-x11.h xkbcommon-x11 xkbcommon)
endif()
tickwork_public_target(View tickwork_view USES TickworkAdapter Qt6::OpenGLWidgets)

tickwork_module(widgets/dialogs QT USES tickwork_files tickwork_threads Qt6::Widgets)
tickwork_module(widgets/charts QT USES tickwork_chartdata tickwork_dialogs)
tickwork_module(widgets/instruments QT USES tickwork_ui_headers tickwork_common tickwork_charts tickwork_settings
    SOURCES include/tickwork/instruments.h)
tickwork_public_target(Instruments tickwork_instruments USES TickworkEngine tickwork_ui_headers Qt6::Widgets)
tickwork_precompile(core tickwork_common)
tickwork_precompile(widgets tickwork_adapter tickwork_video tickwork_view tickwork_dialogs tickwork_charts tickwork_instruments)

tickwork_module(workbench/lab QT USES tickwork_charts tickwork_settings tickwork_simulator)
tickwork_module(logs NAME logwindow QT USES tickwork_charts tickwork_logreport tickwork_measure)
tickwork_module(workbench QT WITH window guide theme
    USES tickwork_view tickwork_video tickwork_instruments tickwork_lab tickwork_logwindow tickwork_owner
    SOURCES ../resources/tickwork_icon.qrc)
file(GLOB manual CONFIGURE_DEPENDS ../README*.md ../CHANGELOG.md ../docs/*.md ../docs/pictures/* ../docs/examples/*/main.cpp
    ../docs/loop/*.cpp ../docs/loop/*.java ../docs/examples/*.h ../docs/examples/*/*.h ../docs/examples/*/*.qml)
tickwork_embed(tickwork_workbench tickwork_manual ${PROJECT_SOURCE_DIR} ${manual})
tickwork_module(cli USES tickwork_workbench tickwork_commands)
tickwork_public_target(Workbench tickwork_cli USES TickworkView TickworkInstruments)
tickwork_precompile(widgets tickwork_lab tickwork_logwindow tickwork_workbench tickwork_cli)
