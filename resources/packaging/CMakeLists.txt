# `cmake --install build` and `cpack --config build/CPackConfig.cmake`. Examples, lessons, the Java library and the
# translations are built into the program, so it needs nothing beside it.
include(GNUInstallDirs)

configure_file(gclab.1.in gclab.1 @ONLY)
file(ARCHIVE_CREATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/gclab.1.gz PATHS ${CMAKE_CURRENT_BINARY_DIR}/gclab.1
     FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)

install(TARGETS gclab)
install(FILES gclab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES gclab.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES gclab.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gclab.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES copyright ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
        DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The gclab project" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "shows how Java's garbage collectors work by running them")
set(CPACK_PACKAGE_DESCRIPTION "gclab runs Java programs on working models of HotSpot's Serial, Parallel, CMS
and G1 collectors, and draws and explains every step. It has a course for
learners, and can watch the heap of a real JVM as Visual GC does.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see: the X11 and offscreen platforms, fonts, and the
# translations of Qt's own dialogs.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-translations-l10n, fonts-inter, fonts-jetbrains-mono, fonts-dejavu-core, fonts-noto-cjk, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
include(CPack)
