# CPack reads this for each kind of package. The tarball is one folder that holds every packaged
# component; CPack's own way of joining components would leave that folder out.
if(CPACK_GENERATOR STREQUAL "TGZ")
    set(build_folder_and_project ${CPACK_INSTALL_CMAKE_PROJECTS})
    list(SUBLIST build_folder_and_project 0 2 build_folder_and_project)
    set(CPACK_INSTALL_CMAKE_PROJECTS "")
    foreach(component ${CPACK_COMPONENTS_ALL})
        list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${build_folder_and_project} ${component} /)
    endforeach()
endif()
