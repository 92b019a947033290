#pragma once

#include <algorithm>

#include "wend/files/project_file.h"
#include "wend/scene/staging.h"

#include "presenters/offscreen_presenter.h"
#include "studio.h"

namespace wend {

inline constexpr glm::ivec2 postcard{96, 96};

struct Outdoors : Validated {
    Picture picture_of(const Scene& scene, const View& view, float seconds = 0.0F) {
        return presenter.render({scene, {&view, 1}, {}, seconds}).front();
    }

    Picture picture_of(const Project& project, glm::vec3 eye, glm::vec3 target,
                       float seconds = 0.0F) {
        staged = stage(project, staged);
        return picture_of(*staged.scene, look_at(eye, target, lens), seconds);
    }

    Instance instance{Instance::Use::pictures};
    Gpu gpu{instance};
    OffscreenPresenter presenter{gpu, postcard, Quality::low};
    Frustum lens = frustum_for(postcard, 50.0F);
    Staged staged;
};

inline Project under_a_clear_sky(Project project) {
    project.weather.cloud_cover = 0.0F;
    return project;
}

inline Project example(const std::string& name) {
    return open_project(QString::fromStdString(WEND_EXAMPLES "/" + name + ".wend"));
}

inline int count_of(const Picture& picture, const std::function<bool(Colour)>& is_wanted) {
    return static_cast<int>(std::ranges::count_if(picture.values(), is_wanted));
}

}  // namespace wend
