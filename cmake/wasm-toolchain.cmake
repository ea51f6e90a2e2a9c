set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
# Every browser that runs the page has these instructions, and they make the file smaller.
set(CMAKE_C_FLAGS_INIT "-mbulk-memory -msign-ext -mnontrapping-fptoint")
# Flags meant for the native build, such as a packager's, do not suit this one.
unset(ENV{CFLAGS})
unset(ENV{LDFLAGS})
