cmake_minimum_required(VERSION 3.18)
project(crisscross VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Crossways (Bridg-It), Crossed Corners, Four-in-a-Row and Gomoku")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CRISSCROSS_WEB AUTO CACHE STRING "Build the site: ON, OFF, or AUTO if its tools are found")
option(CRISSCROSS_STRICT "Treat warnings as errors" OFF)
option(CRISSCROSS_TESTS "Build the C tests and fuzzers, with ASan and UBSan; needs clang and cmocka" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Fused multiply-adds would round differently from WebAssembly, and a seed could give another game.
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wmissing-prototypes
                    -ffp-contract=off)
if(CRISSCROSS_STRICT)
  add_compile_options(-Werror)
endif()
if(CRISSCROSS_TESTS)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g)
  add_link_options(-fsanitize=address,undefined)
endif()

# Globbed, so that a new game needs only its folder and a line in src/registry.c.
file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS src/*.c)
add_library(engine OBJECT ${engine_sources})
target_include_directories(engine PUBLIC include src)
target_compile_definitions(engine PRIVATE CRISSCROSS_VERSION="${PROJECT_VERSION}")

# This search is compiled for speed, even where the rest is not.
set_source_files_properties(src/four/search.c PROPERTIES COMPILE_OPTIONS "-O2;-fno-lto")

if(CMAKE_C_COMPILER_TARGET MATCHES "^wasm32")
  target_compile_options(engine PUBLIC -Oz -flto)
  # So is Gomoku's, whose network needs vector instructions. Every supported browser has them.
  set_source_files_properties(src/gomoku/board.c src/gomoku/nnue.c src/gomoku/search.c
                              PROPERTIES COMPILE_OPTIONS "-O2;-fno-lto;-msimd128;-mno-bulk-memory")
  add_subdirectory(apps/wasm)
  return()
endif()

include(GNUInstallDirs)
set_target_properties(engine PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(engine PUBLIC m)

include(cmake/data.cmake)
include(cmake/library.cmake)
include(cmake/needed.cmake)
add_subdirectory(apps/server)
add_subdirectory(apps/cli)
include(cmake/site.cmake)
include(cmake/package.cmake)
add_subdirectory(bench EXCLUDE_FROM_ALL)
add_subdirectory(tools EXCLUDE_FROM_ALL)

if(CRISSCROSS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
