# The static site, in web/ of the build folder: this project again as WebAssembly, then the page.
if(NOT CRISSCROSS_WEB)
  return()
endif()

find_program(ESBUILD esbuild)
find_program(CLANG clang)
find_program(WASM_OPT wasm-opt)
find_file(QRCODE_JS qrcode.js PATHS /usr/share/nodejs /usr/local/lib/node_modules
          PATH_SUFFIXES qrcode-generator NO_DEFAULT_PATH)
set(wasm_probe 1)
if(ESBUILD AND CLANG AND WASM_OPT AND QRCODE_JS)
  file(WRITE ${PROJECT_BINARY_DIR}/wasm-probe.c "#include <stdio.h>\nint main(void) { return 0; }\n")
  execute_process(COMMAND ${CLANG} --target=wasm32-wasi wasm-probe.c -o wasm-probe.wasm
                  WORKING_DIRECTORY ${PROJECT_BINARY_DIR} RESULT_VARIABLE wasm_probe
                  OUTPUT_QUIET ERROR_QUIET)
endif()
if(NOT wasm_probe EQUAL 0)
  set(site_needs
      "esbuild, binaryen, node-qrcode-generator, and clang with lld, wasi-libc and its wasm32 runtime")
  if(NOT CRISSCROSS_WEB STREQUAL "AUTO")
    message(FATAL_ERROR "The site needs ${site_needs}.")
  endif()
  message(STATUS "Building without the site, which needs ${site_needs}")
  return()
endif()

include(ExternalProject)
set(wasm ${PROJECT_BINARY_DIR}/wasm/engine.wasm)
set(site ${PROJECT_BINARY_DIR}/web)
ExternalProject_Add(wasm SOURCE_DIR ${PROJECT_SOURCE_DIR} BINARY_DIR ${PROJECT_BINARY_DIR}/wasm
  CMAKE_ARGS -DCMAKE_TOOLCHAIN_FILE=${PROJECT_SOURCE_DIR}/cmake/wasm-toolchain.cmake
             -DCMAKE_BUILD_TYPE=MinSizeRel -DCRISSCROSS_STRICT=${CRISSCROSS_STRICT}
  BUILD_ALWAYS ON BUILD_BYPRODUCTS ${wasm} INSTALL_COMMAND "")

file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS web/*)
add_custom_command(OUTPUT ${site}/index.html
  COMMAND ${CMAKE_COMMAND} -E env QRCODE_JS=${QRCODE_JS} ${PROJECT_SOURCE_DIR}/web/bundle ${wasm} ${site}
  DEPENDS wasm ${wasm} ${web_sources} ${data_files} ${QRCODE_JS} VERBATIM)
add_custom_command(OUTPUT crisscross-site.zip
  COMMAND ${CMAKE_COMMAND} -E tar cf crisscross-site.zip --format=zip web
  DEPENDS ${site}/index.html VERBATIM)
add_custom_target(site ALL DEPENDS crisscross-site.zip)
install(DIRECTORY ${site} DESTINATION ${CMAKE_INSTALL_DATADIR}/crisscross)
