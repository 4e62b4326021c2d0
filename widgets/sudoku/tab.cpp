#include "core/sudoku/formats/reader.h"
#include "core/sudoku/photo/photo.h"
#include "widgets/sudoku/page.h"

namespace parlor::sudoku {

Tab tab() {
    const auto recognise = [](const FileSample& file) {
        return sureIf(namesItselfSudoku(file.text), looksLikeSudoku(file.text),
                      file.isNamed({"sdk", "sdm", "ss", "opensudoku", "solo"}));
    };
    const std::map<QString, QString> levels{{"easy", Page::tr("Easy")},
                                            {"medium", Page::tr("Medium")},
                                            {"hard", Page::tr("Hard")},
                                            {"expert", Page::tr("Expert")},
                                            {"evil", Page::tr("Evil")},
                                            {"killer", Page::tr("Killer", "a kind of Sudoku")},
                                            {"jigsaw", Page::tr("Jigsaw", "a kind of Sudoku")},
                                            {"diagonal", Page::tr("Diagonal", "a kind of Sudoku")},

                                            {"custom", Page::tr("Custom")}};
    Tab sudoku = tabOf<Page>(
        "sudoku", Page::tr("Sudoku"), TabGroup::Games, recognise,
        {"sdk", "sdm", "ss", "opensudoku", "solo", "txt", "csv", "tsv", "json", "jpg", "jpeg", "png", "webp"},
        collectionByteLimit, levels);
    sudoku.holdsMany = [](std::string_view text) {
        return looksLikeSudoku(text) && std::ranges::count(readPuzzles(text), false, &Entry::isBroken) > 1;
    };
    sudoku.knowsPicture = showsSudoku;
    return sudoku;
}

} // namespace parlor::sudoku
