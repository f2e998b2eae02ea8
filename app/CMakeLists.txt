gclab_library(gclab-app commands scenario)
set_target_properties(gclab-app PROPERTIES AUTOMOC ON)
target_link_libraries(gclab-app PUBLIC gclab-widgets gclab-runtime gclab-compiler)

add_executable(gclab main.cpp)
target_compile_definitions(gclab PRIVATE GCLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(gclab PRIVATE gclab-app gclab-translations)
set_target_properties(gclab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
