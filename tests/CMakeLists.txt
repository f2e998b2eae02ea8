find_package(GTest REQUIRED)

# One test program of every source file in FOLDERS, linked with LIBRARIES.
function(gclab_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "FOLDERS;LIBRARIES")
    list(TRANSFORM test_FOLDERS APPEND "/*.cpp")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${test_FOLDERS})
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE ${test_LIBRARIES} GTest::gmock GTest::gtest_main)
    target_compile_options(${name} PRIVATE -O0) # the code under test is optimised; the assertions need not be
    target_compile_definitions(${name} PRIVATE GCLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
    set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endfunction()
gclab_test(engine-tests FOLDERS engine LIBRARIES gclab-engine)
if(GCLAB_WINDOW)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    gclab_test(heap-view-tests FOLDERS widgets/heap widgets/text LIBRARIES gclab-widgets Qt6::Test)
endif()
