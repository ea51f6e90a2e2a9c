find_package(Threads REQUIRED)
foreach(needed "microhttpd;microhttpd.h" "edit;histedit.h")
  list(GET needed 0 name)
  list(GET needed 1 header)
  find_library(${name}_library ${name})
  find_path(${name}_headers ${header})
  if(NOT ${name}_library OR NOT ${name}_headers)
    message(FATAL_ERROR "The program needs lib${name} and its headers (Debian: lib${name}-dev).")
  endif()
endforeach()

file(GLOB cli_sources CONFIGURE_DEPENDS *.c)
add_executable(crisscross ${cli_sources})
set_target_properties(crisscross PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(crisscross SYSTEM PRIVATE ${microhttpd_headers} ${edit_headers})
target_link_libraries(crisscross PRIVATE engine ${microhttpd_library} ${edit_library}
                                         Threads::Threads)

set(installed_site ${CMAKE_INSTALL_FULL_DATADIR}/crisscross/web)
file(RELATIVE_PATH site_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${installed_site})
target_compile_definitions(crisscross PRIVATE _GNU_SOURCE INSTALLED_SITE="${installed_site}"
                                              SITE_FROM_PROGRAM="${site_from_program}")
install(TARGETS crisscross)
