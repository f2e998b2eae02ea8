gclab_library(gclab-widgets theme text picture objects map graph heap inspector)
set_target_properties(gclab-widgets PROPERTIES AUTOMOC ON)
target_compile_definitions(gclab-widgets PUBLIC QT_NO_EMIT) # TBB has a function named emit
target_link_libraries(gclab-widgets PUBLIC gclab-engine Qt6::Widgets PRIVATE Qt6::Concurrent)

# The panels around the heap.
find_package(Qt6 REQUIRED COMPONENTS PrintSupport) # QCustomPlot needs it, and does not look for it
find_package(QCustomPlotQt6 REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)
gclab_library(gclab-panels controls course editor flags hands statistics timeline transcript visual_gc)
set_target_properties(gclab-panels PROPERTIES AUTOMOC ON)
target_link_libraries(gclab-panels PUBLIC gclab-widgets ${QSCINTILLA_LIBRARY} PRIVATE QCustomPlotQt6::QCustomPlotQt6)
