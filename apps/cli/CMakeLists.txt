find_package(Threads REQUIRED)
add_library(cli_dependencies INTERFACE)
# Each is a library, one of its headers, and the Debian package that has both.
foreach(needed "event_extra;event2/http.h;libevent-dev" "event_core;event2/event.h;libevent-dev"
               "z;zlib.h;zlib1g-dev" "edit;histedit.h;libedit-dev")
  list(POP_FRONT needed name header package)
  find_library(${name}_library ${name})
  find_path(${name}_headers ${header})
  if(NOT ${name}_library OR NOT ${name}_headers)
    message(FATAL_ERROR "The program needs lib${name} and its headers (Debian: ${package}).")
  endif()
  target_include_directories(cli_dependencies SYSTEM INTERFACE ${${name}_headers})
  target_link_libraries(cli_dependencies INTERFACE ${${name}_library})
endforeach()

file(GLOB cli_sources CONFIGURE_DEPENDS *.c)
add_executable(crisscross ${cli_sources})
set_target_properties(crisscross PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(crisscross PRIVATE engine cli_dependencies Threads::Threads)

set(installed_site ${CMAKE_INSTALL_FULL_DATADIR}/crisscross/web)
file(RELATIVE_PATH site_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${installed_site})
target_compile_definitions(crisscross PRIVATE _GNU_SOURCE INSTALLED_SITE="${installed_site}"
                                              SITE_FROM_PROGRAM="${site_from_program}")
install(TARGETS crisscross)
