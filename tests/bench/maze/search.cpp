// Times our searches and Boost.Graph's A* on the queries of a Moving AI scenario.
// Usage: bench-maze-search FILE.map. Prints a name and microseconds a query on each line.
#include "core/maze/search/search.h"
#include "core/maze/moving_ai.h"
#include "core/maze/text_grid.h"
#include "widgets/io/files.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/astar_search.hpp>
#include <cmath>
#include <ctime>
#include <fmt/format.h>
#include <numbers>
#include <stdexcept>

namespace parlor::maze {
namespace {

/// Boost's A* as its manual shows it, on a graph of the floor cells alone, with storage made once.
class BoostSearcher {
public:
    explicit BoostSearcher(const Cells& cells) : vertexOf_(cells.size()) {
        for (int index = 0; index < cells.size().area(); ++index) {
            if (cells[index] == Cell::Floor) {
                vertexOf_[index] = boost::add_vertex(graph_);
                cellOf_.push_back(cells.size().pointAt(index));
            }
        }
        for (const Point cell : cellOf_) {
            for (const Point step : neighbourSteps) {
                if (canStep(cells, cell, step))
                    boost::add_edge(vertexOf_[cell], vertexOf_[cell + step], std::hypot(step.x, step.y),
                                    graph_);
            }
        }
        parents_.resize(cellOf_.size());
        distances_.resize(cellOf_.size());
        ranks_.resize(cellOf_.size());
        colours_.resize(cellOf_.size());
    }

    double length(const Query& query) {
        const auto octile = [&](std::size_t vertex) {
            const int across = std::abs(cellOf_[vertex].x - query.goal.x);
            const int down = std::abs(cellOf_[vertex].y - query.goal.y);
            return std::max(across, down) + (std::numbers::sqrt2 - 1) * std::min(across, down);
        };
        try {
            boost::astar_search(graph_, vertexOf_[query.start], octile,
                                boost::predecessor_map(parents_.data())
                                    .distance_map(distances_.data())
                                    .rank_map(ranks_.data())
                                    .color_map(colours_.data())
                                    .visitor(StopAtGoal{{}, vertexOf_[query.goal]}));
        } catch (const GoalFound&) {
            return distances_[vertexOf_[query.goal]];
        }
        return -1;
    }

private:
    using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property,
                                        boost::property<boost::edge_weight_t, double>>;
    struct GoalFound {};
    struct StopAtGoal : boost::default_astar_visitor {
        // NOLINTNEXTLINE(readability-identifier-naming): Boost fixes the name.
        void examine_vertex(std::size_t vertex, const Graph&) const {
            if (vertex == goal)
                throw GoalFound();
        }
        std::size_t goal;
    };

    Graph graph_;
    Grid<std::size_t> vertexOf_;
    std::vector<Point> cellOf_;
    std::vector<std::size_t> parents_;
    std::vector<double> distances_;
    std::vector<double> ranks_;
    std::vector<boost::default_color_type> colours_;
};

/// Prints the least processor time of some passes over the queries. `prepare` is timed too, and returns
/// the function that answers one.
template <typename Prepare>
void timeQueries(std::string_view name, const std::vector<Query>& queries, int passes,
                 const Prepare& prepare) {
    constexpr double tolerance = 1e-5;
    std::clock_t least = std::numeric_limits<std::clock_t>::max();
    for (int pass = 0; pass < passes; ++pass) {
        const std::clock_t before = std::clock();
        const auto lengthOfQuery = prepare();
        for (const Query& query : queries) {
            if (std::abs(lengthOfQuery(query) - query.published) > tolerance * query.published)
                throw std::runtime_error(std::string(name) + " gave a wrong length");
        }
        least = std::min(least, std::clock() - before);
    }
    fmt::print("{} {:.2f}\n", name,
               1e6 * static_cast<double>(least) / CLOCKS_PER_SEC / static_cast<double>(queries.size()));
}

void timeMap(const QString& path) {
    constexpr int passes = 2;
    const Cells map = readText(readFile(path, textByteLimit)).cells;
    const std::vector<Query> queries = readScenario(readFile(path + ".scen", scenarioByteLimit), map);
    BoostSearcher peer(map);
    timeQueries("boost", queries, passes,
                [&] { return [&](const Query& query) { return peer.length(query); }; });
    for (const Algorithm algorithm : {Algorithm::AStar, Algorithm::JumpPoint}) {
        timeQueries(algorithmNames[static_cast<int>(algorithm)], queries, passes, [&] {
            return [searcher = makeSearcher(map, algorithm, Movement::EightWays)](const Query& query) {
                return lengthOf(searcher->find(query.start, query.goal).route);
            };
        });
    }
}

} // namespace
} // namespace parlor::maze

int main(int argc, char** argv) {
    if (argc != 2)
        return 2;
    parlor::maze::timeMap(QString::fromLocal8Bit(argv[1]));
}
