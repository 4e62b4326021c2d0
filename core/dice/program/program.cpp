#include "core/dice/program/program.h"

#include "core/base/deep_thread.h"
#include "core/dice/program/library.h"
#include "core/dice/program/syntax.h"
#include "core/dice/program/values.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <algorithm>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <numeric>
#include <optional>
#include <utility>

namespace parlor::dice {
namespace {

/// A function sees its callers' variables, and what it sets lasts only as long as its call. So each name has
/// one slot, and what a call covers up waits on a trail.
class Variables {
public:
    explicit Variables(std::size_t names) : slots_(names) {}

    [[nodiscard]] const std::optional<Value>& get(std::int64_t name) const { return slots_[name].value; }
    [[nodiscard]] std::int64_t depth() const { return std::ssize(marks_); }
    [[nodiscard]] std::size_t covered() const { return trail_.size(); }

    void set(std::int64_t name, Value value) {
        Slot& slot = slots_[name];
        if (slot.depth != depth())
            trail_.emplace_back(name, std::move(slot));
        slots_[name] = {std::move(value), depth()};
    }

    void enter() { marks_.push_back(trail_.size()); }

    void leave() {
        for (; trail_.size() > marks_.back(); trail_.pop_back())
            slots_[trail_.back().first] = std::move(trail_.back().second);
        marks_.pop_back();
    }

private:
    struct Slot {
        std::optional<Value> value{};
        std::int64_t depth = 0;
    };

    std::vector<Slot> slots_;
    std::vector<std::pair<std::int64_t, Slot>> trail_;
    std::vector<std::size_t> marks_;
};

/// Dice given for a number or a sequence, and the way they fall in the call at hand.
struct Expansion {
    std::size_t argument = 0;
    bool isSequence = false;
    std::shared_ptr<const Outcomes> one;
    SortedThrows throws;
};

class Interpreter {
public:
    Interpreter(Syntax syntax, const Progress& progress)
        : syntax_(std::move(syntax)), arithmetic_(progress), variables_(syntax_.names.size()),
          functions_(syntax_.names.size()) {
        std::ranges::transform(syntax_.names, std::back_inserter(builtIns_), findBuiltIn);
    }

    ProgramResult run() {
        try {
            execute(syntax_.clauses.back());
        } catch (const InputError& error) {
            throw InputError(error.message().at(current_->line, current_->column));
        }
        if (result_.outputs.empty())
            throw InputError(Message("The program has no output. Add a line such as \"output 3d6\"."));
        return std::move(result_);
    }

private:
    using Kind = Clause::Kind;

    [[nodiscard]] const Clause& part(const Clause& clause, std::size_t index) const {
        return syntax_.clauses[clause.parts[index]];
    }

    /// Gives the clause that was being worked on, for `leave`.
    const Clause* enter(const Clause& clause) {
        constexpr int clausesAtOnce = 1024;
        constexpr double clauseCost = 15;
        constexpr std::size_t mostCovered = 1'000'000;
        if (++clauses_ % clausesAtOnce == 0)
            arithmetic_.calculator.spend(clausesAtOnce * clauseCost);
        if (++depth_ > deepestEvaluation || variables_.covered() > mostCovered)
            throw InputError(
                Message("Calls and formulas may be %1 deep at most.", formatGrouped(deepestEvaluation)));
        return std::exchange(current_, &clause);
    }

    void leave(const Clause* outer) {
        --depth_;
        current_ = outer;
    }

    /// Gives the result of the function, once it has one.
    std::optional<Value> execute(const Clause& clause) {
        const Clause* outer = enter(clause);
        std::optional<Value> result;
        switch (clause.kind) {
        case Kind::Assign: variables_.set(clause.number, evaluate(part(clause, 0))); break;
        case Kind::Result: result = evaluate(part(clause, 0)); break;
        case Kind::If: result = choose(clause); break;
        case Kind::Loop: result = loop(clause); break;
        case Kind::Function: functions_[clause.number] = &clause; break;
        case Kind::Output: output(clause); break;
        case Kind::Set: configure(clause); break;
        default:
            for (std::size_t i = 0; i < clause.parts.size() && !result; ++i)
                result = execute(part(clause, i));
        }
        leave(outer);
        return result;
    }

    std::optional<Value> choose(const Clause& clause) {
        for (std::size_t i = 0; i + 1 < clause.parts.size(); i += 2) {
            const Value condition = evaluate(part(clause, i));
            if (numbersIn(condition) != nullptr)
                throw InputError(Message("A condition must be a number, not a sequence."));
            if (numberOf(condition) != 0)
                return execute(part(clause, i + 1));
        }
        return clause.parts.size() % 2 == 1 ? execute(part(clause, clause.parts.size() - 1)) : std::nullopt;
    }

    std::optional<Value> loop(const Clause& clause) {
        const Value over = evaluate(part(clause, 0));
        if (numbersIn(over) == nullptr)
            throw InputError(Message("A loop goes over a sequence, such as {1..6}."));
        for (const std::int64_t number : *numbersIn(over)) {
            variables_.set(clause.number, number);
            if (std::optional<Value> result = execute(part(clause, 1)))
                return result;
        }
        return std::nullopt;
    }

    std::string textOf(const Clause& clause) {
        std::string text;
        for (const int place : clause.parts) {
            const Clause& piece = syntax_.clauses[place];
            text += piece.kind == Kind::Text ? piece.text : spell(evaluate(piece));
        }
        return text;
    }

    void output(const Clause& clause) {
        if (result_.outputs.size() == mostProgramOutputs)
            throw InputError(
                Message("A program may have %1 outputs at most.", formatGrouped(mostProgramOutputs)));
        const auto odds = arithmetic_.facesOf(evaluate(part(clause, 0)));
        std::string name = clause.parts.size() > 1 ? textOf(part(clause, 1))
                                                   : "output " + std::to_string(result_.outputs.size() + 1);
        arithmetic_.hold(static_cast<std::ptrdiff_t>(odds->size() * sizeof(Chance) + name.size()));
        result_.outputs.push_back({std::move(name), *odds});
    }

    void configure(const Clause& clause) {
        const std::string setting = textOf(part(clause, 0));
        const Clause& given = part(clause, 1);
        if (setting == "position order") {
            const std::string order = given.kind == Kind::Text ? textOf(given) : "";
            if (order != "highest first" && order != "lowest first")
                throw InputError(Message("The position order is \"highest first\" or \"lowest first\"."));
            arithmetic_.isHighestFirst = order == "highest first";
            return;
        }
        if (setting != "explode depth" && setting != "maximum function depth")
            throw InputError(Message("%1 is not a setting. There are \"explode depth\", \"maximum function "
                                     "depth\" and \"position order\".",
                                     excerpt(setting)));
        const std::int64_t depth = given.kind == Kind::Text ? 0 : numberOf(evaluate(given));
        if (depth < 1)
            throw InputError(Message("%1 must be a number from 1 up.", excerpt(setting)));
        (setting == "explode depth" ? arithmetic_.explodeDepth : functionDepth_) = depth;
    }

    Value evaluate(const Clause& clause) {
        const Clause* outer = enter(clause);
        Value value = valueOf(clause);
        leave(outer);
        return value;
    }

    Value valueOf(const Clause& clause) {
        switch (clause.kind) {
        case Kind::Number: return clause.number;
        case Kind::Variable: return variable(clause.number);
        case Kind::Sequence: return sequence(clause);
        case Kind::Call: return call(clause);
        default: break;
        }
        const Value left = evaluate(part(clause, 0));
        if (clause.parts.size() == 1)
            return unary(clause.kind, left);
        const Value right = evaluate(part(clause, 1));
        if (clause.kind != Kind::Operation)
            return clause.kind == Kind::Dice ? arithmetic_.roll(left, right)
                                             : arithmetic_.select(left, right);
        if (left.index() == 0 && right.index() == 0)
            return calculate(clause.operation, std::get<std::int64_t>(left), std::get<std::int64_t>(right));
        return arithmetic_.apply(clause.operation, left, right);
    }

    Value unary(Kind kind, const Value& value) {
        if (kind == Kind::Length)
            return arithmetic_.lengthOf(value);
        if (kind == Kind::Negate)
            return arithmetic_.apply(Operator::Multiply, value, -1);
        return arithmetic_.apply(Operator::Equal, arithmetic_.apply(Operator::Multiply, value, 1), 0);
    }

    [[nodiscard]] const Value& variable(std::int64_t name) const {
        if (!variables_.get(name))
            throw InputError(Message("There is no variable named %1.", excerpt(syntax_.names[name])));
        return *variables_.get(name);
    }

    Value sequence(const Clause& clause) {
        Numbers numbers;
        std::ptrdiff_t held = 0;
        for (const int place : clause.parts) {
            const Clause& entry = syntax_.clauses[place];
            const std::size_t start = numbers.size();
            const std::int64_t times = entry.kind == Kind::Repeat ? numberOf(evaluate(part(entry, 1))) : 1;
            appendEntry(entry.kind == Kind::Repeat ? part(entry, 0) : entry, numbers);
            const std::size_t length = numbers.size() - start;
            arithmetic_.calculator.spend(static_cast<double>(length));
            Arithmetic::checkLength(static_cast<double>(start) +
                                    static_cast<double>(length) * static_cast<double>(times));
            numbers.resize(start + length * static_cast<std::size_t>(std::max<std::int64_t>(times, 0)));
            for (std::size_t i = start + length; i < numbers.size(); ++i)
                numbers[i] = numbers[i - length];
            const auto bytes = static_cast<std::ptrdiff_t>(numbers.capacity() * sizeof(std::int64_t));
            arithmetic_.hold(bytes - std::exchange(held, bytes));
        }
        arithmetic_.hold(-held);
        return arithmetic_.makeSequence(std::move(numbers));
    }

    void appendEntry(const Clause& entry, Numbers& numbers) {
        if (entry.kind != Kind::Range) {
            arithmetic_.append(evaluate(entry), numbers);
            return;
        }
        const std::int64_t first = numberOf(evaluate(part(entry, 0)));
        const std::int64_t last = numberOf(evaluate(part(entry, 1)));
        Arithmetic::checkLength(static_cast<double>(last) - static_cast<double>(first));
        for (std::int64_t number = first; number <= last; ++number)
            numbers.push_back(number);
    }

    /// Gives the argument its parameter's type. Dice that must fall first are added to `expansions`.
    void convert(std::vector<Value>& arguments, std::size_t index, ParameterType type,
                 std::vector<Expansion>& expansions) {
        Value& argument = arguments[index];
        const Handful* dice = diceIn(argument);
        if (dice != nullptr && (type == ParameterType::Number || type == ParameterType::Sequence)) {
            const bool isSequence = type == ParameterType::Sequence;
            const auto one = isSequence ? dice->one : arithmetic_.totalOf(argument);
            const int count = isSequence ? dice->count : 1;
            expansions.push_back(
                {index, isSequence, one, SortedThrows(*one, count, count > 1 && arithmetic_.isHighestFirst)});
        } else if (type == ParameterType::Number && numbersIn(argument) != nullptr) {
            argument = arithmetic_.apply(Operator::Add, argument, 0);
        } else if (type == ParameterType::Sequence && numbersIn(argument) == nullptr) {
            argument = arithmetic_.makeSequence({numberOf(argument)});
        } else if (type == ParameterType::Dice && dice == nullptr) {
            argument = arithmetic_.makeDice(1, arithmetic_.totalOf(argument));
        }
    }

    Value call(const Clause& clause) {
        constexpr double callCost = 60;
        const Clause* function = functions_[clause.number];
        const BuiltIn* builtIn = builtIns_[clause.number];
        if (function == nullptr && builtIn == nullptr)
            throw InputError(Message("There is no function [%1].", syntax_.names[clause.number]));
        arithmetic_.calculator.spend(callCost);
        std::vector<Value> arguments;
        arguments.reserve(clause.parts.size());
        std::vector<Expansion> expansions;
        for (std::size_t i = 0; i < clause.parts.size(); ++i) {
            arguments.push_back(evaluate(part(clause, i)));
            convert(arguments, i, function != nullptr ? function->parameters[i].second : builtIn->types[i],
                    expansions);
        }
        if (function != nullptr && variables_.depth() >= functionDepth_) {
            if (result_.warning.empty())
                result_.warning = Message("Calls deeper than the maximum function depth of %1 were left out.",
                                          functionDepth_)
                                      .at(clause.line);
            return arithmetic_.makeDie({});
        }
        const auto once = [&]() -> Value {
            if (function == nullptr)
                return builtIn->call(arithmetic_, arguments);
            // Of two parameters with one name, the first stands.
            for (std::size_t i = arguments.size(); i-- > 0;)
                variables_.set(function->parameters[i].first, arguments[i]);
            std::optional<Value> result = execute(part(*function, 0));
            return result ? std::move(*result) : arithmetic_.makeDie({});
        };
        // As in AnyDice, what a function sets lasts from one way that the dice fall to the next.
        variables_.enter();
        Value result = expansions.empty() ? once() : expand(expansions, arguments, once);
        variables_.leave();
        return result;
    }

    /// Mixes the results for every way that the dice can fall.
    Value expand(std::vector<Expansion>& expansions, std::vector<Value>& arguments,
                 const std::function<Value()>& once) {
        constexpr double wayCost = 50;
        constexpr double mixingCost = 20;
        double ways = 1;
        for (const Expansion& expansion : expansions) {
            if (expansion.one->empty())
                return arithmetic_.makeDie({});
            ways *= expansion.throws.size();
        }
        arithmetic_.calculator.spend(wayCost * ways);
        Mixture mixture;
        std::ptrdiff_t held = 0;
        std::vector<double> chances(expansions.size());
        for (std::size_t changed = expansions.size(); changed <= expansions.size();) {
            for (std::size_t i = 0; i < changed; ++i) {
                arguments[expansions[i].argument] = fallen(expansions[i]);
                chances[i] = expansions[i].throws.chance();
            }
            const double chance = std::accumulate(chances.begin(), chances.end(), 1.0, std::multiplies());
            const Value result = once();
            if (diceIn(result) == nullptr) {
                mixture.add(numberOf(result), chance);
            } else {
                const auto odds = arithmetic_.totalOf(result);
                arithmetic_.calculator.spend(mixingCost * static_cast<double>(odds->size()));
                for (const Chance& each : *odds)
                    mixture.add(each.value, each.chance * chance);
            }
            const auto bytes = static_cast<std::ptrdiff_t>(mixture.size() * sizeof(Chance));
            arithmetic_.hold(bytes - std::exchange(held, bytes));
            changed = 1;
            while (changed <= expansions.size() && !expansions[changed - 1].throws.next())
                ++changed;
        }
        arithmetic_.hold(-held);
        return arithmetic_.makeDie(mixture.finish());
    }

    Value fallen(const Expansion& expansion) {
        Numbers values = expansion.throws.values();
        if (!expansion.isSequence)
            return values.front();
        return arithmetic_.makeSequence(std::move(values));
    }

    Syntax syntax_;
    Arithmetic arithmetic_;
    Variables variables_;
    /// Both by the place of the name.
    std::vector<const Clause*> functions_;
    std::vector<const BuiltIn*> builtIns_;
    std::int64_t functionDepth_ = 10;
    const Clause* current_ = &syntax_.clauses.back();
    int depth_ = 0;
    std::int64_t clauses_ = 0;
    ProgramResult result_;
};

} // namespace

ProgramResult runProgram(std::string_view text, const Progress& progress) {
    ProgramResult result;
    std::exception_ptr failure;
    DeepThread([&] {
        try {
            result = Interpreter(parseProgram(text), progress).run();
        } catch (...) {
            failure = std::current_exception();
        }
    }).join();
    if (failure)
        std::rethrow_exception(failure);
    return result;
}

} // namespace parlor::dice
