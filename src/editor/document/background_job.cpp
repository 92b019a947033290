#include "document/background_job.h"

#include <QCoreApplication>
#include <cassert>
#include <new>

#include "wend/base/cancel.h"

namespace wend {

void BackgroundJob::wait() const {
    while (is_running()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents |
                                        QEventLoop::ExcludeUserInputEvents);
    }
}

void BackgroundJob::start(Work work) {
    assert(!is_running());
    clock_.start();
    thread_ = std::jthread([this, work = std::move(work)](const std::stop_token& stop) {
        const auto failing = [this](const Failure& failure) {
            return [this, failure] { emit failed(failure); };
        };
        Delivery delivery;
        try {
            delivery = work(stop);
        } catch (const Cancelled&) {
            delivery = nullptr;
        } catch (const Failure& failure) {
            delivery = failing(failure);
        } catch (const std::bad_alloc&) {
            delivery =
                failing(system_failure("There is not enough memory. Try something smaller."));
        }
        QMetaObject::invokeMethod(this, [this, delivery, stop] {
            thread_.join();
            if (delivery && !stop.stop_requested()) {
                delivery();
            }
            emit ended();
        });
    });
}

}  // namespace wend
