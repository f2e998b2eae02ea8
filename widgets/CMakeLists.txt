gclab_library(gclab-widgets theme text heap)
set_target_properties(gclab-widgets PROPERTIES AUTOMOC ON)
target_compile_definitions(gclab-widgets PUBLIC QT_NO_EMIT) # TBB has a function named emit
target_link_libraries(gclab-widgets PUBLIC gclab-engine Qt6::Widgets PRIVATE Qt6::Concurrent)
