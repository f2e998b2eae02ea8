#pragma once

#include "core-gc/journal/events/event.h"

#include <array>
#include <memory>
#include <vector>

namespace gclab {

struct Scene;

/// Events in the order in which they came, packed. An event is mostly like the last one of its type, so the tape holds
/// a byte for the type, and of each 32-bit word of the event only the low bytes that differ, with their number.
///
/// What has been written never moves, so another thread may read it while more is added.
class Tape {
public:
    size_t bytes() const { return blocks_.size() * sizeof(Block); }

private:
    friend class TapeReader;
    friend class TapeWriter;

    using Words = std::array<uint32_t, 32>;
    /// The last event of each type, and the last happening's circumstances.
    using Latest = std::array<Words, std::variant_size_v<event::Quiet> + std::variant_size_v<event::Headline> + 1>;
    struct Block {
        std::array<uint8_t, 8192> bytes;
        const Block* next;
    };

    std::vector<std::unique_ptr<Block>> blocks_;
    const Block* first_ = nullptr;
};

class TapeWriter {
public:
    /// Goes on with an empty tape. Until the first call, nothing is kept.
    void begin(Tape& tape);
    void write(const event::Quiet& change);
    void write(const Happening& happening);

private:
    bool makeRoom();
    template <typename Value>
    void pack(const Value& value, size_t type);

    Tape* tape_ = nullptr;
    uint8_t *at_ = nullptr, *limit_ = nullptr;
    Tape::Latest latest_{};
};

class TapeReader {
public:
    void begin(const Tape& tape);
    /// Reads up to and including the next happening, which must have been written. Applies it all to `scene`, if any.
    Happening next(Scene* scene);

private:
    template <typename Value>
    Value unpack(size_t type);
    template <typename Variant>
    Variant unpackOneOf(size_t index, size_t type);

    const Tape* tape_ = nullptr;
    const Tape::Block* block_ = nullptr;
    const uint8_t* at_ = nullptr;
    Tape::Latest latest_{};
};

} // namespace gclab
