#include "view3d/scene_view.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMouseEvent>
#include <algorithm>
#include <cmath>

#include "wend/files/qt_shapes.h"
#include "wend/walk/aiming.h"
#include "wend/walk/steps.h"

#include "plan/drags.h"
#include "view3d/statistics.h"
#include "view3d/vulkan_canvas.h"
#include "view3d/walk_bar.h"

namespace wend {

SceneView::SceneView(EditorContext& context) : context_(context) {
    setObjectName("view");
    setAccessibleName(tr("3D view"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 200);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(notice_);
    notice_->setAlignment(Qt::AlignCenter);
    notice_->setWordWrap(true);
    notice_->setMargin(24);
    notice_->hide();
    try {
        canvas_ = new VulkanCanvas;
        container_ = createWindowContainer(canvas_);
        container_->setAttribute(Qt::WA_TransparentForMouseEvents);
        container_->setFocusPolicy(Qt::NoFocus);
        container_->setAcceptDrops(false);
        column->addWidget(container_, 1);
        connect(canvas_, &VulkanCanvas::frame_needed, this, &SceneView::draw);
        connect(canvas_, &VulkanCanvas::failed, this, &SceneView::give_up);
        connect(canvas_, &VulkanCanvas::drawn, new Statistics(context, *canvas_),
                &Statistics::show_frame);
    } catch (const Failure& failure) {
        give_up(failure.what());
    }

    column->addWidget(new WalkBar(context));

    connect(&context.builder, &Builder::built, this, [this] { step({0.0F, 0.0F}); });
    connect(&context.document, &Document::selection_changed, this, &SceneView::draw);
    connect(&context, &EditorContext::view_state_changed, this, &SceneView::draw);
    connect(&context.headset, &HeadsetLink::frame_shown, this, &SceneView::draw);
    connect(&context, &EditorContext::frame_wanted, this, &SceneView::frame);
    connect(&context, &EditorContext::place_wanted, this, [this](glm::vec2 place) {
        orbit_ = {feet_at(*context_.builder.staged().world, place), 25.0F, orbit_.yaw_degrees,
                  60.0F};
        set_walking(false);
    });
    connect(&key_timer_, &QTimer::timeout, this, &SceneView::follow_keys);
    connect(&animation_timer_, &QTimer::timeout, this, &SceneView::animate);
    connect(&context, &EditorContext::view_state_changed, this, [this] {
        if (!context_.view_state().animating) {
            animation_timer_.stop();
        } else if (!animation_timer_.isActive()) {
            since_tick_.start();
            animation_timer_.start(16);
        }
    });
}

void SceneView::give_up(const QString& reason) {
    notice_->setText(
        tr("There is no 3D view.\n\n%1\n\nEditing, saving and exporting still work.").arg(reason));
    notice_->show();
    if (container_) {
        container_->hide();
    }
}

View SceneView::view() const {
    const auto world = context_.builder.staged().world;
    const QSize size = container_ ? container_->size() : this->size();
    const glm::ivec2 pixels(size.width(), size.height());
    if (const std::optional<FrameInfo>& last_frame = context_.headset.last_frame()) {
        View worn = last_frame->view;
        worn.frustum = frustum_for(pixels, 80.0F);
        return worn;
    }
    const std::optional<Body>& walker = context_.view_state().walker;
    return walker ? view_of(*world, *walker, gaze_degrees_, pixels) : orbit_.view(*world, pixels);
}

bool SceneView::is_drawn() const {
    return frames_drawn() > 0 && canvas_->presenter().idle();
}

std::uint64_t SceneView::frames_drawn() const {
    return canvas_ ? canvas_->presenter().frames_presented() : 0;
}

void SceneView::draw() {
    const auto scene = context_.builder.staged().scene;
    if (!canvas_ || !scene || !canvas_->isExposed()) {
        return;
    }
    const ViewState& view_state = context_.view_state();
    const QSize pixels = canvas_->size() * canvas_->devicePixelRatio();
    const std::optional<FrameInfo>& last_frame = context_.headset.last_frame();
    const Guides guides{.selected = view_state.walker || last_frame
                                        ? std::nullopt
                                        : std::optional(context_.document.selection()),
                        .solution = view_state.solution && !view_state.growth,
                        .as_model = last_frame && last_frame->at_model};
    canvas_->presenter().show(scene, view(), guides, {pixels.width(), pixels.height()}, seconds_,
                              last_frame ? Quality::low : view_state.quality);
}

void SceneView::animate() {
    seconds_ += static_cast<float>(since_tick_.restart()) / 1000.0F;
    draw();
}

void SceneView::frame(std::optional<ObjectId> id) {
    const auto world = context_.builder.staged().world;
    const glm::ivec2 pixels(width(), height());
    // With all the mazes, fly low enough to show the hills and the sky too.
    orbit_ =
        orbit_around(*world, id, pixels,
                     id && world->find(*id) ? Orbit{} : Orbit{.pitch_degrees = id ? 35.0F : 18.0F});
    set_walking(false);
}

void SceneView::set_walking(bool walking) {
    if (walking) {
        gaze_degrees_ = 0.0F;
        setFocus();
    }
    context_.set(&ViewState::walker, walking ? std::optional(context_.arrival()) : std::nullopt);
}

void SceneView::turn(glm::vec2 degrees) {
    if (std::optional<Body> walker = context_.view_state().walker) {
        walker->yaw_degrees = std::fmod(walker->yaw_degrees + degrees.x + 360.0F, 360.0F);
        gaze_degrees_ = std::clamp(gaze_degrees_ - degrees.y, -85.0F, 85.0F);
        context_.set(&ViewState::walker, walker);
    } else {
        orbit_.yaw_degrees += degrees.x;
        orbit_.pitch_degrees = std::clamp(orbit_.pitch_degrees + degrees.y, 2.0F, 89.0F);
        draw();
    }
}

void SceneView::step(glm::vec2 metres_right_and_ahead) {
    const auto world = context_.builder.staged().world;
    if (!world) {
        return;
    }
    std::optional<Body> walker = context_.view_state().walker;
    const glm::vec2 ahead = walker.value_or(Body{.yaw_degrees = orbit_.yaw_degrees}).forward();
    const glm::vec2 stride =
        quarter_turn(ahead) * metres_right_and_ahead.x + ahead * metres_right_and_ahead.y;
    if (walker) {
        walker = walk(*world, *walker, stride);
        context_.set(&ViewState::walker, walker);
        return;
    }
    if (stride != glm::vec2(0.0F)) {
        const Bounds map = world->ground().bounds();
        const glm::vec2 target = glm::vec2(orbit_.target.x, orbit_.target.z) + stride;
        orbit_.target = feet_at(*world, glm::clamp(target, map.low, map.high));
    }
    draw();
}

void SceneView::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
    dragged_ = 0.0;
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
    constexpr float degrees_a_pixel = 0.3F;
    const glm::vec2 pixels = vec_of(event->position() - std::exchange(pointer_, event->position()));
    dragged_ += glm::length(pixels);
    if (event->buttons() == Qt::LeftButton || context_.view_state().walker) {
        turn(pixels * degrees_a_pixel);
    } else {
        step(glm::vec2(-pixels.x, pixels.y) * orbit_.distance /
             static_cast<float>(std::min(width(), height())));
    }
}

std::optional<glm::vec2> SceneView::place_at(QPointF pixel) const {
    const auto world = context_.builder.staged().world;
    if (!world) {
        return std::nullopt;
    }
    const View from = view();
    const auto hit =
        first_hit(*world, from.eye, from.ray(vec_of(pixel) / glm::vec2(width(), height())));
    return hit ? std::optional(plan_of(*hit)) : std::nullopt;
}

void SceneView::mouseReleaseEvent(QMouseEvent* event) {
    const auto world = context_.builder.staged().world;
    if (event->button() != Qt::LeftButton || dragged_ > 4.0 || !world ||
        context_.view_state().walker) {
        return;
    }
    const std::optional<glm::vec2> place = place_at(event->position());
    context_.document.select(place ? object_at(context_, *place) : landscape_id);
}

void SceneView::wheelEvent(QWheelEvent* event) {
    draw_near(static_cast<float>(event->angleDelta().y()) /
              float{QWheelEvent::DefaultDeltasPerStep});
}

void SceneView::draw_near(float notches) {
    if (context_.view_state().walker) {
        step({0.0F, 0.75F * notches});
    } else {
        orbit_.distance = std::clamp(orbit_.distance * std::pow(0.85F, notches), 3.0F,
                                     context_.builder.staged().scene
                                         ? context_.builder.staged().scene->horizon / 2.0F
                                         : 3.0F);
        draw();
    }
}

void SceneView::keyPressEvent(QKeyEvent* event) {
    constexpr std::array moving{Qt::Key_W,  Qt::Key_A,    Qt::Key_S,    Qt::Key_D,
                                Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right};
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown) {
        draw_near(event->key() == Qt::Key_PageUp ? 1.0F : -1.0F);
    } else if (std::ranges::count(moving, event->key()) == 0) {
        QWidget::keyPressEvent(event);
    } else if (!take_step(event->key()) && keys_.insert(event->key()).second &&
               !key_timer_.isActive()) {
        since_step_.start();
        key_timer_.start(16);
    }
}

bool SceneView::take_step(int key) {
    const auto world = context_.builder.staged().world;
    const ViewState& view_state = context_.view_state();
    if (!view_state.stepping || !view_state.walker || !world) {
        return false;
    }
    // In the order of `Step`, twice.
    constexpr std::array keys{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right,
                              Qt::Key_W,  Qt::Key_S,    Qt::Key_A,    Qt::Key_D};
    const auto step = static_cast<Step>((std::ranges::find(keys, key) - keys.begin()) % 4);
    const std::optional<Body> next = stepped(*world, *view_state.walker, step);
    if (next) {
        keys_.clear();
        gaze_degrees_ = 0.0F;
        context_.set(&ViewState::walker, next);
    }
    return next.has_value();
}

void SceneView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        follow_keys();  // So that the shortest tap counts.
        keys_.erase(event->key());
    }
}

void SceneView::focusOutEvent(QFocusEvent* /*event*/) {
    keys_.clear();
}

void SceneView::follow_keys() {
    if (keys_.empty()) {
        key_timer_.stop();
        return;
    }
    constexpr float turning_speed = 100.0F;  // Degrees a second.
    const auto axis = [&](int less, int more) {
        return static_cast<float>(keys_.count(more)) - static_cast<float>(keys_.count(less));
    };
    const float seconds = std::min(static_cast<float>(since_step_.restart()) / 1000.0F, 0.25F);
    const float haste = QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? 3.0F : 1.0F;
    const float speed = context_.view_state().walker ? walking_speed : orbit_.distance / 2.0F;
    const glm::vec2 way(axis(Qt::Key_A, Qt::Key_D),
                        axis(Qt::Key_S, Qt::Key_W) + axis(Qt::Key_Down, Qt::Key_Up));
    turn({axis(Qt::Key_Left, Qt::Key_Right) * turning_speed * seconds, 0.0F});
    step(way / std::max(glm::length(way), 1.0F) * speed * haste * seconds);
}

}  // namespace wend
