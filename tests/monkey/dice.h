#pragma once

#include <QPoint>
#include <QRect>

#include <initializer_list>
#include <random>

namespace gclab {

/// Every choice of the monkey comes from here.
class Dice {
public:
    explicit Dice(uint64_t seed) : engine_(seed) {}

    /// From 0 to `limit` - 1.
    int below(qsizetype limit) { return int(engine_() % uint64_t(std::max<qsizetype>(1, limit))); }
    bool oneIn(int times) { return below(times) == 0; }
    QPoint pointIn(const QRect& rect) { return rect.topLeft() + QPoint{below(rect.width()), below(rect.height())}; }

    /// A default value if there is nothing to choose from.
    template <typename List>
    typename List::value_type pick(const List& list) {
        return std::size(list) == 0 ? typename List::value_type() : std::begin(list)[below(qsizetype(std::size(list)))];
    }
    template <typename Item>
    Item pick(std::initializer_list<Item> list) {
        return list.begin()[below(qsizetype(list.size()))];
    }

private:
    std::mt19937_64 engine_;
};

} // namespace gclab
