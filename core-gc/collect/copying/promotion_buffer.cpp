#include "core-gc/collect/copying/promotion_buffer.h"

#include "core-gc/journal/recording/worker_trace.h"

namespace gclab {

Address PromotionBuffer::allocateSlowly(Bytes size) {
    if (rules_.oneByOne) return destination_.claim(size, size).start;
    if (size >= smallestRefused_) return {}; // a destination only fills up
    const auto orRefused = [&](Range claimed) {
        if (claimed.empty()) smallestRefused_ = rules_.givesUp ? 0_B : size;
        if (claimed.empty() && rules_.givesUp) close();
        return claimed.start;
    };

    if (rules_.exclusive) {
        close();
        buffer_ = destination_.claim(size, Bytes(UINT64_MAX));
        limit_ = buffer_.end;
        top_ = buffer_.empty() ? limit_ : buffer_.start + size;
        return orRefused(buffer_);
    }

    const Bytes least = size + minObjectSize;
    if (size >= rules_.directFrom || least > rules_.size) return orRefused(destination_.claim(size, size));

    const Bytes wasted = buffer_.end - top_;
    close();
    buffer_ = destination_.claim(rules_.takesRemainder ? least : rules_.size, rules_.size);
    if (buffer_.empty()) return orRefused(rules_.directIfNoBuffer ? destination_.claim(size, size) : Range());
    claimed_ += buffer_.size();
    top_ = buffer_.start + size;
    limit_ = buffer_.end - minObjectSize;
    if (trace_) trace_->tookBuffer(kind_, buffer_, wasted);
    return buffer_.start;
}

bool PromotionBuffer::undo(Range allocation) {
    const bool inBuffer = allocation.end == top_ && buffer_.contains(allocation.start);
    if (inBuffer)
        top_ = allocation.start;
    else
        destination_.waste(allocation);
    return inBuffer;
}

void PromotionBuffer::close() {
    const Range rest{top_, buffer_.end};
    unusedAtEnd_ = rest.size();
    top_ = limit_ = {};
    buffer_ = {};
    if (rest.empty()) return;
    if (rules_.exclusive) return destination_.giveBack(rest);
    destination_.waste(rest);
    if (trace_) trace_->closedBuffer(kind_, rest);
}

} // namespace gclab
