tickwork_headers(ui_headers)

tickwork_module(video USES tickwork_ui_headers tickwork_replay tickwork_render)
tickwork_module(view QT
    USES tickwork_ui_headers tickwork_control tickwork_render Qt6::OpenGLWidgets
    PRIVATE tickwork_pictures tickwork_video tickwork_wording
    SOURCES include/tickwork/gameview.h include/tickwork/directview.h)
tickwork_use_wayland(tickwork_view)
tickwork_public_target(View tickwork_view USES TickworkEngine tickwork_ui_headers Qt6::OpenGLWidgets)

tickwork_module(dialogs QT USES tickwork_files tickwork_threads Qt6::Widgets)
tickwork_module(charts QT USES tickwork_wording tickwork_dialogs)
tickwork_module(instruments QT USES tickwork_ui_headers tickwork_control tickwork_charts tickwork_settings
    SOURCES include/tickwork/instruments.h)
tickwork_public_target(Instruments tickwork_instruments USES TickworkEngine tickwork_ui_headers Qt6::Widgets)
tickwork_precompile(core tickwork_video)
tickwork_precompile(widgets tickwork_view tickwork_dialogs tickwork_charts tickwork_instruments)

if(NOT TARGET tickwork_captures)
    message(STATUS "Tickwork::Workbench is left out, since libcsv, fast_float or RapidJSON is missing.")
    return()
endif()

tickwork_module(lab QT USES tickwork_charts tickwork_settings tickwork_simulator)
tickwork_module(logs QT USES tickwork_lab tickwork_captures)
tickwork_module(workbench QT USES tickwork_view tickwork_video tickwork_instruments tickwork_logs
    SOURCES ../resources/tickwork_icon.qrc)
file(GLOB manual CONFIGURE_DEPENDS ../README*.md ../docs/*.md ../docs/pictures/* ../docs/examples/*/main.cpp
    ../docs/examples/*/*.h)
tickwork_embed(tickwork_workbench tickwork_manual ${PROJECT_SOURCE_DIR} ${manual})
tickwork_module(commands USES tickwork_workbench)
target_compile_definitions(tickwork_workbench PUBLIC $<BUILD_INTERFACE:TICKWORK_VERSION="${PROJECT_VERSION}">)
tickwork_public_target(Workbench tickwork_commands USES TickworkView TickworkInstruments)

tickwork_precompile(widgets tickwork_lab tickwork_logs tickwork_workbench tickwork_commands)
