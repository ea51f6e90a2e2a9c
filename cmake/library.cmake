# The static and shared libraries, and the files by which other projects find them.
include(CMakePackageConfigHelpers)

add_library(shared SHARED $<TARGET_OBJECTS:engine>)
set_target_properties(shared PROPERTIES EXPORT_NAME crisscross VERSION ${PROJECT_VERSION}
                                        SOVERSION ${PROJECT_VERSION_MAJOR})
target_link_libraries(shared PRIVATE m)

if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_OBJCOPY)
  # One object with its inner names made local, so that they cannot clash with a program's own.
  add_custom_command(OUTPUT crisscross.o
    COMMAND ${CMAKE_LINKER} -r -o crisscross.o $<TARGET_OBJECTS:engine>
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden crisscross.o
    DEPENDS engine $<TARGET_OBJECTS:engine> COMMAND_EXPAND_LISTS VERBATIM)
  add_library(static STATIC ${CMAKE_CURRENT_BINARY_DIR}/crisscross.o)
else()
  add_library(static STATIC $<TARGET_OBJECTS:engine>)
endif()
target_link_libraries(static INTERFACE m)

foreach(library shared static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME crisscross LINKER_LANGUAGE C)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/crisscross)
install(TARGETS shared static EXPORT crisscross)
install(FILES include/crisscross.h TYPE INCLUDE)
install(EXPORT crisscross NAMESPACE crisscross:: FILE crisscross-config.cmake
        DESTINATION ${package_dir})
write_basic_package_version_file(crisscross-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/crisscross-config-version.cmake DESTINATION ${package_dir})

# Paths relative to the .pc file hold under any --prefix, and inside the .deb.
set(pc_dir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
file(RELATIVE_PATH pc_to_headers ${pc_dir} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(packaging/crisscross.pc.in crisscross.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/crisscross.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
