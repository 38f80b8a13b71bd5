pkg_check_modules(ENET REQUIRED IMPORTED_TARGET libenet)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
# msgpack-c changed its pkg-config name in version 6.
pkg_search_module(MSGPACK REQUIRED IMPORTED_TARGET msgpack-c msgpack)

driftyard_layer(protocol protocol)
target_link_libraries(protocol PUBLIC common PkgConfig::MSGPACK
                      PRIVATE PkgConfig::ENET PkgConfig::ZLIB)
