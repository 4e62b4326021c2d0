#include "app/gui/window/background_writer.h"

#include "widgets/io/files.h"

#include <QDir>
#include <QFileInfo>
#include <chrono>
#include <new>
#include <utility>

namespace parlor {
namespace {

constexpr std::chrono::milliseconds longestCatchUp(250);
constexpr std::size_t mostBytesToWaitFor = 1 << 20;

} // namespace

BackgroundWriter::BackgroundWriter(std::function<void(const QString&, const Message&)> failed,
                                   std::function<void()> recovered)
    : failed_(std::move(failed)), recovered_(std::move(recovered)), thread_([this] { writeUntilStopped(); }) {
}

BackgroundWriter::~BackgroundWriter() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    progress_.notify_all();
    thread_.join();
}

void BackgroundWriter::write(const QString& path, MakeBytes makeBytes) {
    const std::lock_guard lock(mutex_);
    waiting_.insert_or_assign(path, std::move(makeBytes));
    ++asked_;
    progress_.notify_all();
}

void BackgroundWriter::finish() {
    std::unique_lock lock(mutex_);
    progress_.wait(lock, [this] { return done_ == asked_; });
}

void BackgroundWriter::catchUp() {
    std::unique_lock lock(mutex_);
    if (!isSlow_)
        isSlow_ = !progress_.wait_for(lock, longestCatchUp, [this] { return done_ == asked_; });
}

void BackgroundWriter::writeUntilStopped() {
    std::unique_lock lock(mutex_);
    for (bool isLast = false; !isLast;) {
        progress_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
        isLast = stopping_;
        const std::uint64_t upTo = asked_;
        Batch batch = std::exchange(waiting_, {});
        lock.unlock();
        const auto start = std::chrono::steady_clock::now();
        const std::size_t bytes = writeBatch(std::move(batch));
        const auto time = std::chrono::steady_clock::now() - start;
        lock.lock();
        isSlow_ = bytes > mostBytesToWaitFor || time > longestCatchUp;
        done_ = upTo;
        progress_.notify_all();
    }
}

std::size_t BackgroundWriter::writeBatch(Batch batch) {
    const Batch earlier = std::exchange(unwritten_, {});
    batch.insert(earlier.begin(), earlier.end());
    std::size_t total = 0;
    for (const auto& file : batch) {
        const QString& path = file.first;
        const auto keepForLater = [&](const Message& cause) {
            unwritten_.insert(file);
            if (!earlier.contains(path))
                failed_(path, cause);
        };
        try {
            const std::string bytes = file.second();
            total += bytes.size();
            QDir().mkpath(QFileInfo(path).path());
            writeFile(path, bytes);
        } catch (const InputError& error) {
            keepForLater(error.message());
        } catch (const std::bad_alloc&) {
            keepForLater(Message("There is not enough memory for this."));
        }
    }
    if (!earlier.empty() && unwritten_.empty())
        recovered_();
    return total;
}

} // namespace parlor
