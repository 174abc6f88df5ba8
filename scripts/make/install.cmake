# What `make install` and `make package` hold. The prefix has the build folder's bin/ and libexec/,
# and share/grundy/ has the source tree's layout, so the judge and the pages' links work unchanged.

set(CMAKE_INSTALL_MESSAGE NEVER)
install(TARGETS ${problems} grundy DESTINATION bin)
install(TARGETS grundy-limit DESTINATION libexec)
install(PROGRAMS scripts/make/grundy-judge.py DESTINATION bin RENAME grundy-judge)
install(FILES ${headers} DESTINATION include/grundy)
install(FILES ${bundles} DESTINATION share/grundy/submit)
install(FILES README.md DESTINATION share/grundy)
install(DIRECTORY common docs problems testdata DESTINATION share/grundy
        PATTERN __pycache__ EXCLUDE)
install(FILES study/game.h DESTINATION include/grundy)
install(FILES study/game.h study/rules.h study/strategy.h DESTINATION share/grundy/study)
install(DIRECTORY scripts/harness DESTINATION share/grundy/scripts PATTERN __pycache__ EXCLUDE)
install(PROGRAMS scripts/bundle.py DESTINATION share/grundy/scripts)
install(FILES scripts/judge.py DESTINATION share/grundy/scripts)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(grundyConfigVersion.cmake
                                 COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES "${PROJECT_BINARY_DIR}/grundyConfigVersion.cmake" DESTINATION share/cmake/grundy)
install(TARGETS grundy_sg EXPORT grundyConfig)
install(EXPORT grundyConfig NAMESPACE grundy:: DESTINATION share/cmake/grundy)

# CPack is not used, since it makes an empty archive under a folder with brackets in its name.
# With no component named, this would overwrite the install_manifest.txt of `make install`.
set(package "grundy-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
add_custom_target(archive
    COMMAND "${CMAKE_COMMAND}" -E env --unset=DESTDIR "${CMAKE_COMMAND}" -DCOMPONENT=Unspecified
            "-DCMAKE_INSTALL_PREFIX=${PROJECT_BINARY_DIR}/${package}" -P cmake_install.cmake
    COMMAND "${CMAKE_COMMAND}" -E tar czf ${package}.tar.gz ${package}
    COMMAND "${CMAKE_COMMAND}" -E remove_directory ${package}
    COMMAND "${CMAKE_COMMAND}" -E echo "Made ${PROJECT_BINARY_DIR}/${package}.tar.gz"
    VERBATIM)
add_dependencies(archive ${problems} grundy grundy-limit)
