find_library(cmocka_library cmocka REQUIRED)
add_compile_definitions(_GNU_SOURCE)
# cmocka's assertion macros convert signed values freely, and the formatter splits long strings.
add_compile_options(-Wno-sign-conversion -Wno-string-concatenation)

add_library(test_support OBJECT c/support.c c/device.c c/dialog.c c/model.c literal/crossways.c
                                literal/minimax.c)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC DATA_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/data"
                                               PROGRAM="$<TARGET_FILE:crisscross>")
target_link_libraries(test_support PUBLIC engine ${cmocka_library})

file(GLOB test_sources CONFIGURE_DEPENDS c/*_test.c)
foreach(source ${test_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support engine)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

# What links this has one more game, which is slow and unsolved.
add_library(slow_game OBJECT c/slow_game.c)
target_link_libraries(slow_game PUBLIC engine)
target_link_options(slow_game INTERFACE LINKER:--wrap=game_at)
add_executable(slow_program $<TARGET_OBJECTS:crisscross>)
target_link_libraries(slow_program PRIVATE slow_game engine server cli_dependencies -pthread)
target_link_libraries(conformance_test PRIVATE slow_game)
target_link_libraries(slow_game_test PRIVATE slow_game)
target_compile_definitions(slow_game_test PRIVATE SLOW_PROGRAM="$<TARGET_FILE:slow_program>")
add_dependencies(slow_game_test slow_program)

target_sources(live_model_test PRIVATE c/network.c)
target_link_libraries(live_model_test PRIVATE server)
target_link_options(memory_test PRIVATE LINKER:--wrap=calloc,--wrap=realloc)

add_executable(selfplay ../examples/selfplay.c)
target_link_libraries(selfplay PRIVATE static)
add_test(NAME example COMMAND selfplay)
set_tests_properties(example PROPERTIES PASS_REGULAR_EXPRESSION "Result: (red|blue)\n$")

# The fuzzers have their own copy of the engine, since tracing it would slow the other tests.
add_library(traced_engine OBJECT ${engine_sources} ../apps/cli/gtp.c fuzz/fuzz.c)
target_include_directories(traced_engine PUBLIC ../include ../src)
target_compile_definitions(traced_engine PRIVATE CRISSCROSS_VERSION="${PROJECT_VERSION}")
set_target_properties(traced_engine PROPERTIES EXPORT_COMPILE_COMMANDS OFF) # lint each file once
target_compile_options(traced_engine PUBLIC -fsanitize=fuzzer-no-link)
foreach(parser typed record link board gtp stored live)
  add_executable(fuzz_${parser} fuzz/${parser}.c)
  target_link_libraries(fuzz_${parser} PRIVATE traced_engine m)
  target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
  # These two play and solve, so each of their runs is slow.
  set(runs 4000)
  if(parser MATCHES "typed|stored")
    set(runs 1500)
  endif()
  add_test(NAME fuzz_${parser}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/run $<TARGET_FILE:fuzz_${parser}> -seed=1 -runs=${runs})
endforeach()

# The server is traced where it is, since no other test here runs it.
target_compile_options(server PRIVATE -fsanitize=fuzzer-no-link)
target_link_libraries(fuzz_live PRIVATE server)
