#include "widgets/transcript/transcript_model.h"

#include "widgets/theme/theme.h"

#include <algorithm>

namespace gclab {
namespace {

constexpr size_t mostLines = 50'000;
constexpr size_t widestLine = 1000; // bytes; a longer one goes on in the next row

} // namespace

void TranscriptModel::clear() {
    beginResetModel();
    lines_.clear();
    lineIsOpen_ = false;
    longest_ = 0;
    rows_ = written_ = 0;
    endResetModel();
}

void TranscriptModel::append(const TextRecord& record) {
    for (std::string_view rest = record.text; !rest.empty();) {
        const size_t room = widestLine - (lineIsOpen_ ? lines_.back().text.size() : 0);
        size_t length = std::min({rest.substr(0, room).find('\n'), room, rest.size()});
        while (length < rest.size() && (rest[length] & 0xC0) == 0x80) ++length; // keep a character whole
        addToLine(record, rest.substr(0, length));
        rest.remove_prefix(length);
        const bool ends = rest.starts_with('\n');
        lineIsOpen_ = !ends && lines_.back().text.size() < widestLine;
        rest.remove_prefix(ends ? 1 : 0);
    }
}

void TranscriptModel::addToLine(const TextRecord& record, std::string_view piece) {
    if (!lineIsOpen_) lines_.push_back({.collection = record.collection, .isError = record.stream == Stream::Err});
    Line& line = lines_.back();
    line.text += piece;
    if (!line.stages.empty() && line.stages.back().step == record.step) line.stages.pop_back();
    line.stages.push_back({record.step, line.text.size()});
    longest_ = std::max(longest_, line.text.size());
}

bool TranscriptModel::setPlace(StepNumber step, uint32_t collection) {
    const size_t dropped = lines_.size() - std::min(lines_.size(), mostLines);
    const auto kept = lines_.begin() + ptrdiff_t(dropped);
    const auto isWritten = [step](const Line& line) { return line.stages.front().step <= step; };
    const int written = int(std::partition_point(kept, lines_.end(), isWritten) - kept);
    const int rows = showsFuture_ ? int(lines_.end() - kept) : written;
    const bool resets = dropped > 0 || rows < rows_, grows = !resets && rows > rows_;
    const bool changed = resets || written != written_ || collection != collection_;

    if (resets) beginResetModel();
    if (grows) beginInsertRows({}, rows_, rows - 1);
    lines_.erase(lines_.begin(), kept);
    step_ = step;
    collection_ = collection;
    rows_ = rows;
    written_ = written;
    if (grows) endInsertRows();
    if (resets) endResetModel();
    return changed;
}

int TranscriptModel::rowOfInterest() const {
    int row = written_ - 1;
    while (collection_ != 0 && row + 1 < rows_ && collectionOf(row + 1) == collection_) ++row;
    return row;
}

QVariant TranscriptModel::data(const QModelIndex& index, int role) const {
    const Line& line = lines_[index.row()];
    const bool isCurrent = collection_ != 0 && line.collection == collection_;
    if (role == Qt::DisplayRole) {
        size_t length = 0;
        for (const Line::Stage& stage : line.stages)
            if (showsFuture_ || stage.step <= step_) length = stage.length;
        return QString::fromUtf8(line.text.data(), qsizetype(length)).replace('\t', "    ");
    }
    if (role == Qt::BackgroundRole && isCurrent) return Theme::current().accentSoft;
    if (role != Qt::ForegroundRole) return {};
    const Theme theme = Theme::current();
    if (index.row() >= written_) return isCurrent ? theme.muted : blend(theme.panel, theme.muted, 0.65);
    return line.isError ? theme.stopped : theme.text;
}

} // namespace gclab
