#include "cached_maps.h"

#include <array>
#include <optional>

#include "wend/base/cache.h"

namespace wend {

SharedMaps cached_on_disk(const std::string& name, const SharedMaps& painted) {
    return SharedMaps([entry = name + ".maps", source = std::optional(painted)]() mutable {
        constexpr std::array every_map{&Maps::colour, &Maps::normals, &Maps::occlusion_roughness};
        Maps maps;
        std::string bytes = read_cached(entry);
        if (std::string_view unread = bytes; !unread.empty()) {
            for (const auto map : every_map) {
                maps.*map = take_grid<Colour>(unread);
            }
        } else {
            maps = **source;
            for (const auto map : every_map) {
                append_grid(bytes, maps.*map);
            }
            write_cached(entry, bytes);
        }
        source.reset();  // This frees its copy of the pictures.
        return maps;
    });
}

}  // namespace wend
