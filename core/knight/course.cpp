#include "core/knight/course.h"

namespace parlor::knight {

Course::Course(Size size)
    : size_(size), stride_(size.width + 2 * margin), isFree_(stride_ * (size.height + 2 * margin)),
      onward_(isFree_.size()) {
    for (std::size_t i = 0; i < jumps.size(); ++i)
        steps_[i] = jumps[i].y * stride_ + jumps[i].x;
    for (int index = 0; index < size.area(); ++index)
        release(squareAt(size.pointAt(index)));
}

} // namespace parlor::knight
