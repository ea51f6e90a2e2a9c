add_library(server_dependencies INTERFACE)
link_needed(server_dependencies event_extra event2/http.h libevent-dev)
link_needed(server_dependencies event_core event2/event.h libevent-dev)
link_needed(server_dependencies z zlib.h zlib1g-dev)
link_needed(server_dependencies sqlite3 sqlite3.h libsqlite3-dev)
link_needed(server_dependencies jansson jansson.h libjansson-dev)
link_needed(server_dependencies sodium sodium.h libsodium-dev)

set(installed_site ${CMAKE_INSTALL_FULL_DATADIR}/crisscross/web)
file(RELATIVE_PATH site_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${installed_site})
target_compile_definitions(server_dependencies INTERFACE _GNU_SOURCE
                           INSTALLED_SITE="${installed_site}" SITE_FROM_PROGRAM="${site_from_program}")
target_include_directories(server_dependencies INTERFACE .)

file(GLOB_RECURSE server_sources CONFIGURE_DEPENDS *.c)
add_library(server OBJECT ${server_sources})
target_link_libraries(server PUBLIC engine server_dependencies -pthread)
