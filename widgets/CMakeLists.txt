# Files and pictures. The command line shares this, so it stops short of Qt Widgets.
add_library(parlor_io STATIC)
parlor_add_folders(parlor_io io)
target_link_libraries(parlor_io PUBLIC Parlor::core Qt6::Core Qt6::Gui)

add_library(parlor_widgets STATIC)
parlor_add_folders(parlor_widgets common ${PARLOR_SUBJECTS})
set_target_properties(parlor_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(parlor_widgets PUBLIC parlor_io Qt6::Widgets spdlog::spdlog)
target_compile_options(parlor_widgets PRIVATE ${PARLOR_WINDOW_OPTIMISATION})
target_precompile_headers(parlor_widgets PRIVATE ${PARLOR_STANDARD_HEADERS} <QtWidgets>)

# Art goes by its path without the extension, so a build with no SVG plugin can put PNGs in its place.
set(resources "")
foreach(folder IN ITEMS common ${PARLOR_SUBJECTS})
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*)
    foreach(file IN LISTS files)
        file(RELATIVE_PATH alias ${PROJECT_SOURCE_DIR}/resources ${file})
        string(REGEX REPLACE "\\.svg$" "" alias ${alias})
        set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${alias})
        list(APPEND resources ${file})
    endforeach()
endforeach()
qt_add_resources(parlor_widgets parlor_resources PREFIX / FILES ${resources})
