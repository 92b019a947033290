#include "view3d/scene_view.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMouseEvent>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "wend/files/qt_shapes.h"
#include "wend/walk/aiming.h"
#include "wend/walk/steps.h"

#include "tools/picking.h"
#include "view3d/knobs.h"
#include "view3d/scene_tools.h"
#include "view3d/statistics.h"
#include "view3d/vulkan_canvas.h"
#include "view3d/walk_bar.h"

namespace wend {

SceneView::SceneView(EditorContext& context) : context_(context) {
    setObjectName("view");
    setAccessibleName(tr("3D view"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 200);
    setMouseTracking(true);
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
    connect(&context.sharing, &Sharing::guests_changed, this, &SceneView::draw);
    connect(&context, &EditorContext::frame_wanted, this, &SceneView::frame);
    connect(&context.document, &Document::replaced, this, [this] {
        framing_ = Framing::unasked;
        tools_.cancel();
    });
    // An undo in the middle of a drag takes away what the drag began from.
    connect(&context.document.history(), &QUndoStack::indexChanged, this,
            [this] { tools_.cancel(); });
    connect(&context, &EditorContext::place_wanted, this, [this](glm::vec2 place) {
        orbit_ = {feet_at(*context_.builder.staged().world, place), 25.0F, orbit_.yaw_degrees,
                  60.0F};
        framing_ = Framing::done;
        set_walking(false);
    });
    connect(&key_timer_, &QTimer::timeout, this, &SceneView::follow_keys);
    connect(&animation_timer_, &QTimer::timeout, this, &SceneView::animate);
    connect(&context, &EditorContext::view_state_changed, this, [this] {
        setCursor(context_.view_state().tool == Tool::select ? Qt::ArrowCursor : Qt::CrossCursor);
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
    if (const auto camera =
            context_.view_state().camera ? context_.view_state().camera(*world) : std::nullopt) {
        return camera->view(pixels);
    }
    const std::optional<Body>& walker = context_.view_state().walker;
    return walker ? view_of(*world, *walker, gaze_degrees_, pixels) : orbit_.view(*world, pixels);
}

Viewport SceneView::viewport() const {
    constexpr float arms_reach = 8.0F;
    const QSize size = container_ ? container_->size() : this->size();
    Viewport viewport{view(), {size.width(), size.height()}};
    const float distance = context_.view_state().walker ? arms_reach : orbit_.distance;
    viewport.reach = handle_reach * viewport.metres_a_pixel_at(viewport.view.eye +
                                                               glm::vec3(distance, 0.0F, 0.0F));
    return viewport;
}

bool SceneView::cancel_drag() {
    const bool was_dragging = tools_.cancel();
    draw();
    return was_dragging;
}

bool SceneView::is_drawn() const {
    return frames_drawn() > 0 && canvas_->presenter().idle();
}

std::uint64_t SceneView::frames_drawn() const {
    return canvas_ ? canvas_->presenter().frames_presented() : 0;
}

void SceneView::draw() {
    const auto scene = context_.builder.staged().scene;
    if (!canvas_ || !scene || !canvas_->isExposed() || framing_ == Framing::unasked) {
        return;
    }
    take_framing();
    const ViewState& view_state = context_.view_state();
    if (view_state.panes == Panes::scene) {
        context_.in_view =
            Bounds{plan_of(orbit_.target), plan_of(orbit_.target)}.grown(0.4F * orbit_.distance);
    }
    const QSize pixels = canvas_->size() * canvas_->devicePixelRatio();
    const std::optional<FrameInfo>& last_frame = context_.headset.last_frame();
    Guides guides{.solution = view_state.solution && !view_state.growth,
                  .as_model = last_frame && last_frame->at_model};
    if (!last_frame && !view_state.camera) {
        guides.gizmos = overlays_.parts_for(
            viewport(), is_hovered_ ? std::optional(vec_of(pointer_)) : std::nullopt,
            tools_.drag());
    }
    std::ranges::move(company_(), std::back_inserter(guides.gizmos));
    canvas_->presenter().show(scene, view(), guides, {pixels.width(), pixels.height()}, seconds_,
                              last_frame ? Quality::low : view_state.quality);
}

void SceneView::animate() {
    seconds_ += static_cast<float>(since_tick_.restart()) / 1000.0F;
    draw();
}

void SceneView::frame(std::optional<ObjectId> id) {
    framed_ = id;
    framing_ = Framing::asked;
    if (isVisible()) {
        take_framing();
    }
    set_walking(false);
}

void SceneView::take_framing() {
    if (std::exchange(framing_, Framing::done) == Framing::asked) {
        const auto world = context_.builder.staged().world;
        // With all the mazes, fly low enough to show the hills and the sky too.
        orbit_ = orbit_around(*world, framed_, {width(), height()},
                              framed_ && world->find(*framed_)
                                  ? Orbit{}
                                  : Orbit{.pitch_degrees = framed_ ? 35.0F : 18.0F});
    }
}

void SceneView::leave_camera() {
    if (context_.view_state().camera) {
        context_.set(&ViewState::camera, nullptr);
    }
}

void SceneView::set_walking(bool walking) {
    leave_camera();
    if (walking) {
        context_.reveal(Panes::scene);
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
    if (tools_.drag() != nullptr) {
        return;
    }
    pointer_ = event->position();
    dragged_ = 0.0;
    leave_camera();
    const ViewState& view_state = context_.view_state();
    const bool only_looks = event->modifiers().testFlag(Qt::ControlModifier) ||
                            context_.headset.is_on() ||
                            (view_state.walker && view_state.tool == Tool::select);
    if (event->button() == Qt::LeftButton && !only_looks && context_.builder.staged().world) {
        tools_.press(viewport(), vec_of(pointer_));
    }
}

void SceneView::hover() {
    emit context_.pointed_at(place_at(pointer_));
    const auto world = context_.builder.staged().world;
    if (context_.view_state().tool != Tool::select) {
        draw();
    } else if (world) {
        const std::optional<Knob> knob = knob_at(context_, *world, viewport(), vec_of(pointer_));
        setCursor(knob ? Qt::OpenHandCursor : Qt::ArrowCursor);
        QToolTip::showText(mapToGlobal(pointer_.toPoint()),
                           knob ? "<nobr>" + knob->hint.toHtmlEscaped() + "</nobr>" : QString(),
                           this);
    }
}

void SceneView::leaveEvent(QEvent* /*event*/) {
    is_hovered_ = false;
    emit context_.pointed_at(std::nullopt);
    if (context_.view_state().tool != Tool::select) {
        draw();
    }
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
    constexpr float degrees_a_pixel = 0.3F;
    const glm::vec2 pixels = vec_of(event->position() - std::exchange(pointer_, event->position()));
    dragged_ += glm::length(pixels);
    is_hovered_ = true;
    if (event->buttons() == Qt::NoButton) {
        hover();
    } else if (tools_.drag() != nullptr) {
        if (dragged_ > drag_threshold) {
            tools_.move(viewport(), vec_of(pointer_));
            draw();
        }
    } else if (event->buttons() != Qt::RightButton || context_.view_state().walker) {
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
    const Viewport from = viewport();
    const auto hit = first_hit(*world, from.view.eye, from.ray_through(vec_of(pixel)));
    return hit ? std::optional(plan_of(*hit)) : std::nullopt;
}

void SceneView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    if (tools_.drag() != nullptr) {
        tools_.release();
        draw();
    } else if (dragged_ <= drag_threshold && context_.builder.staged().world &&
               !context_.view_state().walker) {
        const std::optional<glm::vec2> place = place_at(event->position());
        context_.document.select(place ? object_at(context_, *place, 0.5F * viewport().reach)
                                       : landscape_id);
    }
}

void SceneView::wheelEvent(QWheelEvent* event) {
    zoom(static_cast<float>(event->angleDelta().y()) / float{QWheelEvent::DefaultDeltasPerStep});
}

void SceneView::zoom(float notches) {
    leave_camera();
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
        zoom(event->key() == Qt::Key_PageUp ? 1.0F : -1.0F);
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
    // The arrows and then the letters are each in the order of `Step`.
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
    leave_camera();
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
