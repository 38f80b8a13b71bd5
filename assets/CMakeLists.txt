file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/driftyard")
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/base" "${PROJECT_BINARY_DIR}/share/driftyard/base"
     SYMBOLIC)
install(DIRECTORY base DESTINATION share/driftyard)
