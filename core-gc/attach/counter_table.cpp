// The file is a header and then a chain of entries, each with a name and a value. Offsets in an entry count from its
// start, and all numbers but the magic one are in the byte order that the header names.

#include "core-gc/attach/counter_table.h"

#include "core-gc/base/message.h"

#include <algorithm>

namespace gclab {
namespace {

constexpr std::string_view magic = "\xCA\xFE\xC0\xC0";
constexpr uint64_t knownVersion = 2;

struct Field {
    size_t offset, width;
};

namespace header {
constexpr Field isLittleEndian{4, 1}, version{5, 1}, isReady{7, 1}, used{8, 4}, firstEntry{24, 4}, entries{28, 4};
constexpr size_t size = 32;
} // namespace header

namespace entry {
constexpr Field length{0, 4}, name{4, 4}, elements{8, 4}, type{12, 1}, value{16, 4};
constexpr size_t size = 20;
} // namespace entry

/// The field must lie within the bytes.
uint64_t readField(std::string_view bytes, Field field, bool isLittleEndian) {
    uint64_t value = 0;
    for (size_t i = 0; i < field.width; ++i)
        value = value << 8 | uint8_t(bytes.at(field.offset + (isLittleEndian ? field.width - 1 - i : i)));
    return value;
}

std::string textUpToZero(std::string_view bytes) {
    std::string text(bytes.substr(0, bytes.find('\0')));
    std::ranges::replace_if(
        text, [](char c) { return uint8_t(c) < ' ' || c == '\x7F'; }, ' ');
    return text;
}

} // namespace

CounterTable::CounterTable(std::string_view bytes, std::string_view fileName) {
    const auto cutShort = [&] {
        return UserError(
            Message(GCLAB_TEXT("The counter file %1 is cut short: it has only %2 bytes."), fileName, bytes.size()));
    };
    const auto damagedAt = [&](size_t offset) {
        return UserError(Message(GCLAB_TEXT("The counter file %1 is damaged at byte %2."), fileName, offset));
    };
    if (bytes.size() < header::size) throw cutShort();
    const bool isLittleEndian = readField(bytes, header::isLittleEndian, true) != 0;
    const auto read = [isLittleEndian](std::string_view from, Field field) {
        return readField(from, field, isLittleEndian);
    };
    const bool isBlank = bytes.find_first_not_of('\0') >= header::size;
    if (!isBlank && !bytes.starts_with(magic)) throw damagedAt(0);
    if (read(bytes, header::isReady) == 0)
        throw UserError(
            Message(GCLAB_TEXT("The JVM is still starting, and has not filled %1 yet. Try again."), fileName));
    if (read(bytes, header::version) != knownVersion)
        throw UserError(Message(GCLAB_TEXT("The counter file %1 has format %2, and gclab reads only format %3."),
                                fileName, read(bytes, header::version), knownVersion));
    if (read(bytes, header::used) > bytes.size()) throw cutShort();

    size_t offset = read(bytes, header::firstEntry);
    if (offset < header::size || offset > bytes.size()) throw damagedAt(header::firstEntry.offset);
    for (uint64_t left = read(bytes, header::entries); left > 0; --left) {
        std::string_view record = bytes.substr(offset);
        if (record.size() < entry::size) throw damagedAt(offset);
        const size_t length = read(record, entry::length), name = read(record, entry::name);
        const size_t value = read(record, entry::value), elements = read(record, entry::elements);
        if (length > record.size() || name < entry::size || name >= value || value > length) throw damagedAt(offset);
        record = record.substr(0, length);

        const auto type = char(read(record, entry::type));
        std::string key = textUpToZero(record.substr(name, value - name));
        if (type == 'J' && elements == 0) {
            if (length - value < sizeof(int64_t)) throw damagedAt(offset);
            numbers_[std::move(key)] = int64_t(read(record, {value, sizeof(int64_t)}));
        } else if (type == 'B') {
            if (length - value < elements) throw damagedAt(offset);
            texts_[std::move(key)] = textUpToZero(record.substr(value, elements));
        }
        offset += length;
    }
}

uint64_t CounterTable::number(std::string_view name) const {
    const auto found = numbers_.find(name);
    return found == numbers_.end() ? 0 : uint64_t(std::max<int64_t>(0, found->second));
}

std::string CounterTable::text(std::string_view name) const {
    const auto found = texts_.find(name);
    return found == texts_.end() ? std::string() : found->second;
}

} // namespace gclab
