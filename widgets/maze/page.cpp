#include "widgets/maze/page.h"

#include "core/maze/moving_ai.h"
#include "core/maze/text_grid.h"
#include "widgets/io/files.h"
#include "widgets/io/pictures.h"
#include "widgets/io/sketches.h"
#include "widgets/kit/wording.h"
#include "widgets/maze/exports.h"
#include "widgets/maze/picture_panel.h"
#include "widgets/maze/settings_panels.h"
#include "widgets/maze/worksheet_dialog.h"

#include <QFileInfo>

#include <cmath>

namespace parlor::maze {

Page::Page() : GamePage(std::make_unique<Match>()) {
    setBoard(view_);
    addControls();
    addHelp();
    connect(&adapter_, &MazeAdapter::changed, this, &Page::showMode);
    connect(view_, &MazeView::solveAsked, this, &Page::showRoute);
    connect(view_, &MazeView::endRefused, this,
            [this] { panel().say(tr("An end needs a cell of floor to itself."), Tone::Warning); });
}

void Page::addControls() {
    Controls& column = panel().controls();
    modes_ = column.addSegments(
        {tr("Walls"), tr("Start", "the maze's entrance"), tr("End", "the maze's exit"), tr("Walk")},
        [this](int mode) {
            panel().say({});
            match_.setWalking(mode == walkMode);
            view_->setTool(static_cast<MazeView::Tool>(mode % walkMode));
            view_->setFocus();
        });
    ownGameOnly(modes_->button(walkMode)->parentWidget());
    column.addRow(QList<QWidget*>{mutedLabel(tr("Zoom"))} + view_->makeZoomButtons());

    editControls_ = column.addGroup();
    editControls_->add(new RoutePanel(adapter_));
    pictureGroup_ = editControls_->addGroup();
    showsPicture_ = pictureGroup_->addCheck(tr("Show the picture"),
                                            [this](bool isShown) { adapter_.setPictureShown(isShown); });
    showsPicture_->setChecked(true);
    PicturePanel* picture =
        pictureGroup_->addFold(tr("How the picture was read"), true)->add(new PicturePanel(adapter_));
    connect(picture, &PicturePanel::corrected, this, &Page::readPicture);
    connect(&dealingJob(), &Job::failed, picture, &PicturePanel::showPicture);
    searchPanel_ = editControls_->addFold(tr("Watch the search"))
                       ->add(new SearchPanel(adapter_, *view_, addJob(), addJob()));

    Controls& making = *ownGameOnly(column.addGroup())->addFold(tr("New mazes"));
    connect(making.add(new RecipePanel(adapter_, dealingJob())), &RecipePanel::chosen, this, &Page::carve);
    making.addRow({makeButton(tr("Generate"), [this] { perform(PageCommand::New); }),
                   makeButton(tr("Worksheet…"), [this] { makeWorksheet(); })});
    ownGameOnly(addMenuAction(tr("Worksheet…"), [this] { makeWorksheet(); }));
    making.add(mutedLabel(tr("Or open a sample bitmap:")));
    const auto sample = [this](const QString& title, const QString& name) {
        return makeButton(title,
                          [this, name] { open({name, readFile(":/maze/" + name, pictureByteLimit)}); });
    };
    making.addRow({sample(tr("Rings"), "rings.bmp"), sample(tr("Courtyards"), "courtyards.bmp")});
}

void Page::addHelp() {
    setHelp(
        {tr("The solid line is a shortest route from S to E. Drag from floor to build walls, and from a wall "
            "to "
            "demolish them; the route follows as you draw. Drag S and E to move them."),
         tr("Open, drop or paste a picture of a maze, and it is solved. The panel shows how it was read, and "
            "corrects any guess. Text grids and Moving AI maps open too."),
         tr("Choose Walk to find the way yourself, against the clock. At the end your way is laid beside the "
            "best. A diagonal move counts as √2, and never cuts a corner.")},
        {{keyName(Qt::Key_Space), tr("Build or demolish")},
         {"S, E", tr("Put the start or end here")},
         {"W", tr("Walk, by the arrow keys")},
         {withModifier(Qt::SHIFT, tr("arrow")), tr("Run to the next choice")},
         {tr("Arrows"), tr("Move the cursor, or walk")},
         {keyNames({Qt::Key_Home, Qt::Key_End, Qt::Key_PageUp, Qt::Key_PageDown}), tr("Walk diagonally")},
         {keyName(Qt::Key_Return), tr("Solve")},
         {tr("Period", "the full stop key"), tr("One step of the search")},
         {tr("+, −, 0, wheel"), tr("Zoom in, out, or to fit")},
         {withModifier(Qt::CTRL, tr("drag")), tr("Pan; the middle button does too")}});
}

void Page::run(PageCommand command) {
    if (command == PageCommand::New)
        carve(adapter_.settings().recipe);
    else
        GamePage::run(command);
}

void Page::carve(const Recipe& recipe) {
    constexpr int cellsDealtAtOnce = 250000;
    // An outline may be refused, which a job knows how to say.
    replaceBy(tr("Carving the maze"), match_.carve(recipe),
              recipe.shape != Shape::Outline && recipe.size.area() <= cellsDealtAtOnce);
}

void Page::makeWorksheet() {
    WorksheetDialog dialog(match_, this);
    if (const QString path = dialog.exec() == QDialog::Accepted
                                 ? askWhereToSave(this, dialog.windowTitle(), "mazes.pdf")
                                 : QString();
        !path.isEmpty())
        exportTo(path, dialog.format());
}

std::vector<ExportFormat> Page::exportFormats() const {
    return exportFormatsOf(adapter_);
}

void Page::importDocument(const Document& document) {
    constexpr std::size_t bytesReadAtOnce = 1 << 20;
    if (looksLikePicture(document.bytes) ||
        (looksLikePdf(document.bytes) && !noteIn(document.bytes, textByteLimit).empty()))
        readPicture({QByteArray::fromStdString(document.bytes), {}, 0});
    else if (isScenario(FileSample::of({}, document.bytes).text))
        runScenario(document);
    else
        replaceBy(tr("Reading the maze"), match_.read(document.bytes),
                  document.bytes.size() <= bytesReadAtOnce);
}

void Page::readPicture(const PictureSource& source) {
    dealingJob().start(
        tr("Reading the picture"),
        [source](const JobContext& context) { return openPicture(source, context); },
        [this](OpenedPicture opened) {
            match_.inspect(std::move(opened.board));
            if (match_.board().awaitsEnds)
                panel().say(tr("The maze in this picture is unclear. %1 Click its start and then its end, or "
                               "crop the picture.")
                                .arg(toQString(opened.picture->found.doubt)),
                            Tone::Warning);
            adapter_.setPicture(std::move(opened.picture));
        });
}

/// The map is the file beside the scenario with its name, or else the maze in hand.
void Page::runScenario(const Document& document) {
    const QFileInfo file(document.path);
    const QString mapPath = document.path.isEmpty() ? QString() : file.path() + '/' + file.completeBaseName();
    dealingJob().start(
        tr("Running the scenario"),
        [bytes = document.bytes, mapPath, inHand = match_.maze().cells,
         isGrid = !match_.maze().tiling](const JobContext& context) {
            if (!QFileInfo(mapPath).isFile() && !isGrid)
                throw InputError(Message("A scenario needs a grid for its map."));
            Cells map =
                QFileInfo(mapPath).isFile() ? readText(readFile(mapPath, textByteLimit)).cells : inHand;
            const ScenarioCheck check = checkScenario(readScenario(bytes, map), map, context);
            return std::pair(Board(Maze{std::move(map), check.longest.start, check.longest.goal}), check);
        },
        [this](std::pair<Board, ScenarioCheck> result) {
            const ScenarioCheck& check = result.second;
            match_.inspect(std::move(result.first));
            match_.changePreferences([](Settings& settings) { settings.movement = Movement::EightWays; });
            const Message queries =
                Message::plural(check.count, "%1 query", "%1 queries", formatGrouped(check.count));
            const QString summary = toQString(
                Message::plural(check.matching, "%1 of %2 gives its published length. This is the longest.",
                                "%1 of %2 give their published length. This is the longest.",
                                formatGrouped(check.matching), queries));
            panel().say(summary + ' ' + toQString(check.firstFault),
                        check.matching == check.count ? Tone::Good : Tone::Warning);
        });
}

void Page::showMode() {
    const bool isWalking = match_.walk() != nullptr;
    if (isWalking != (modes_->checkedId() == walkMode)) {
        modes_->button(isWalking ? walkMode : 0)->setChecked(true);
        view_->setTool(MazeView::Tool::Walls);
    }
    const int awaited = !match_.board().awaitsEnds ? 0 : match_.givenStart() ? 1 : 2;
    if (std::exchange(endsAwaited_, awaited) != awaited && !isWalking) {
        const auto tool = awaited == 0   ? MazeView::Tool::Walls
                          : awaited == 2 ? MazeView::Tool::Start
                                         : MazeView::Tool::Goal;
        modes_->button(static_cast<int>(tool))->setChecked(true);
        view_->setTool(tool);
    }
    showsPicture_->setVisible(adapter_.picture() && adapter_.picture()->backdrop &&
                              adapter_.picture()->found.lattice);
    editControls_->setVisible(!isWalking);
    pictureGroup_->setVisible(adapter_.picture() != nullptr);
    setClockVisible(isWalking);
    const std::vector<KeyHelp> walkingKeys{
        {tr("Arrows"), tr("Walk")},
        {withModifier(Qt::SHIFT, tr("arrow")), tr("Run to the next choice")},
        {"+, −, 0", tr("Zoom in, out, or to fit")}};
    if (match_.isStage())
        setHelp(rules(), walkingKeys);
    showLegend(isWalking ? walkingKeys : std::vector<KeyHelp>());
    showStatus();
}

void Page::showRoute() {
    match_.changePreferences([](Settings& settings) { settings.showsRoute = true; });
    view_->traceRoute();
}

QString Page::lengthText(std::span<const Point> cells) const {
    const double length = lengthOf(adapter_.maze(), cells);
    return locale().toString(length, 'f', length == std::floor(length) ? 0 : 2);
}

void Page::showStatus() {
    const std::vector<Route>& routes = adapter_.routes();
    const Size size = adapter_.maze().cells.size();
    const bool isOnPixels = adapter_.backdrop() != nullptr && adapter_.projection().hasPixelsForCells();
    const int rooms = adapter_.maze().tiling ? adapter_.maze().tiling->roomCount() : 0;
    const QString measures =
        adapter_.maze().tiling
            ? toQString(Message::plural(rooms, "%1 room", "%1 rooms", formatGrouped(rooms)))
        : round().origin != Origin::Set
            ? tr("%L1×%L2 corridors").arg(size.width / 2).arg(size.height / 2)
            : (isOnPixels ? tr("%L1×%L2 pixels") : tr("%L1×%L2 cells")).arg(size.width).arg(size.height);
    if (match_.board().awaitsEnds) {
        setStatus(match_.givenStart() ? tr("Click the end") : tr("Click the start"), measures);
    } else if (match_.outcome()) {
        const QString yours = lengthText(adapter_.walk()->trail());
        setStatus(tr("You are out", "the way out was found"),
                  routes.empty() ? tr("Moves: %1").arg(yours)
                                 : tr("Your moves: %1. The best: %2.").arg(yours, lengthText(routes[0])));
    } else if (adapter_.walk() && (!routes.empty() || !match_.routes())) {
        setStatus(tr("Walk to E"), tr("Moves: %1").arg(lengthText(adapter_.walk()->trail())));
    } else if (!match_.routes()) {
        setStatus(adapter_.isSolving() ? tr("Solving…") : tr("Not solved"), measures);
    } else if (routes.empty()) {
        setStatus(tr("No route"), tr("Walls close S off from E."));
    } else {
        QStringList others;
        for (std::size_t rank = 1; rank < routes.size(); ++rank)
            others += tr("(%1) %2", "a route's rank and length").arg(rank + 1).arg(lengthText(routes[rank]));
        const QString heading = toQString(Message::plural(routes[0].size() - 1, "One move", "%1 moves",
                                                          lengthText(routes[0]).toStdString()));
        setStatus(heading,
                  !others.empty() ? tr("Then %1", "%1 lists the next shortest routes").arg(others.join(", "))
                  : adapter_.settings().routeCount > 1
                      ? tr("The only route, in %1", "%1 is the maze's size, which is also shown alone")
                            .arg(measures)
                      : tr("Shortest route in %1", "%1 is the maze's size, which is also shown alone")
                            .arg(measures));
    }
}

void Page::showResult(const Conclusion& conclusion) {
    view_->traceRoute();
    if (adapter_.routes().empty())
        return;
    const double excess =
        lengthOf(match_.maze(), match_.walk()->trail()) / lengthOf(match_.maze(), adapter_.routes().front()) -
        1;
    const QString time = formatClock(conclusion.result.time);
    panel().say(excess <= 0
                    ? tr("Out in %1, by a shortest route.", "%1 is the time taken").arg(time)
                    : tr("Out in %1. Your way, the wide line, was %L2% longer than the best, the thin one.")
                          .arg(time)
                          .arg(std::ceil(100 * excess - 1e-9), 0, 'f', 0),
                Tone::Good);
}

void Page::hint() {
    job().run(tr("Finding the way"), match_.hint(), [this](Advice advice) {
        panel().say(toQString(advice.text), Tone::Hint);
        view_->showAdvice(std::move(advice.way));
        if (match_.walk() == nullptr)
            showRoute();
    });
}

void Page::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Period && !adapter_.walk())
        searchPanel_->step();
    else if (event->key() == Qt::Key_W && modes_->button(walkMode)->isVisible())
        modes_->button(adapter_.walk() ? 0 : walkMode)->click();
    else
        GamePage::keyPressEvent(event);
}

} // namespace parlor::maze
