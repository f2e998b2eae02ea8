# The probes that tests/bench/run uses. It builds them; the default build does not.
add_executable(gclab-window-probe EXCLUDE_FROM_ALL window_probe.cpp)
target_link_libraries(gclab-window-probe PRIVATE gclab-app gclab-translations)

find_package(Qt6 REQUIRED COMPONENTS PrintSupport)
find_package(QCustomPlotQt6 REQUIRED)
add_executable(gclab-empty-window EXCLUDE_FROM_ALL baseline/empty_window.cpp)
target_link_libraries(gclab-empty-window PRIVATE Qt6::Widgets QCustomPlotQt6::QCustomPlotQt6)

# Part of the default build, since clang-tidy needs what moc makes of it.
add_library(gclab-first-frame MODULE plugin/first_frame.cpp)
set_target_properties(gclab-first-frame PROPERTIES AUTOMOC ON LIBRARY_OUTPUT_DIRECTORY generic)
target_link_libraries(gclab-first-frame PRIVATE Qt6::Widgets)

add_custom_target(bench DEPENDS gclab gclab-window-probe gclab-empty-window gclab-first-frame)
