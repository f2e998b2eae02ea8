find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

gclab_library(gclab-base base)
target_link_libraries(gclab-base PUBLIC fmt::fmt Threads::Threads)

gclab_library(gclab-compiler java/bytecode java/syntax java/semantics java/codegen)
target_link_libraries(gclab-compiler PUBLIC gclab-base)

find_package(TBB REQUIRED)
gclab_library(gclab-engine heap threads options journal collect collectors log machine)
target_link_libraries(gclab-engine PUBLIC gclab-base PRIVATE TBB::tbb)

gclab_library(gclab-runtime java/runtime)
target_link_libraries(gclab-runtime PUBLIC gclab-compiler gclab-engine)
