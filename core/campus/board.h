#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::campus {

inline constexpr int fewestSquares = 12;
inline constexpr int mostSquares = 60;
inline constexpr int fewestDieSides = 2;
inline constexpr int mostDieSides = 20;
inline constexpr int mostCardKinds = 100;
inline constexpr int mostCopies = 1000;
inline constexpr int highestPrice = 1'000'000'000;

struct Square {
    enum class Kind { Start, Property, Shuttle, Utility, Contingency, Mail, Fee, Rest, Home, GoHome };

    std::string name;
    Kind kind = Kind::Rest;
    std::string group{};
    int cost = 0;
    /// Paid for each landing.
    int rent = 0;

    [[nodiscard]] bool isForSale() const {
        return kind == Kind::Property || kind == Kind::Shuttle || kind == Kind::Utility;
    }

    friend bool operator==(const Square&, const Square&) = default;
};

inline constexpr std::array<std::string_view, 10> squareKindNames{
    "start", "property", "shuttle", "utility", "contingency", "mail", "fee", "rest", "home", "go-home"};

struct Card {
    enum class Action { Stay, GoTo, GoHome, NextShuttle, NextUtility, Move };

    std::string text;
    Action action = Action::Stay;
    /// The square for GoTo, and the steps, negative for back, for Move.
    int amount = 0;
    int copies = 1;

    friend bool operator==(const Card&, const Card&) = default;
};

inline constexpr std::array<std::string_view, 6> cardActionNames{"stay",         "go-to",        "go-home",
                                                                 "next-shuttle", "next-utility", "move"};

/// Every card is drawn from the full deck.
using Deck = std::vector<Card>;

struct Board {
    std::string name;
    /// Tokens start on the first.
    std::vector<Square> squares;
    Deck contingency;
    Deck mail;
    /// Of each of the two dice.
    int dieSides = 6;
    bool thirdDoubleSendsHome = true;

    [[nodiscard]] int size() const { return static_cast<int>(squares.size()); }
    /// The first square of a kind after `square`, going round; -1 if there is none.
    [[nodiscard]] int nextOfKind(int square, Square::Kind kind) const;
    [[nodiscard]] int home() const { return nextOfKind(0, Square::Kind::Home); }
    /// The deck that a square draws from, or null.
    [[nodiscard]] const Deck* deckAt(int square) const;

    friend bool operator==(const Board&, const Board&) = default;
};

int cardCount(const Deck& deck);

/// Throws InputError unless the board can be drawn and played. Everything else assumes that it passed.
void checkBoard(const Board& board);

Board standardBoard();

} // namespace parlor::campus
