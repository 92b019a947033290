#pragma once

#include "blob_store.h"
#include "models/texture_files.h"

namespace wend {

/// Writes the manifest's table of materials, and keeps their picture files from one bake to the
/// next.
class WebMaterials {
public:
    /// Returns its key in the table.
    std::string add(const Material& material, bool is_coloured = false);

    /// Returns the table of those that were added since it was last taken.
    [[nodiscard]] nlohmann::json take_table(BlobStore& store);

private:
    struct Encoded {
        Material material;
        TextureFiles files;
    };

    std::map<std::string, std::pair<Material, bool>> wanted_;
    std::map<std::string, Encoded> encoded_;
};

}  // namespace wend
