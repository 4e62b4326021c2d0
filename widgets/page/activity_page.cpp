#include "widgets/page/activity_page.h"

#include <utility>

namespace parlor {

ActivityPage::ActivityPage(std::unique_ptr<Match> match, const QStringList& titles)
    : GamePage(std::move(match)), boards_(new QWidget),
      segments_(panel().controls().addSegments(titles, [this](int segment) { choose(segment); })),
      puzzleControls_(panel().controls().addGroup()) {
    // Unlike a stack of widgets, a box takes no size from the boards that are hidden.
    (new QVBoxLayout(boards_))->setContentsMargins({});
    setBoard(boards_);
    // The activities would give a stage's answer away.
    ownGameOnly(segments_->button(0)->parentWidget());
    kept().keep(
        "activities", [this] { return saveActivities(); },
        [this](const Json& json) { restoreActivities(json); });
    connect(&adapter(), &MatchAdapter::changed, this, [this](Change change) {
        if (change == Change::Deal && hasStarted())
            showActivity(nullptr);
    });
}

void ActivityPage::setPuzzleBoard(QWidget* board) {
    puzzleBoard_ = board;
    boards_->layout()->addWidget(board);
    boards_->setFocusProxy(board);
}

void ActivityPage::adopt(const std::string& name, Activity* activity) {
    activity->setParent(this);
    activities_.emplace_back(name, activity);
    boards_->layout()->addWidget(&activity->board());
    activity->board().hide();
    activity->controls().hide();
    connect(activity, &Activity::statusChanged, this, &ActivityPage::showStatus);
    connect(&activity->kept(), &KeptControls::edited, this, &ActivityPage::noteChange);
    connect(activity, &Activity::said, this, [this, activity](const QString& text, Tone tone) {
        if (activity == shown_)
            panel().say(text, tone);
    });
}

void ActivityPage::choose(int segment) {
    job().cancel();
    panel().say({});
    if (segment > 0)
        enter(*activities_[segment - 1].second);
    showActivity(segment == 0 ? nullptr : activities_[segment - 1].second);
    setFocus();
    noteChange();
}

void ActivityPage::showActivity(Activity* activity) {
    if (std::exchange(shown_, activity) != activity)
        match().setHeld(!isOnGame() || paused() || !isVisible());
    int segment = 0;
    for (int i = 0; i < std::ssize(activities_); ++i) {
        Activity* each = activities_[i].second;
        each->board().setVisible(each == shown_);
        each->controls().setVisible(each == shown_);
        segment = each == shown_ ? i + 1 : segment;
    }
    puzzleBoard_->setVisible(isOnGame());
    puzzleControls_->setVisible(isOnGame());
    segments_->button(segment)->setChecked(true);
    boards_->setFocusProxy(isOnGame() ? puzzleBoard_ : &shown_->board());
    setClockVisible(isOnGame());
    showLegend(isOnGame() ? std::vector<KeyHelp>() : shown_->keys());
    if (!isOnGame() && started_.insert(shown_).second)
        shown_->start();
    showStatus();
}

void ActivityPage::setPuzzleStatus(const QString& heading, const QString& detail) {
    heading_ = heading;
    detail_ = detail;
    showStatus();
}

void ActivityPage::showStatus() {
    if (isOnGame())
        setStatus(heading_, detail_);
    else
        panel().setStatus(shown_->heading(), shown_->detail());
}

void ActivityPage::run(PageCommand command) {
    if (!isOnGame() && (command == PageCommand::New || command == PageCommand::Restart))
        shown_->start();
    else
        GamePage::run(command);
}

std::string ActivityPage::boardText() const {
    std::optional<std::string> text = isOnGame() ? std::nullopt : shown_->boardText();
    return text ? std::move(*text) : match().text();
}

std::vector<ExportFormat> ActivityPage::exportFormats() const {
    std::vector<ExportFormat> formats = isOnGame() ? std::vector<ExportFormat>() : shown_->exportFormats();
    return formats.empty() ? GamePage::exportFormats() : formats;
}

Json ActivityPage::saveActivities() const {
    Json json = Json::object();
    for (const auto& [name, activity] : activities_) {
        json[name] = activity->kept().save();
        if (activity == shown_)
            json["shown"] = name;
    }
    return json;
}

void ActivityPage::restoreActivities(const Json& json) {
    if (!json.is_object())
        return;
    Activity* shown = nullptr;
    for (const auto& [name, activity] : activities_) {
        activity->kept().restore(json.value(name, Json()));
        shown = json.value("shown", Json()) == name ? activity : shown;
    }
    started_.clear();
    showActivity(shown);
}

} // namespace parlor
