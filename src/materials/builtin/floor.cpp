#include "builtin.h"

namespace wend {

/// It covers the floors of mazes, where a theme or the artist has changed them from gravel.
Material floor_material() {
    return gravel_material();
}

}  // namespace wend
