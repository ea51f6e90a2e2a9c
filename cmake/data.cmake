# Links each game's data into the native library, as a C array. See src/core/data.h.
file(GLOB data_files CONFIGURE_DEPENDS src/*/*.bin)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${data_files})

set(arrays "")
set(entries "")
foreach(path ${data_files})
  file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR}/src ${path})
  string(MAKE_C_IDENTIFIER ${name} array)
  file(READ ${path} digits HEX)
  string(REGEX REPLACE ".." "0x\\0," bytes "${digits}")
  # C has no empty arrays, so each ends with a spare byte.
  string(APPEND arrays "static _Alignas(max_align_t) const uint8_t ${array}[] = {${bytes}0};\n")
  string(APPEND entries "{\"${name}\", {${array}, sizeof ${array} - 1}}, ")
endforeach()
configure_file(cmake/data.c.in data.c @ONLY)
target_sources(engine PRIVATE ${PROJECT_BINARY_DIR}/data.c)
