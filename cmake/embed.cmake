# cmake -DROOT=folder -DFILES=list -DOUTPUT=file.c -P embed.cmake
# Writes the array that cli/package/embedded.h declares.
set(bytes "")
foreach(path IN LISTS FILES)
  string(HEX "${path}" name)
  file(READ "${ROOT}/${path}" text HEX)
  string(REGEX REPLACE "(..)" "0x\\1," listed "${name}00${text}00")
  string(APPEND bytes "${listed}\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"package/embedded.h\"\nconst unsigned char embedded_files[] = {\n${bytes}0};\n")
