#include "tests/fuzz/window_targets.h"

#include "all_tabs.h"
#include "app/gui/window/file_routing.h"
#include "core/quest/quest_file.h"
#include "widgets/io/files.h"
#include "widgets/io/pictures.h"
#include "widgets/page/game_page.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QThread>

#include <algorithm>
#include <stdexcept>
#include <tuple>

namespace parlor::fuzz {
namespace {

/// A page for each tab, kept from one input to the next as the window keeps them, since building one is slow.
class Pages {
public:
    ~Pages() {
        pages_.clear();
        Job::waitForAll();
    }

    /// The page that the window would give these bytes to.
    TabPage& pageFor(std::string_view bytes) {
        return pageOf(tabs_[tabFor(FileSample::of({}, bytes), tabs_, 0)]);
    }

    TabPage& pageNamed(const std::string& id) {
        const auto tab = std::ranges::find(tabs_, QString::fromStdString(id), &Tab::id);
        if (tab == tabs_.end())
            throw InputError(Message("There is no such tab."));
        return pageOf(*tab);
    }

private:
    TabPage& pageOf(const Tab& tab) {
        std::unique_ptr<TabPage>& page = pages_[tab.id];
        if (!page) {
            page.reset(TabPage::create(tab, tabs_));
            page->resize(800, 560);
        }
        return *page;
    }

    std::vector<Tab> tabs_ = allTabs();
    std::map<QString, std::unique_ptr<TabPage>> pages_;
};

/// Lets background reading finish, but does not wait long for a solver or an opponent.
void settle(TabPage& page) {
    const QDeadlineTimer patience(std::chrono::seconds(1));
    QCoreApplication::processEvents();
    while (page.commandTarget().busy() && !patience.hasExpired()) {
        QThread::msleep(1);
        QCoreApplication::processEvents();
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

/// Paints and copies what the page has taken in, and returns its save, which must open again.
std::string showAndSave(TabPage& page) {
    page.grab();
    std::ignore = page.boardText();
    std::string saved = writeSaveFile(page.snapshot());
    try {
        page.start(readSaveFile(saved));
    } catch (const InputError& error) {
        throw std::logic_error(std::string("The page refuses its own save: ") + error.what() + '\n' + saved);
    }
    return saved;
}

bool namesAFile(const Json& value) {
    if (value.is_string())
        return QFileInfo::exists(QString::fromStdString(value.get<std::string>()));
    return value.is_structured() && std::any_of(value.begin(), value.end(), namesAFile);
}

/// Returns the save that comes of it, or the same bytes if they are refused.
std::string openInPage(Pages& pages, std::string_view bytes) {
    // A save can name files and folders to be read again, and the search must not wander over the disk.
    bool wanders = false;
    if (gameOfSaveFile(FileSample::of({}, bytes).text))
        allowRefusal([&] { wanders = namesAFile(readSaveFile(bytes).state); });
    if (wanders)
        return std::string(bytes);
    TabPage& page = pages.pageFor(bytes);
    page.open({{}, std::string(bytes)});
    settle(page);
    return page.panel().notice().tone() == Tone::Error ? std::string(bytes) : showAndSave(page);
}

Seeds seedsOfPages(Pages& pages) {
    constexpr std::size_t longestFile = 8000;
    Seeds seeds = fixturesIn(".", longestFile);
    seeds.merge(fixturesIn("findings/pages"));
    for (const std::string& seed : Seeds(seeds)) {
        if (std::string saved = openInPage(pages, seed); saved.size() <= longestFile)
            seeds.insert(std::move(saved));
    }
    seeds.merge(fixturesIn("saves"));
    return seeds;
}

/// Reads a quest's stage, cut down to what its page is given.
void setUpStage(Pages& pages, std::string_view bytes) {
    const Json stage = parseJson(bytes);
    const Json& options = readField(stage, "options");
    // A quest is refused for these before any page sees it.
    if (!options.is_object() || readString(stage, "game") == "quest")
        return;
    TabPage& page = pages.pageNamed(readString(stage, "game"));
    if (namesAFile(stage))
        return;
    auto* game = qobject_cast<GamePage*>(&page);
    if (game == nullptr)
        return;
    game->setUp(readString(stage, "board"), options);
    settle(page);
    showAndSave(page);
}

Seeds seedsOfStages() {
    Seeds seeds = fixturesIn("findings/stages");
    const std::string text = readFile(":/quest/the-house-of-games.json", quest::questByteLimit);
    for (const quest::Stage& stage : quest::readQuest(text).stages)
        seeds.insert(toText({{"game", stage.game}, {"board", stage.board}, {"options", stage.options}}));
    return seeds;
}

void decodePicture(std::string_view bytes) {
    const Raster raster = loadRaster(bytes);
    constexpr int mostPixelsCompared = 1 << 16;
    if (raster.size().area() > mostPixelsCompared)
        return;
    const Raster again = loadRaster(encodeRaster(raster, PictureFormat::Png));
    for (int index = 0; index < raster.size().area(); ++index) {
        if (again.size() != raster.size() || again.at(index) != raster.at(index))
            throw std::logic_error("The picture changes when it is written and read again");
    }
}

Seeds seedsOfPictures() {
    Seeds seeds = fixturesIn("picture");
    seeds.merge(fixturesIn("findings/raster"));
    QImage drawn(9, 5, QImage::Format_ARGB32);
    drawn.fill(Qt::white);
    drawn.setPixel(1, 1, qRgb(0, 0, 0));
    drawn.setPixel(2, 3, qRgba(200, 0, 0, 128));
    for (const QImage::Format depth :
         {QImage::Format_Mono, QImage::Format_Indexed8, QImage::Format_Grayscale16, QImage::Format_ARGB32}) {
        for (const char* format : {"bmp", "png", "jpeg", "pbm", "pgm", "ppm"}) {
            if (QBuffer file; drawn.convertToFormat(depth).save(&file, format))
                seeds.insert(file.data().toStdString());
        }
    }
    return seeds;
}

/// Turns whatever `read` throws, but for a refusal, into a fault.
template <typename Read>
auto faultsIn(const Read& read) {
    return [read](std::string_view bytes) -> std::string {
        try {
            allowRefusal([&] { read(bytes); });
        } catch (const std::exception& error) {
            return std::string("It threw: ") + error.what();
        }
        return {};
    };
}

} // namespace

std::vector<Target> windowTargets() {
    const auto pages = std::make_shared<Pages>();
    return {
        {"pages", faultsIn([pages](std::string_view bytes) { openInPage(*pages, bytes); }),
         [pages] { return seedsOfPages(*pages); }},
        {"stages", faultsIn([pages](std::string_view bytes) { setUpStage(*pages, bytes); }), seedsOfStages},
        {"raster", faultsIn(&decodePicture), seedsOfPictures}};
}

} // namespace parlor::fuzz
