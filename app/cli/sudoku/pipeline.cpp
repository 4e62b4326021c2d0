#include "app/cli/sudoku/pipeline.h"

#include "app/cli/common/input.h"
#include "core/base/parallel.h"
#include "core/sudoku/formats/reader.h"
#include "core/sudoku/photo/photo.h"
#include "core/text/decoding.h"
#include "core/text/numbers.h"
#include "widgets/io/files.h"
#include "widgets/io/pictures.h"

#include <algorithm>
#include <condition_variable>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

namespace parlor::sudoku {
namespace {

/// A file's entries, read only as far as they are asked for.
class EntryStream {
public:
    explicit EntryStream(const std::string& path) : file_(openFile(QString::fromStdString(path))) {}

    /// Up to `count` entries; none at the end.
    std::vector<Entry> take(std::size_t count) {
        while (next_ == entries_.size() && !isAtEnd_)
            readMore();
        const auto first = entries_.begin() + static_cast<std::ptrdiff_t>(next_);
        count = std::min(count, entries_.size() - next_);
        next_ += count;
        return {first, first + static_cast<std::ptrdiff_t>(count)};
    }

    /// Negative for a pipe.
    [[nodiscard]] double fractionTaken() const {
        if (file_->isSequential() || entries_.empty())
            return -1;
        const double waiting = 1 - static_cast<double>(next_) / static_cast<double>(entries_.size());
        return (static_cast<double>(file_->pos()) - waiting * static_cast<double>(text_.size())) /
               static_cast<double>(file_->size());
    }

    /// What ended the reading early, if anything did.
    [[nodiscard]] const Message& failure() const { return failure_; }

    /// Nothing unless the file is a picture.
    [[nodiscard]] const std::optional<Reading>& reading() const { return reading_; }

private:
    void readPicture(std::string bytes) {
        for (std::string piece; !(piece = readPiece(*file_)).empty();) {
            bytes += piece;
            if (bytes.size() > pictureByteLimit)
                throw InputError(
                    Message("The picture is too large: the limit is %1.", formatBytes(pictureByteLimit)));
        }
        reading_ = readPhoto(loadRaster(bytes)).reading;
        entries_.push_back(Entry::of(reading_->board, 0));
        isAtEnd_ = true;
    }

    void readMore() {
        entries_.clear();
        text_.clear();
        next_ = 0;
        try {
            const std::string piece = readPiece(*file_);
            isAtEnd_ = piece.empty();
            if (std::exchange(isAtStart_, false) && looksLikePicture(piece)) {
                readPicture(piece);
                return;
            }
            decoder_.feed(piece, text_);
            reader_.feed(text_, entries_);
            if (isAtEnd_)
                reader_.finish(entries_);
        } catch (const InputError& error) {
            failure_ = error.message();
            isAtEnd_ = true;
        }
    }

    std::unique_ptr<QFile> file_;
    std::string text_;
    TextStream decoder_{cli::inputEncoding()};
    PuzzleReader reader_;
    std::vector<Entry> entries_;
    std::size_t next_ = 0;
    bool isAtStart_ = true;
    bool isAtEnd_ = false;
    std::optional<Reading> reading_;
    Message failure_;
};

/// Each thread in turn reads a batch, answers it, and prints whatever is next in order. So reading and
/// printing overlap with solving, and no thread does nothing else.
class Pipeline {
public:
    Pipeline(const std::string& path, const cli::Arguments& arguments, const PuzzleTask& task)
        : path_(path), arguments_(arguments), task_(task), stream_(path) {}

    cli::Status run() {
        parallelFor(arguments_.threads(), arguments_.threads(), [this](std::size_t) { work(); });
        if (!stream_.failure().empty())
            throw InputError(stream_.failure());
        const Message doubt = stream_.reading() ? stream_.reading()->warning() : Message();
        if (doubt.empty())
            return worst_;
        cli::printWarning(doubt, path_);
        return std::max(worst_, cli::Status::NoAnswer);
    }

private:
    struct Answers {
        std::string text;
        std::vector<Message> faults;
        cli::Status status = cli::Status::Done;
    };

    void work() {
        for (;;) {
            std::unique_lock lock(reading_);
            const std::vector<Entry> batch = stream_.take(task_.batchSize);
            if (batch.empty())
                return;
            const std::size_t number = batchesRead_++;
            const std::uint64_t firstIndex = std::exchange(entriesRead_, entriesRead_ + batch.size());
            bar_.progress().report(stream_.fractionTaken());
            lock.unlock();
            printInOrder(number, answer(batch, firstIndex));
        }
    }

    [[nodiscard]] Answers answer(const std::vector<Entry>& batch, std::uint64_t index) const {
        Answers answers;
        for (const Entry& entry : batch) {
            if (index > 0)
                answers.text += task_.separator;
            if (entry.fault) {
                answers.text += arguments_.json()
                                    ? toText(Json{{"error", entry.fault->text()}, {"line", entry.line}})
                                    : "error";
                answers.text += '\n';
                answers.faults.push_back(*entry.fault);
                answers.status = cli::Status::BadInput;
            } else {
                answers.status = std::max(answers.status, task_.answer(entry, index, answers.text));
            }
            ++index;
        }
        if (const std::optional<Reading>& reading = stream_.reading(); reading && arguments_.json()) {
            Json json = parseJson(answers.text);
            json["sure"] = reading->warning().empty();
            json["doubtful"] = Json::array();
            for (const int cell : reading->doubtful)
                json["doubtful"].push_back(cell);
            answers.text = toText(json) + '\n';
        }
        return answers;
    }

    void printInOrder(std::size_t number, Answers answers) {
        std::unique_lock lock(printing_);
        waiting_.emplace(number, std::move(answers));
        for (; !waiting_.empty() && waiting_.begin()->first == batchesPrinted_; ++batchesPrinted_) {
            const Answers& next = waiting_.begin()->second;
            cli::print(next.text);
            for (const Message& fault : next.faults)
                cli::printError(fault, path_);
            worst_ = std::max(worst_, next.status);
            waiting_.erase(waiting_.begin());
        }
        printed_.notify_all();
        // One slow batch must not let the answers behind it fill the memory.
        printed_.wait(lock, [this] { return waiting_.size() < mostBatchesWaiting; });
    }

    static constexpr std::size_t mostBatchesWaiting = 128;

    const std::string& path_;
    const cli::Arguments& arguments_;
    const PuzzleTask& task_;
    cli::ProgressBar bar_;

    std::mutex reading_;
    EntryStream stream_;
    std::size_t batchesRead_ = 0;
    std::uint64_t entriesRead_ = 0;

    std::mutex printing_;
    std::condition_variable printed_;
    std::map<std::size_t, Answers> waiting_;
    std::size_t batchesPrinted_ = 0;
    cli::Status worst_ = cli::Status::Done;
};

} // namespace

cli::Status answerEachPuzzle(const cli::Arguments& arguments, const PuzzleTask& task) {
    cli::Status worst = cli::Status::Done;
    const std::vector<std::string>& paths = arguments.texts("FILE");
    for (const std::string& path : paths) {
        try {
            if (&path != &paths.front())
                cli::print(task.separator);
            worst = std::max(worst, Pipeline(path, arguments, task).run());
        } catch (const InputError& error) {
            cli::printError(error.message(), path);
            worst = cli::Status::BadInput;
        }
    }
    return worst;
}

} // namespace parlor::sudoku
