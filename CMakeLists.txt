cmake_minimum_required(VERSION 3.22)
project(gclab VERSION 0.3.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")

option(GCLAB_WINDOW "Build the program itself; without it, only core-gc, which needs no Qt" ON)
option(GCLAB_TESTS "Build the tests" ON)
set(GCLAB_SANITIZE "" CACHE STRING "Sanitizers: thread, or address,undefined")

add_compile_options(-Wall -Wextra -Werror -Wno-missing-field-initializers)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    add_compile_options(-mpopcnt) # compaction finds new addresses by counting bits
endif()
if(GCLAB_SANITIZE)
    add_compile_options(-fsanitize=${GCLAB_SANITIZE} -fno-sanitize-recover=all -O1 -g1)
    add_link_options(-fsanitize=${GCLAB_SANITIZE})
endif()
include_directories(${PROJECT_SOURCE_DIR})

# A library of every source file in the given folders, which are relative to the caller's.
function(gclab_library name)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
    add_library(${name} STATIC ${files})
endfunction()

add_subdirectory(core-gc)
if(GCLAB_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Svg Widgets)
    set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF) # with them, moc 6.4 reads <concepts> and fails on it
    set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CHRONO) # and without them it fails on <chrono>, so it skips that
    add_subdirectory(widgets)
    add_subdirectory(translations)
    add_subdirectory(app)
    add_subdirectory(resources/packaging)
endif()
if(GCLAB_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
