# Run by CPack on the staged files: adds what Debian asks of a package and a prefix has no use for.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
set(doc ${share}/doc/crisscross)

string(TIMESTAMP package_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(${CMAKE_CURRENT_LIST_DIR}/changelog.in ${doc}/changelog @ONLY NO_SOURCE_PERMISSIONS)
configure_file(${CMAKE_CURRENT_LIST_DIR}/copyright ${doc}/copyright COPYONLY NO_SOURCE_PERMISSIONS)
configure_file(${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${share}/lintian/overrides/crisscross
               COPYONLY NO_SOURCE_PERMISSIONS)
# Shipped, and left for the owner of the machine to enable.
configure_file(${CMAKE_CURRENT_LIST_DIR}/crisscross.service
               ${CPACK_TEMPORARY_DIRECTORY}/lib/systemd/system/crisscross.service
               COPYONLY NO_SOURCE_PERMISSIONS)
execute_process(COMMAND gzip -9n ${doc}/changelog ${share}/man/man6/crisscross.6
                COMMAND_ERROR_IS_FATAL ANY)
# Folders would otherwise follow the umask of whoever builds the package.
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
