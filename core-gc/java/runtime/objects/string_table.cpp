#include "core-gc/java/runtime/objects/string_table.h"
#include "core-gc/java/bytecode/unicode.h"

#include "core-gc/java/runtime/objects/array_contents.h"
#include "core-gc/journal/events/lifetime_events.h"
#include "core-gc/machine/host.h"

#include <bit>

namespace gclab::java {
namespace {

constexpr uint32_t vacant = UINT32_MAX;
constexpr size_t smallestIndex = 64;
constexpr size_t longestName = 24;

/// Of the hundreds of strings that a JVM interns before main, these are the ones that puzzles ask about.
constexpr std::u16string_view internedAtStartUp[] = {u"main",  u"true",   u"false",   u"null",   u"void",
                                                     u"byte",  u"char",   u"short",   u"int",    u"long",
                                                     u"float", u"double", u"boolean", u"openjdk"};

uint32_t hashOf(const std::u16string& text) {
    return uint32_t(std::hash<std::u16string>()(text));
}

} // namespace

StringTable::StringTable(Host& host, const LinkedProgram& program, RuntimeArea& area)
    : WeakTable(RootKind::StringTable), program_(program), area_(area), catalog_(host.catalog()),
      index_(smallestIndex, vacant) {
    literals_.strings.resize(program.source().strings.size());
    host.addRoots(literals_);
    host.addRoots(*this);
}

void StringTable::Literals::forEachRoot(FunctionRef<void(Ref&)> visit) {
    for (const auto& [index, name] : adoptees) visit(strings[index]);
}

void StringTable::Literals::forEachNamedRoot(uint32_t, FunctionRef<void(Ref&, const RootName&)> visit) {
    for (const auto& [index, name] : adoptees) visit(strings[index], name);
}

Ref StringTable::resolve(Mutator& self, uint32_t index) {
    const std::lock_guard lock(mutex_);
    Ref& slot = literals_.strings[index];
    if (slot != Ref::Null) return slot;
    const std::u16string& text = program_.source().strings[index];
    const Ref interned = find(self, text, hashOf(text));
    Ref string = interned != Ref::Null ? interned : area_.string(self, text);
    __atomic_store(&slot, &string, __ATOMIC_RELEASE);
    if (interned == Ref::Null) return string;
    const std::string quoted = '"' + encodeUtf8(text.substr(0, longestName)) + (text.size() > longestName ? "…" : "\"");
    const RootName name{.kind = RootKind::Constant, .inLibrary = true, .name = catalog_.intern(quoted)};
    literals_.adoptees.emplace_back(index, name);
    if (self.recording()) self.noteRootAssigned(&literals_, name, Ref::Null, string); // a library's: no step
    return string;
}

Ref StringTable::intern(Mutator& self, Ref string, const std::u16string& text) {
    {
        const uint32_t hash = hashOf(text);
        const std::lock_guard lock(mutex_);
        if (const Ref known = find(self, text, hash); known != Ref::Null) return known;
        if (const Ref known = area_.findString(text); known != Ref::Null) return known;
        if (std::find(std::begin(internedAtStartUp), std::end(internedAtStartUp), text) != std::end(internedAtStartUp))
            return area_.string(self, text);
        add(string, hash);
    }
    if (self.recording()) {
        self.noteRootAssigned(this, {.kind = RootKind::StringTable, .inLibrary = true}, Ref::Null, string);
        self.noteMilestone(event::Milestone::Interned, string);
    }
    return string;
}

Ref StringTable::find(Mutator& self, const std::u16string& text, uint32_t hash) const {
    const ObjectMemory& memory = self.memory();
    const size_t mask = index_.size() - 1;
    for (size_t at = hash & mask; index_[at] != vacant; at = (at + 1) & mask) {
        const InternedString& entry = entries_[index_[at]];
        if (entry.hash != hash || isDead(entry)) continue;
        if (readChars(memory, memory.reference(entry.object + program_.known().stringValue)) != text) continue;
        self.keepAlive(entry.object);
        return entry.object;
    }
    return Ref::Null;
}

void StringTable::add(Ref string, uint32_t hash) {
    if (isMostlyDead() || entries_.size() >= index_.size() / 2) {
        dropDead();
        index_.assign(std::max(std::bit_ceil(entries_.size() * 3), smallestIndex), vacant);
        for (uint32_t entry = 0; entry < entries_.size(); ++entry) enterInIndex(entry);
    }
    entries_.push_back({string, hash});
    enterInIndex(uint32_t(entries_.size() - 1));
}

void StringTable::enterInIndex(uint32_t entry) {
    const size_t mask = index_.size() - 1;
    size_t at = entries_[entry].hash & mask;
    while (index_[at] != vacant) at = (at + 1) & mask;
    index_[at] = entry;
}

} // namespace gclab::java
