# What `cmake --install` installs, and the Debian package of it.

include(GNUInstallDirs)
set(share "${CMAKE_INSTALL_DATADIR}")

# With this, Windows hands the program its arguments in UTF-8, as other systems do.
if(MSVC)
    target_sources(wendscape PRIVATE wendscape.manifest)
endif()

install(TARGETS wendscape)
install(FILES wendscape.desktop DESTINATION "${share}/applications")
install(FILES wendscape.svg DESTINATION "${share}/icons/hicolor/scalable/apps")
install(FILES wendscape.xml DESTINATION "${share}/mime/packages")
install(FILES wendscape.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(DIRECTORY ../examples DESTINATION "${share}/wendscape" FILES_MATCHING PATTERN "*.wend")

set(manual "${share}/doc/wendscape")
install(FILES "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${manual}")
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${manual}" RENAME copyright)
install(FILES "${PROJECT_SOURCE_DIR}/third_party/README.md" DESTINATION "${manual}/third_party")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${manual}" PATTERN "*.sh" EXCLUDE
    PATTERN "*.js" EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME wendscape)
set(CPACK_PACKAGE_CONTACT "The Wendscape project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor of mazes in landscapes")
set(CPACK_PACKAGE_DESCRIPTION "Generates mazes or traces them from a photo, sets them among mountains, rivers
and roads, shows them on screen or in a headset, and exports them to game
engines.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are opened at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "fonts-dejavu-core, libvulkan1, mesa-vulkan-drivers | vulkan-icd, qt6-image-formats-plugin-pdf, \
qt6-image-formats-plugins, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, hicolor-icon-theme, shared-mime-info")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
