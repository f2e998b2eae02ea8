find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)

# Every .ts file here is built in, and --lang offers it.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
add_library(gclab-translations OBJECT)
target_link_libraries(gclab-translations PRIVATE Qt6::Core)
qt_add_resources(gclab-translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
