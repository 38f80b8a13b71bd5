# The SDK, laid out alike in the build tree and in an installed one.

set(sdk_headers server/sdk/sdk.h server/sdk/state.h
    common/controls.h common/error.h common/math3d.h common/motion.h common/random.h)
# These stand in for the engine's, so that modules meet none of its other names.
set(sdk_own_headers driftyard.h common/memory.h common/content/design.h)

# Puts a file of the source tree in FOLDER of both.
function(driftyard_sdk_file file folder)
    get_filename_component(name "${file}" NAME)
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${file}" "${PROJECT_BINARY_DIR}/${folder}/${name}"
         SYMBOLIC)
    install(FILES "${file}" DESTINATION "${folder}")
endfunction()

foreach(header ${sdk_headers})
    get_filename_component(folder "${header}" DIRECTORY)
    driftyard_sdk_file(${header} include/driftyard/${folder})
endforeach()
foreach(header ${sdk_own_headers})
    get_filename_component(folder "${header}" DIRECTORY)
    driftyard_sdk_file(cmake/package/include/${header} include/driftyard/${folder})
endforeach()
driftyard_sdk_file(cmake/package/DriftyardConfig.cmake lib/cmake/Driftyard)

# A module written for one release builds with every later one.
include(CMakePackageConfigHelpers)
set(sdk_version_file "${PROJECT_BINARY_DIR}/lib/cmake/Driftyard/DriftyardConfigVersion.cmake")
write_basic_package_version_file("${sdk_version_file}" COMPATIBILITY AnyNewerVersion)
install(FILES "${sdk_version_file}" DESTINATION lib/cmake/Driftyard)

# The part of `common` that needs no other library. Modules link it whether or not they are
# sanitized.
add_library(sdk_library STATIC common/error.c common/math3d.c common/random.c common/text.c)
target_include_directories(sdk_library PRIVATE "${PROJECT_BINARY_DIR}/include/common")
target_compile_options(sdk_library PRIVATE -fno-sanitize=all)
set_target_properties(sdk_library PROPERTIES OUTPUT_NAME sdk
                      ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/driftyard")
add_dependencies(game sdk_library)
install(TARGETS sdk_library ARCHIVE DESTINATION lib/driftyard)
