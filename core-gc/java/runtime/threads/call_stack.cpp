#include "core-gc/java/runtime/threads/call_stack.h"

#include <array>

namespace gclab::java {
namespace {

constexpr size_t maxTraceFrames = 1024; // HotSpot's MaxJavaStackTraceDepth

uint32_t lineOf(const Frame& frame) {
    return frame.method->source->lines[frame.index()];
}

/// By rising slot, though the links lead downwards. It allocates nothing, since a recorded run comes here at each step.
template <typename Visit>
void forEachRootUpTo(const RootMaps& maps, uint32_t link, const Visit& visit) {
    std::array<uint32_t, 32> highest;
    size_t count = 0;
    for (; link != 0 && count < highest.size(); link = maps.links[link].lower) highest[count++] = link;
    if (link != 0) forEachRootUpTo(maps, link, visit);
    while (count > 0) visit(maps.links[highest[--count]].root);
}

bool isConstructing(const Method& method, const Class& throwable) {
    return (method.name == "<init>" || method.name == "fillInStackTrace") && throwable.isSubtypeOf(method.owner);
}

} // namespace

CallStack::CallStack(Bytes size, const LinkedMethod& first)
    : block_(size), bottom_(block_.data<Frame>() + size.count() / sizeof(Frame) - 1), top_(bottom_) {
    *top_ = {&first, first.code, block_.data<Value>(), false};
}

template <typename Visit>
void CallStack::walkRoots(uint32_t fromDepth, const Visit& visit) const {
    for (uint32_t depth = fromDepth; depth <= depthOf(top_); ++depth) {
        const Frame* frame = bottom_ - depth;
        const RootMaps& maps = frame->method->source->roots;
        forEachRootUpTo(maps, maps.highest[frame->index()], [&](Root root) {
            Value* slot = frame->slots + root.slot;
            const bool isCallees = frame != top_ && slot >= frame[-1].slots; // an argument
            if (!isCallees) visit(slot->ref(), *frame, root);
        });
    }
}

void CallStack::forEachRoot(FunctionRef<void(Ref&)> visit) const {
    walkRoots(0, [&](Ref& slot, const Frame&, Root) { visit(slot); });
}

void CallStack::forEachNamedRoot(uint32_t fromDepth, FunctionRef<void(Ref&, const RootName&)> visit) const {
    walkRoots(fromDepth, [&](Ref& slot, const Frame& frame, Root root) { visit(slot, nameOf(frame, root.variable)); });
}

void CallStack::forEachOtherWord(FunctionRef<void(uint32_t, Symbol)> visit) const {
    std::vector<Root> roots;
    for (const Frame* frame = bottom_; frame >= top_; --frame) {
        const Method& method = *frame->method->source;
        method.roots.rootsAt(frame->index(), roots);
        for (Slot slot = 0; slot < method.localSlots; ++slot)
            if (std::ranges::find(roots, slot, &Root::slot) == roots.end())
                visit(frame->slots[slot].as<uint32_t>(), frame->method->name);
    }
}

RootName CallStack::nameOf(const Frame& frame, uint16_t variable) const {
    const LinkedMethod& method = *frame.method;
    const bool named = variable != Root::unnamed;
    return {.kind = named ? RootKind::Local : RootKind::Temporary,
            .inLibrary = !method.source->isUser,
            .owner = method.name,
            .name = named ? method.variableNames[variable] : Symbol::None,
            .depth = depthOf(&frame)};
}

Ref CallStack::referenceIn(Slot slot) const {
    Ref found = Ref::Null;
    walkRoots(depthOf(top_), [&](Ref& value, const Frame&, Root root) {
        if (root.slot == slot) found = value;
    });
    return found;
}

bool CallStack::isRoot(Slot slot) const {
    bool found = false;
    walkRoots(depthOf(top_), [&](Ref&, const Frame&, Root root) { found |= root.slot == slot; });
    return found;
}

uint32_t CallStack::takeUnchangedDepth() {
    Frame* frame = top_;
    for (; frame != bottom_ && !frame->seen; ++frame) frame->seen = true;
    return depthOf(frame);
}

uint32_t CallStack::userLine() const {
    for (const Frame* frame = top_; frame != bottom_; ++frame)
        if (frame->method->source->isUser && !frame->method->isHidden) return lineOf(*frame);
    return 0;
}

void CallStack::appendTrace(Trace& trace, const Class* constructed) const {
    for (const Frame* frame = top_; frame != bottom_ && trace.size() < 2 * maxTraceFrames; ++frame) {
        if (frame->method->isHidden) continue;
        if (constructed && trace.empty() && isConstructing(*frame->method->source, *constructed)) continue;
        trace.push_back(int32_t(frame->method->id));
        trace.push_back(int32_t(lineOf(*frame)));
    }
}

std::optional<CallStack::Catch> CallStack::findCatch(const Class& thrown) const {
    for (Frame* frame = top_; frame <= bottom_; ++frame) {
        const uint32_t at = frame->index();
        for (const ExceptionHandler& handler : frame->method->source->handlers) {
            const bool matches = handler.type == ClassId::None || thrown.isSubtypeOf(handler.type);
            if (matches && handler.begin <= at && at < handler.end) return Catch{frame, &handler};
        }
    }
    return std::nullopt;
}

} // namespace gclab::java
