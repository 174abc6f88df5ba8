cmake_minimum_required(VERSION 3.16)

if(CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_CURRENT_BINARY_DIR)
    message(FATAL_ERROR "Building here would overwrite the Makefile. Delete CMakeCache.txt and "
                        "CMakeFiles, then run `make` or `cmake -S . -B build`.")
endif()

project(grundy VERSION 1.4.0 LANGUAGES NONE)

# A project that fetches this one builds nothing of ours, so its paths do not matter.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    foreach(folder "${CMAKE_SOURCE_DIR}" "${CMAKE_BINARY_DIR}")
        string(REGEX REPLACE "\\[([^][]*)\\]" "\\1" unbracketed "${folder}")
        if(unbracketed MATCHES "[][#:;\"|<>]")
            message(FATAL_ERROR "CMake and make cannot build with this ${CMAKE_MATCH_0} in a path. "
                                "Rename or move the folder:\n  ${folder}")
        endif()
    endforeach()
endif()

add_library(grundy_sg INTERFACE)
add_library(grundy::sg ALIAS grundy_sg)
set_target_properties(grundy_sg PROPERTIES EXPORT_NAME sg)
target_include_directories(grundy_sg INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/common>"
                                               "$<INSTALL_INTERFACE:include/grundy>")
# A project that fetches this one wants only the headers.
if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    return()
endif()

# scripts/make/build.sh starts afresh when CC no longer says this.
set(GRUNDY_CC "$ENV{CC}" CACHE STRING "CC at the first configuration")
enable_language(C)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
# The judges compile at -O2, so that is what is tested and timed.
string(REPLACE "-O3" "-O2" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")
set(CMAKE_C_STANDARD 11)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
add_compile_options(-Wall -Wextra -pedantic)
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

# The paths that match the patterns, all counted from the top of the tree.
function(find_sources result)
    # A pattern starts with the tree's own path, in which these marks must stand for themselves.
    string(REGEX REPLACE "[][*?]" "[\\0]" top "${PROJECT_SOURCE_DIR}")
    list(TRANSFORM ARGN PREPEND "${top}/")
    file(GLOB found CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${ARGN})
    set(${result} ${found} PARENT_SCOPE)
endfunction()

find_sources(headers common/*.h)
find_sources(bundler scripts/bundle.py scripts/harness/c_text.py scripts/harness/bundling/*.py)
find_sources(problems problems/*)
list(TRANSFORM problems REPLACE "^problems/" "")
list(FILTER problems INCLUDE REGEX "^[a-z][a-z0-9_]*$")

# Each program is compiled from its bundle, so what is tested is what is submitted.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/submit")
foreach(id IN LISTS problems)
    foreach(file solution.c rules.c)
        if(NOT EXISTS "${PROJECT_SOURCE_DIR}/problems/${id}/${file}")
            message(FATAL_ERROR "problems/${id} has no ${file}; see docs/adding-a-problem.md.")
        endif()
    endforeach()
    find_sources(own_headers problems/${id}/*.h)
    set(bundle "${PROJECT_BINARY_DIR}/submit/${id}.c")
    add_custom_command(
        OUTPUT "${bundle}"
        COMMAND Python3::Interpreter "${PROJECT_SOURCE_DIR}/scripts/bundle.py" ${id} -o "${bundle}"
        DEPENDS "${PROJECT_SOURCE_DIR}/problems/${id}/solution.c" ${bundler} ${headers} ${own_headers}
        VERBATIM)
    add_executable(${id} "${bundle}")
    list(APPEND bundles "${bundle}")
    string(APPEND declarations "extern const rules ${id}_rules;\n")
    set(strategy NULL)
    if(EXISTS "${PROJECT_SOURCE_DIR}/problems/${id}/strategy.c")
        set(strategy "&${id}_strategy")
        string(APPEND declarations "extern const strategy ${id}_strategy;\n")
    endif()
    string(APPEND entries "{\"${id}\", &${id}_rules, ${strategy}, NULL}, ")
endforeach()

configure_file(study/games/problems.c.in problems.c @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS study/game.h)
file(READ study/game.h game_header HEX)
string(REGEX REPLACE ".." "0x\\0," game_header "${game_header}")
configure_file(study/games/game_header.c.in game_header.c @ONLY)
find_sources(engine study/*/*.c problems/*/rules.c problems/*/strategy.c)
add_library(study OBJECT ${engine} "${PROJECT_BINARY_DIR}/problems.c"
            "${PROJECT_BINARY_DIR}/game_header.c")
target_link_libraries(study PUBLIC ${CMAKE_DL_LIBS})
target_include_directories(study PRIVATE study)
add_executable(grundy study/main.c)
target_compile_definitions(grundy PRIVATE GRUNDY_VERSION="${PROJECT_VERSION}")
target_link_libraries(grundy PRIVATE study)
# A user's game is loaded as a library, and calls the leave_ functions of the program.
set_target_properties(grundy PROPERTIES ENABLE_EXPORTS ON)

# The judge looks for its scripts where an installed prefix has them.
configure_file(scripts/make/grundy-judge.py bin/grundy-judge COPYONLY)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/grundy")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/scripts" "${PROJECT_BINARY_DIR}/share/grundy/scripts" SYMBOLIC)

include(scripts/make/checks.cmake)
include(scripts/make/install.cmake)
