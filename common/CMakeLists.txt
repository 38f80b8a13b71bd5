pkg_check_modules(COMMON_LIBRARIES REQUIRED IMPORTED_TARGET yaml-0.1 physfs qhull_r jansson libsodium)

driftyard_layer(common common)
target_link_libraries(common PUBLIC PkgConfig::COMMON_LIBRARIES Threads::Threads ${CMAKE_DL_LIBS} m)
target_compile_definitions(common PUBLIC DRIFTYARD_VERSION="${PROJECT_VERSION}")
