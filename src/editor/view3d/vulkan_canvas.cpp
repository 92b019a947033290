#include "view3d/vulkan_canvas.h"

#include <QCoreApplication>
#include <QPlatformSurfaceEvent>

namespace wend {

VulkanCanvas::VulkanCanvas()
    : presenter_(
          [this](const Failure& failure) {
              QMetaObject::invokeMethod(this, [this, failure] { emit failed(failure.what()); });
          },
          [this](const FrameFigures& figures) {
              QMetaObject::invokeMethod(this, [this, figures] { emit drawn(figures); });
          }) {
    instance_.setVkInstance(presenter_.instance());
    if (!instance_.create()) {
        throw system_failure("This window system cannot show Vulkan.");
    }
    setSurfaceType(VulkanSurface);
    setVulkanInstance(&instance_);
    setFlag(Qt::WindowTransparentForInput);
}

VulkanCanvas::~VulkanCanvas() {
    destroy();  // The surface must go while the instance is still there.
}

bool VulkanCanvas::pass_to_parent(const QSinglePointEvent& event) {
    if (parent() == nullptr) {
        return false;
    }
    const QPointF at = event.position() + position();
    if (const auto* const wheel = dynamic_cast<const QWheelEvent*>(&event)) {
        QWheelEvent passed(at, wheel->globalPosition(), wheel->pixelDelta(), wheel->angleDelta(),
                           wheel->buttons(), wheel->modifiers(), wheel->phase(), wheel->inverted());
        return QCoreApplication::sendEvent(parent(), &passed);
    }
    if (dynamic_cast<const QMouseEvent*>(&event) != nullptr) {
        QMouseEvent passed(event.type(), at, at, event.globalPosition(), event.button(),
                           event.buttons(), event.modifiers());
        return QCoreApplication::sendEvent(parent(), &passed);
    }
    return false;
}

bool VulkanCanvas::event(QEvent* event) {
    if (event->type() == QEvent::PlatformSurface &&
        static_cast<QPlatformSurfaceEvent*>(event)->surfaceEventType() ==
            QPlatformSurfaceEvent::SurfaceAboutToBeDestroyed) {
        presenter_.detach();
        attached_ = false;
    } else if ((event->type() == QEvent::Expose || event->type() == QEvent::Resize) &&
               isExposed()) {
        if (!std::exchange(attached_, true)) {
            presenter_.attach(QVulkanInstance::surfaceForWindow(this));
        }
        emit frame_needed();
    } else if (event->isSinglePointEvent() &&
               pass_to_parent(*static_cast<QSinglePointEvent*>(event))) {
        return true;
    }
    return QWindow::event(event);
}

}  // namespace wend
