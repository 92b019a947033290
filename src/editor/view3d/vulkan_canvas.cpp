#include "view3d/vulkan_canvas.h"

#include <QGuiApplication>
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
    // Before Qt 6.6, Wayland ignores that flag. There a mask limits input and not drawing, and this
    // one lies outside the window.
    if (QGuiApplication::platformName().startsWith("wayland")) {
        setMask(QRegion(-1, -1, 1, 1));
    }
}

VulkanCanvas::~VulkanCanvas() {
    destroy();  // The surface must go while the instance is still there.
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
    }
    return QWindow::event(event);
}

}  // namespace wend
