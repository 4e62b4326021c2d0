#include "core/mines/solver/knowledge.h"

namespace parlor::mines {

Knowledge::Knowledge(Size size, int mineCount)
    : adjacency_(Adjacency::of(size)), cells_(size.area()), unknownCount_(size.area()),
      minesLeft_(mineCount) {
    for (int cell = 0; cell < area(); ++cell)
        cells_[cell].unknownAround = static_cast<std::int8_t>(around(cell).size());
}

void Knowledge::set(int cell, Status status) {
    const Status before = cells_[cell].status;
    const auto gain = [&](Status kind) { return (status == kind ? 1 : 0) - (before == kind ? 1 : 0); };
    const int unknownGain = gain(Status::Unknown);
    const int mineGain = gain(Status::Mine);
    cells_[cell].status = status;
    if (unknownGain == 0 && mineGain == 0)
        return;
    unknownCount_ += unknownGain;
    minesLeft_ -= mineGain;
    for (const int next : around(cell)) {
        Cell& neighbour = cells_[next];
        neighbour.unknownAround = static_cast<std::int8_t>(neighbour.unknownAround + unknownGain);
        neighbour.minesAround = static_cast<std::int8_t>(neighbour.minesAround + mineGain);
    }
}

void Knowledge::open(int cell, int number) {
    set(cell, Status::Open);
    cells_[cell].number = static_cast<std::int8_t>(number);
}

} // namespace parlor::mines
