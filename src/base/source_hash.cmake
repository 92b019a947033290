# Writes source_hash.h, which holds one hash of all the SOURCES.

foreach(source IN LISTS SOURCES)
    file(MD5 "${source}" hash)
    string(MD5 whole "${whole}${hash}")
endforeach()
file(WRITE source_hash.h "#pragma once\n\ninline constexpr auto source_hash = \"${whole}\";\n")
