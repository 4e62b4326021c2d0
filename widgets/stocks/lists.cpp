#include "widgets/stocks/lists.h"

#include "core/stocks/prices.h"
#include "widgets/kit/wording.h"

#include <QFileInfo>
#include <QScopedValueRollback>

#include <algorithm>
#include <array>
#include <cmath>

namespace parlor::stocks {
namespace {

/// With at least two decimals, and without the noise of a vendor's floats.
TableCell priceCell(double price) {
    const QString cents = QString::number(price, 'f', 2);
    const QString fine = QString::fromStdString(formatPrice(price));
    return {localNumeral(fine.size() > cents.size() ? fine : cents), price};
}

TableCell measureCell(double value, const QString& suffix = {}) {
    return std::isfinite(value) ? TableCell(toQString(formatDecimal(value, 1)) + suffix, value)
                                : TableCell({}, -HUGE_VAL);
}

TableCell momentCell(Moment moment, bool withTime) {
    return {QString::fromStdString(formatMoment(moment, withTime))};
}

TableCell sequelCell(const Sequel& sequel) {
    if (!sequel.wasEntered())
        return {sequel.kind == Sequel::Kind::Waiting ? Lists::tr("Waiting") : Lists::tr("Lapsed"), 0};
    const QString pattern =
        sequel.kind == Sequel::Kind::Stopped ? Lists::tr("Stopped, %1 R", "a trade's gain; R is its risk")
        : sequel.kind == Sequel::Kind::Open  ? Lists::tr("Open, %1 R", "a trade's gain; R is its risk")
                                             : Lists::tr("%1 R", "a trade's gain; R is its risk");
    return {pattern.arg(QString::asprintf("%+.1f", sequel.gain)), sequel.gain};
}

auto setupCells(const Setup& setup) {
    return std::array{TableCell(QString::fromStdString(setup.symbol)),
                      momentCell(setup.moment, setup.isIntraday),
                      TableCell(setup.side == Side::Long ? Lists::tr("▲ Long") : Lists::tr("▼ Short")),
                      priceCell(setup.trigger),
                      priceCell(setup.stop),
                      measureCell(setup.adx),
                      sequelCell(setup.sequel)};
}

auto symbolCells(const SymbolScan& symbol) {
    return std::array{TableCell(QString::fromStdString(symbol.symbol)),
                      momentCell(symbol.latest.moment, symbol.isIntraday),
                      TableCell(QString::number(symbol.barCount), static_cast<double>(symbol.barCount)),
                      priceCell(symbol.latest.close),
                      measureCell(100 * (symbol.latest.close / symbol.average - 1), "%"),
                      measureCell(symbol.adx)};
}

auto noteCells(const Findings::Note& note) {
    const int line = note.message.line();
    return std::array{TableCell(QFileInfo(note.path).fileName()),
                      TableCell(line > 0 ? QString::number(line) : QString(), line),
                      TableCell(toQString(note.message.at(0)))};
}

} // namespace

Lists::Lists(Adapter& adapter)
    : adapter_(adapter), choices_(addSegments({tr("Set-ups"), tr("Symbols"), tr("Notes")},
                                              [this](int list) { showList(static_cast<List>(list)); })),
      table_(new DataTable) {
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(tr("Search"));
    search->setClearButtonEnabled(true);
    static_cast<QHBoxLayout*>(choices_->button(0)->parentWidget()->layout())->addWidget(search, 1);
    add(table_)->setAccessibleName(tr("Results"));
    connect(search, &QLineEdit::textChanged, table_, &DataTable::setFilter);
    connect(table_, &DataTable::currentRowChanged, this, &Lists::chartRow);
    connect(&adapter, &Adapter::scanned, this, &Lists::followScan);
    connect(&adapter, &Adapter::scanned, search, [this, search] {
        // A search that is left from other files must not hide all of these.
        if (table_->shownRowCount() == 0)
            search->clear();
    });
    connect(&adapter, &Adapter::charted, this, &Lists::markCharted);
}

void Lists::followScan() {
    const Findings& findings = adapter_.findings();
    const std::array titles{tr("Set-ups (%1)").arg(findings.hits.size()),
                            tr("Symbols (%1)").arg(findings.symbols.size()),
                            tr("Notes (%1)").arg(findings.notes.size())};
    for (int list = 0; list < std::ssize(titles); ++list)
        choices_->button(list)->setText(titles[list]);
    // The first list that has anything in it.
    showList(!findings.hits.empty() ? List::Setups : !findings.symbols.empty() ? List::Symbols : List::Notes);
}

void Lists::showList(List list) {
    constexpr int noteColumn = 2;
    const Findings* findings = &adapter_.findings();
    list_ = list;
    choices_->button(static_cast<int>(list))->setChecked(true);
    table_->sortByColumn(-1, Qt::AscendingOrder);
    if (list == List::Setups)
        table_->setContent(
            {tr("Symbol"), tr("Date"), tr("Side", "long or short"),
             tr("Trigger", "the price at which a trade is entered"), tr("Stop", "the stop-loss price"),
             tr("ADX"), tr("Then", "what followed a set-up")},
            static_cast<int>(findings->hits.size()),
            [findings](int row, int column) { return setupCells(findings->hits[row].setup)[column]; });
    else if (list == List::Symbols)
        table_->setContent({tr("Symbol"), tr("Latest", "the date of the last bar"), tr("Bars"),
                            tr("Close", "the closing price"), tr("vs average"), tr("ADX")},
                           static_cast<int>(findings->symbols.size()), [findings](int row, int column) {
                               return symbolCells(findings->symbols[row].scan)[column];
                           });
    else
        table_->setContent({tr("File"), tr("Line", "a line of a file"), tr("Note")},
                           static_cast<int>(findings->notes.size()), [findings](int row, int column) {
                               return noteCells(findings->notes[row])[column];
                           });
    table_->setWideColumn(list == List::Notes ? noteColumn : 0);
    markCharted();
}

void Lists::markCharted() {
    const QScopedValueRollback marking(isMarking_, true);
    const std::vector<Findings::Hit>& hits = adapter_.findings().hits;
    if (list_ == List::Symbols) {
        table_->setCurrentRow(adapter_.chartedSymbol());
    } else if (list_ == List::Setups) {
        const auto hit = std::ranges::find_if(hits, [this](const Findings::Hit& each) {
            return each.symbol == adapter_.chartedSymbol() && each.setup.bar == adapter_.chartedBar();
        });
        table_->setCurrentRow(static_cast<int>(hit - hits.begin()));
    }
}

void Lists::chartRow(int row) {
    const Findings& findings = adapter_.findings();
    if (isMarking_)
        return;
    switch (list_) {
    case List::Setups: adapter_.chart(findings.hits[row].symbol, findings.hits[row].setup.bar); break;
    case List::Symbols: adapter_.chart(row); break;
    case List::Notes: emit noteChosen(findings.notes[row]); break;
    }
}

} // namespace parlor::stocks
