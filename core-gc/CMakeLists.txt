find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

gclab_library(gclab-base base)
target_link_libraries(gclab-base PUBLIC fmt::fmt Threads::Threads)

gclab_library(gclab-compiler java/bytecode java/syntax java/semantics java/codegen)
target_link_libraries(gclab-compiler PUBLIC gclab-base)
find_package(pegtl REQUIRED)
target_link_libraries(gclab-compiler PRIVATE taocpp::pegtl)

# The Java library goes into the binary as source text. The list is rewritten only when a file comes or goes.
set(java_library ${PROJECT_SOURCE_DIR}/resources/java)
file(GLOB_RECURSE java_files CONFIGURE_DEPENDS ${java_library}/*.java)
file(CONFIGURE OUTPUT java_library.list CONTENT "${java_files}")
add_custom_command(OUTPUT java_library.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${java_library} -DOUTPUT=java_library.cpp
            -P ${CMAKE_CURRENT_SOURCE_DIR}/java/embed_library.cmake
    DEPENDS ${java_files} ${CMAKE_CURRENT_BINARY_DIR}/java_library.list java/embed_library.cmake)
target_sources(gclab-compiler PRIVATE java/compiler.cpp ${CMAKE_CURRENT_BINARY_DIR}/java_library.cpp)

find_package(TBB REQUIRED)
gclab_library(gclab-engine heap threads options journal collect collectors log machine statistics attach)
target_link_libraries(gclab-engine PUBLIC gclab-base PRIVATE TBB::tbb)

gclab_library(gclab-runtime java/runtime)
target_link_libraries(gclab-runtime PUBLIC gclab-compiler gclab-engine)
