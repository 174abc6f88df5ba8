# The programs that only the harness runs, and the quick tests as a target and for ctest.

function(add_helper name)
    add_executable(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec")
    set(helpers ${helpers} ${name} PARENT_SCOPE)
endfunction()

add_helper(grundy-limit scripts/harness/launcher/limit.c scripts/harness/launcher/descendants.c)
add_helper(sg-test scripts/tests/sg_test.c)
add_helper(best-play-test scripts/tests/best_play_test.c)
add_helper(solvers-test scripts/tests/solvers_test.c)
foreach(name best-play-test solvers-test)
    target_link_libraries(${name} PRIVATE study)
    set_target_properties(${name} PROPERTIES ENABLE_EXPORTS ON)
endforeach()
foreach(name scanf empty floor)
    add_helper(${name} scripts/harness/baselines/${name}.c)
endforeach()
# testdata/<id>/sweep.c becomes sweep-<id>, and so on.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" testdata/*/*.c)
foreach(source IN LISTS sources)
    string(REGEX REPLACE "testdata/(.*)/(.*)[.]c" "\\2-\\1" name ${source})
    add_helper(${name} ${source})
endforeach()

set(check "${CMAKE_COMMAND}" -E env "GRUNDY_BUILD=${PROJECT_BINARY_DIR}"
          "PYTHON=${Python3_EXECUTABLE}" "${PROJECT_SOURCE_DIR}/scripts/make/check.sh")
add_custom_target(check COMMAND ${check} USES_TERMINAL VERBATIM)
add_dependencies(check ${problems} grundy ${helpers})
enable_testing()
add_test(NAME check COMMAND ${check})
