pkg_check_modules(COMMON_LIBRARIES REQUIRED IMPORTED_TARGET yaml-0.1 physfs qhull_r jansson libsodium
                  minizip zlib)

# Its own headers are exposed one by one, since a link to the folder would show presentation/ too.
file(REMOVE "${PROJECT_BINARY_DIR}/include/common/common") # in case it is such a link
file(GLOB headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" *.h)
file(GLOB sources CONFIGURE_DEPENDS *.c)
driftyard_layer(common common/content)
driftyard_expose(common PUBLIC ${headers})
target_sources(common PRIVATE ${sources})
target_link_libraries(common PUBLIC PkgConfig::COMMON_LIBRARIES Threads::Threads ${CMAKE_DL_LIBS} m)
target_compile_definitions(common PUBLIC DRIFTYARD_VERSION="${PROJECT_VERSION}")

driftyard_layer(presentation common/presentation)
target_link_libraries(presentation PUBLIC common)
