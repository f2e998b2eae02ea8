find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

gclab_library(gclab-base base)
target_link_libraries(gclab-base PUBLIC fmt::fmt Threads::Threads)
