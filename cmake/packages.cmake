# A Debian package for each component but bench, and a tarball of the same.

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_FILE_NAME "driftyard-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_CONTACT Driftyard CACHE STRING "The packages' maintainer: NAME <ADDRESS>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "multiplayer space sim, with ships built from parts")
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/tarball.cmake")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
# Whatever the builder's umask.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_COMPONENTS_ALL common server)
if(DRIFTYARD_CLIENT)
    list(APPEND CPACK_COMPONENTS_ALL client)
endif()

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(same_common "driftyard-common (= ${PROJECT_VERSION})")

set(CPACK_DEBIAN_COMMON_DESCRIPTION "The base game, its content, driftyard-tool, the SDK and the manual, which
the client and the dedicated server share.")

set(CPACK_DEBIAN_SERVER_DESCRIPTION "The dedicated server, with its admin console, load-testing bots and systemd
unit. It needs no display.")
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS "${same_common}")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA
    "${PROJECT_SOURCE_DIR}/deploy/debian/postinst" "${PROJECT_SOURCE_DIR}/deploy/debian/prerm")

set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME driftyard)
set(CPACK_DEBIAN_CLIENT_DESCRIPTION "Real physics decides how ships fly and how they come apart. Build your own,
fight, and make a career in a generated universe, alone or on a server.")
# SDL loads these as it runs, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS "${same_common}, libegl1, libgl1, libgl1-mesa-dri, libgles2")

include(CPack)
