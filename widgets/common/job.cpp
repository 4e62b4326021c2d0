#include "widgets/common/job.h"

#include <QCoreApplication>
#include <QThreadPool>
#include <new>

namespace parlor {
namespace {

QThreadPool& jobPool() {
    // More threads than cores, so that a hint never queues behind an endless analysis. Solvers recurse, and
    // some platforms give a thread only half a megabyte.
    constexpr int mostJobs = 32;
    constexpr uint stackBytes = 16 << 20;
    static QThreadPool pool;
    pool.setMaxThreadCount(mostJobs);
    pool.setStackSize(stackBytes);
    return pool;
}

} // namespace

void JobContext::post(std::function<void()> action) const {
    // Cancelling happens on the window's thread too, so this check cannot race with it.
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [self = shared_from_this(), action = std::move(action)] {
            if (!self->cancelled())
                action();
        },
        Qt::QueuedConnection);
}

Job::Job(QObject* parent) : QObject(parent) {}

Job::~Job() {
    if (context_)
        context_->cancel();
}

void Job::cancel() {
    if (!context_)
        return;
    std::exchange(context_, nullptr)->cancel();
    emit runningChanged();
}

void Job::abandon() {
    cancel();
    emit abandoned();
}

void Job::waitForAll() {
    jobPool().waitForDone();
}

void Job::launch(const QString& title, Task task) {
    if (context_)
        context_->cancel();
    context_ = std::make_shared<JobContext>();
    title_ = title;
    ++serial_;
    jobPool().start([this, context = context_, task = std::move(task)] {
        const auto failure = [](const Message& message) { return [message] { throw InputError(message); }; };
        std::function<void()> deliver;
        try {
            deliver = task(*context);
        } catch (const InputError& error) {
            deliver = failure(error.message());
        } catch (const std::bad_alloc&) {
            deliver = failure(Message("There is not enough memory for this."));
        } catch (const std::exception& error) {
            deliver = failure(Message("Something went wrong: %1", error.what()));
        }
        context->post([this, deliver = std::move(deliver)] { finish(deliver); });
    });
    emit runningChanged();
}

void Job::finish(const std::function<void()>& deliver) {
    context_.reset();
    try {
        deliver();
    } catch (const InputError& error) {
        emit failed(error.message());
    }
    emit runningChanged();
}

} // namespace parlor
