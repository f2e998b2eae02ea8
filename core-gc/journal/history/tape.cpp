#include "core-gc/journal/history/tape.h"

#include "core-gc/journal/scene/apply.h"

#include <bit>
#include <cstring>

namespace gclab {
namespace {

/// What a Happening has besides its headline, with no padding.
struct Circumstances {
    uint64_t actorKind;
    uint32_t actorIndex;
    uint32_t line;
    Duration time;
};

// The byte before each event. Quiet changes count from 0.
constexpr size_t firstHeadline = std::variant_size_v<event::Quiet>;
constexpr size_t circumstances = firstHeadline + std::variant_size_v<event::Headline>;
constexpr uint8_t endOfBlock = 255;
static_assert(circumstances < endOfBlock);

constexpr size_t longestRecord = 192;

template <typename Value>
constexpr size_t wordsIn = (sizeof(Value) + 3) / 4;
template <typename Value>
constexpr size_t codeBytesOf = (wordsIn<Value> + 3) / 4;

/// Two bits for each word say how many of its low bytes follow: none, one, two or all four.
constexpr uint64_t codeFor(uint32_t changedBits) {
    return (changedBits > 0) + (changedBits > 0xFF) + (changedBits > 0xFFFF);
}
constexpr size_t lengthFor(uint64_t code) {
    return (1 << code) / 2;
}

} // namespace

static_assert(std::endian::native == std::endian::little, "the low bytes of a number must be its first");

void TapeWriter::begin(Tape& tape) {
    tape_ = &tape;
    at_ = limit_ = nullptr;
    latest_ = {};
}

bool TapeWriter::makeRoom() {
    if (tape_ == nullptr) return false;
    std::unique_ptr<Tape::Block> block(new Tape::Block); // make_unique would clear it
    if (at_) *at_ = endOfBlock;
    (at_ ? tape_->blocks_.back()->next : tape_->first_) = block.get();
    at_ = block->bytes.data();
    limit_ = at_ + block->bytes.size() - longestRecord;
    tape_->blocks_.push_back(std::move(block));
    return true;
}

template <typename Value>
void TapeWriter::pack(const Value& value, size_t type) {
    static_assert(std::is_trivially_copyable_v<Value> && sizeof(Value) <= sizeof(Tape::Words));
    uint32_t* latest = latest_[type].data();
    uint8_t *const start = at_, *end = start + codeBytesOf<Value>;
    uint64_t codes = 0;
#pragma GCC unroll 32
    for (size_t i = 0; i < wordsIn<Value>; ++i) {
        uint32_t word = 0;
        std::memcpy(&word, reinterpret_cast<const uint8_t*>(&value) + 4 * i,
                    std::min<size_t>(4, sizeof(Value) - 4 * i));
        const uint64_t code = codeFor(word ^ latest[i]);
        latest[i] = word;
        std::memcpy(end, &word, 4); // the next word overwrites what is not needed, which is quicker than a branch
        end += lengthFor(code);
        codes |= code << 2 * i;
    }
    std::memcpy(start, &codes, codeBytesOf<Value>);
    at_ = end;
}

void TapeWriter::write(const event::Quiet& change) {
    if (at_ >= limit_ && !makeRoom()) return;
    *at_++ = uint8_t(change.index());
    std::visit([&](const auto& e) { pack(e, change.index()); }, change);
}

void TapeWriter::write(const Happening& happening) {
    if (at_ >= limit_ && !makeRoom()) return;
    const size_t type = firstHeadline + happening.headline.index();
    *at_++ = uint8_t(type);
    std::visit([&](const auto& e) { pack(e, type); }, happening.headline);
    pack(Circumstances{uint64_t(happening.actor.kind), happening.actor.index, happening.line, happening.time},
         circumstances);
}

void TapeReader::begin(const Tape& tape) {
    tape_ = &tape;
    block_ = nullptr;
    latest_ = {};
}

template <typename Value>
Value TapeReader::unpack(size_t type) {
    Tape::Words& latest = latest_[type];
    uint64_t codes = 0;
    std::memcpy(&codes, at_, codeBytesOf<Value>);
    const uint8_t* at = at_ + codeBytesOf<Value>;
    while (codes != 0) {
        const int i = std::countr_zero(codes) / 2;
        const size_t length = lengthFor(codes >> 2 * i & 3);
        uint32_t& word = latest[i];
        if (length == 4)
            std::memcpy(&word, at, 4);
        else
            word = length == 2 ? (word & ~0xFFFFU) | at[1] << 8 | at[0] : (word & ~0xFFU) | at[0];
        at += length;
        codes &= ~(uint64_t(3) << 2 * i);
    }
    at_ = at;
    Value value;
    std::memcpy(static_cast<void*>(&value), latest.data(), sizeof(Value));
    return value;
}

template <typename Variant>
Variant TapeReader::unpackOneOf(size_t index, size_t type) {
    static constexpr auto unpackers = []<typename... Events>(std::variant<Events...>*) {
        return std::array{+[](TapeReader& self, size_t as) { return Variant(self.unpack<Events>(as)); }...};
    }(static_cast<Variant*>(nullptr));
    return unpackers[index](*this, type);
}

Happening TapeReader::next(Scene* scene) {
    for (;;) {
        if (block_ == nullptr || *at_ == endOfBlock) {
            block_ = block_ ? block_->next : tape_->first_;
            at_ = block_->bytes.data();
        }
        const size_t type = *at_++;
        if (type < firstHeadline) {
            const auto change = unpackOneOf<event::Quiet>(type, type);
            if (scene) applyTo(*scene, change);
            continue;
        }
        Happening happening{unpackOneOf<event::Headline>(type - firstHeadline, type)};
        const auto rest = unpack<Circumstances>(circumstances);
        happening.actor = {Actor::Kind(rest.actorKind), rest.actorIndex};
        happening.line = rest.line;
        happening.time = rest.time;
        if (scene) applyTo(*scene, happening);
        return happening;
    }
}

} // namespace gclab
