wend_module(share LIGHT USES exports walk
    PRIVATE Boost::headers OpenSSL::SSL Qt6::Network QrCode::generator nlohmann_json::nlohmann_json)

# Beast is slow to compile, so an edit to another file should not build it again.
set_source_files_properties(server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
