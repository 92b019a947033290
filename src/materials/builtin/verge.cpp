#include "builtin.h"

namespace wend {

/// It lies in a strip round a maze.
Material verge_material() {
    return earth_material();
}

}  // namespace wend
