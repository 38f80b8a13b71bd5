cmake_minimum_required(VERSION 3.18)
project(driftyard VERSION 0.1.0 LANGUAGES C)

find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL QUIET sdl2)

option(DRIFTYARD_CLIENT "Build the graphical client (by default, where SDL2 is)" ${SDL_FOUND})
if(NOT DRIFTYARD_CLIENT)
    message(STATUS "Leaving out the graphical client; -DDRIFTYARD_CLIENT=ON asks for it")
endif()
option(DRIFTYARD_TESTS "Build the unit tests" OFF)
option(DRIFTYARD_WERROR "Treat warnings as errors" OFF)
set(DRIFTYARD_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/compiler.cmake)
include(cmake/layers.cmake)

add_subdirectory(common)
add_subdirectory(protocol)
add_subdirectory(server)
add_subdirectory(client)
add_subdirectory(assets)
add_subdirectory(tests/bench)

if(DRIFTYARD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
