#include "core/chess/pgn/pgn_writer.h"

#include "core/chess/pgn/glyphs.h"
#include "core/chess/rules/fen.h"
#include "core/chess/rules/notation.h"
#include "core/text/text.h"

#include <utility>

namespace parlor::chess {
namespace {

std::string tagLine(const Tag& tag) {
    std::string line = '[' + tag.name + " \"";
    for (const char letter : tag.value) {
        if (letter == '"' || letter == '\\')
            line += '\\';
        line += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
    return line + "\"]\n";
}

std::string tagSection(const GameRecord& record) {
    GameRecord header{.tags = {{"Event", "?"},
                               {"Site", "?"},
                               {"Date", "????.??.??"},
                               {"Round", "?"},
                               {"White", "?"},
                               {"Black", "?"},
                               {"Result", ""}}};
    std::vector<Tag> unplaced = header.tags;
    for (const Tag& tag : record.tags) {
        // A name that a file repeats, such as Annotator, is repeated here too.
        if (std::erase_if(unplaced,
                          [&](const Tag& usual) { return equalsIgnoringCase(usual.name, tag.name); }) > 0)
            std::ranges::find_if(header.tags, [&](const Tag& usual) {
                return equalsIgnoringCase(usual.name, tag.name);
            })->value = tag.value;
        else
            header.tags.push_back(tag);
    }
    // A forfeit such as "+/-" says more than "*" would.
    const std::string_view said = header.tag("Result");
    if (said.empty() || resultFromSign(said) || record.result != Result::Unfinished)
        header.setTag("Result", std::string(resultNames[static_cast<int>(record.result)]));
    const Position& start = record.tree.start();
    if (start.isChess960() && header.tag("Variant").empty())
        header.setTag("Variant", "Chess960");
    if (const std::string fen(header.tag("FEN")); start != Position::initial() || !fen.empty()) {
        header.setTag("SetUp", "1");
        // Chess960 rights have two spellings, and the file's own stays.
        header.setTag("FEN", fen == toUnambiguousFen(start) ? fen : toFen(start));
    }
    std::string text;
    for (const Tag& tag : header.tags)
        text += tagLine(tag);
    return text;
}

class MovetextWriter : public TreeVisitor {
public:
    MovetextWriter(const GameTree& tree, CommentLines lines) : tree_(tree), lines_(lines) {}

    std::string write(Result result) {
        addRemarks(tree_[rootNode].annotation);
        walkTree(tree_, *this);
        add(resultNames[static_cast<int>(result)]);
        return text_;
    }

private:
    void visitMove(NodeId node) override {
        const Position& position = tree_.before(node);
        for (const std::string& introduction : tree_[node].annotation.introductions)
            addComment(introduction);
        std::string number = std::to_string(position.moveNumber());
        number = position.sideToMove() == Color::White ? number + ". " : needsNumber_ ? number + "... " : "";
        add(number + toSan(position, tree_[node].move));
        needsNumber_ = false;
        addRemarks(tree_[node].annotation);
    }

    void openVariation() override {
        opensVariation_ = true;
        needsNumber_ = true;
    }

    void closeVariation() override {
        if (lineLength() >= longestLine)
            text_ += '\n';
        text_ += ')';
        needsNumber_ = true;
    }

    void addRemarks(const Annotation& annotation) {
        for (const int glyph : annotation.glyphs)
            add('$' + std::to_string(glyph));
        for (const std::string& comment : annotation.comments)
            addComment(comment);
    }

    void addComment(const std::string& comment) {
        needsNumber_ = true;
        if (comment.find_first_of("{}") == std::string::npos) {
            addWrapped('{' + comment + '}');
            return;
        }
        // Braces have no escape, but a comment that runs to the end of its line may hold them.
        for (const Line& line : nonBlankLines(comment)) {
            const std::string text(trim(line.text));
            if (text.find_first_of("{}") != std::string::npos)
                add("; " + text + '\n');
            else
                addWrapped('{' + text + '}');
        }
    }

    void addWrapped(std::string_view comment) {
        for (std::size_t at = 1; lines_ == CommentLines::Wrapped && at + 1 < comment.size(); ++at) {
            // Other programs take a line that starts with one of these for a tag or an escape.
            if (comment[at] == ' ' &&
                std::string_view("[% \n").find(comment[at + 1]) == std::string_view::npos &&
                comment[at - 1] != '\n') {
                add(comment.substr(0, at));
                comment.remove_prefix(std::exchange(at, 0) + 1);
            }
        }
        add(comment);
    }

    void add(std::string_view word) {
        const std::size_t width = std::min(word.find('\n'), word.size());
        if (lineLength() > 0)
            text_ += lineLength() + width + (opensVariation_ ? 1 : 0) >= longestLine ? '\n' : ' ';
        if (std::exchange(opensVariation_, false))
            text_ += '(';
        text_ += word;
    }

    [[nodiscard]] std::size_t lineLength() const { return text_.size() - (text_.rfind('\n') + 1); }

    static constexpr std::size_t longestLine = 79;

    const GameTree& tree_;
    CommentLines lines_;
    std::string text_;
    bool needsNumber_ = true;
    bool opensVariation_ = false;
};

} // namespace

std::string toPgn(const GameRecord& record, CommentLines lines) {
    return tagSection(record) + '\n' + MovetextWriter(record.tree, lines).write(record.result) + "\n\n";
}

} // namespace parlor::chess
