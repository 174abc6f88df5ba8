cmake_minimum_required(VERSION 3.16)

if(CMAKE_SOURCE_DIR STREQUAL CMAKE_BINARY_DIR AND CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    message(FATAL_ERROR "Building here would overwrite the Makefile. Delete CMakeCache.txt and "
                        "CMakeFiles, then run `make` or `cmake -S . -B build`.")
endif()

project(grundy VERSION 1.0.0 LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
# The judges compile at -O2, so that is what is tested and timed.
string(REPLACE "-O3" "-O2" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")
set(CMAKE_C_STANDARD 11)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
add_compile_options(-Wall -Wextra -pedantic)
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

file(GLOB headers CONFIGURE_DEPENDS common/*.h)
file(GLOB problems CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/problems" problems/*)
list(FILTER problems INCLUDE REGEX "^[a-z][a-z0-9_]*$")

# Each program is compiled from its bundle, so what is tested is what is submitted.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/submit")
foreach(id IN LISTS problems)
    set(bundle "${PROJECT_BINARY_DIR}/submit/${id}.c")
    add_custom_command(
        OUTPUT "${bundle}"
        COMMAND Python3::Interpreter "${PROJECT_SOURCE_DIR}/scripts/bundle.py" ${id} -o "${bundle}"
        DEPENDS problems/${id}/solution.c scripts/bundle.py ${headers}
        VERBATIM)
    add_executable(${id} "${bundle}")
endforeach()
set(programs ${problems})

add_executable(sg-test scripts/tests/sg_test.c)
set_target_properties(sg-test PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec")
list(APPEND programs sg-test)

set(check "${CMAKE_COMMAND}" -E env "GRUNDY_BUILD=${PROJECT_BINARY_DIR}"
          "PYTHON=${Python3_EXECUTABLE}" "${PROJECT_SOURCE_DIR}/scripts/check.sh")
add_custom_target(check COMMAND ${check} USES_TERMINAL VERBATIM)
add_dependencies(check ${programs})
enable_testing()
add_test(NAME check COMMAND ${check})
