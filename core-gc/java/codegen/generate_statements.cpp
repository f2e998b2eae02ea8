#include "core-gc/java/codegen/generator.h"
#include "core-gc/java/codegen/linker.h"

namespace gclab::java {

void Generator::generate(Program& program) {
    if (!method_.isStatic()) code_.pushLocal("this", ValueKind::Reference);
    for (Local* parameter : method_.parameterLocals) {
        parameter->slot = code_.pushLocal(parameter->name, parameter->type->valueKind());
    }
    const auto body = [&] {
        statement(*method_.body);
        returnValue(method_.end, nullptr);
    };
    if (method_.modifiers.has(Token::Synchronized)) {
        const Slot monitor = method_.isStatic() ? code_.pushLocal("", ValueKind::Reference) : 0;
        if (method_.isStatic()) {
            code_.emit(method_.at, Op::ConstClass, monitor, 0, 0,
                       static_cast<std::int32_t>(linker_.classOf(method_.owner->raw)));
        }
        synchronize(method_.at, monitor, body);
    } else {
        body();
    }
    code_.finish(program, method_.id);
}

void Generator::statement(const Stmt& statement) {
    if (statement.kind == StmtKind::Declare) return declare(statement);
    if (!code_.isReachable()) return;
    const Slot localsTop = code_.localsTop();
    const Slot temporariesTop = code_.temporariesTop();
    switch (statement.kind) {
    case StmtKind::Evaluate: discard(*statement.value); break;
    case StmtKind::If: ifStatement(statement); break;
    case StmtKind::While:
    case StmtKind::DoWhile: loop(statement); break;
    case StmtKind::Switch: switchStatement(statement); break;
    case StmtKind::Labeled:
        enter(&statement);
        this->statement(*statement.statements[0]);
        code_.bind(enclosing_.back().end);
        enclosing_.pop_back();
        break;
    case StmtKind::Break:
    case StmtKind::Continue: jump(statement); break;
    case StmtKind::Return: returnValue(statement.at, statement.value); break;
    case StmtKind::Throw: code_.emit(statement.at, Op::Throw, value(*statement.value)); break;
    case StmtKind::Try: tryStatement(statement); break;
    case StmtKind::Synchronized: {
        const Slot monitor = code_.pushLocal("", ValueKind::Reference);
        into(*statement.value, monitor);
        synchronize(statement.at, monitor, [&] { this->statement(*statement.statements[0]); });
        break;
    }
    default:
        for (const Stmt* each : statement.statements) this->statement(*each);
    }
    code_.popLocals(localsTop);
    code_.popTemporaries(temporariesTop);
}

/// As in javac, a constant takes a slot but is never stored.
void Generator::declare(const Stmt& statement) {
    Local& local = *statement.local;
    local.slot = code_.pushLocal(local.name, local.type->valueKind());
    if (statement.value == nullptr || local.constant != nullptr || !code_.isReachable()) return;
    const Slot top = code_.temporariesTop();
    assignLocal(statement.at, local, *statement.value);
    code_.beginScope(local.slot);
    code_.popTemporaries(top);
}

void Generator::ifStatement(const Stmt& statement) {
    const Label otherwise = code_.newLabel();
    const Label end = code_.newLabel();
    const bool hasElse = statement.statements.size() > 1;
    branch(*statement.value, false, otherwise);
    this->statement(*statement.statements[0]);
    if (hasElse) code_.jump(statement.at, end);
    code_.bind(otherwise);
    if (hasElse) this->statement(*statement.statements[1]);
    code_.bind(end);
}

/// The test is at the bottom, so that a round takes one jump.
void Generator::loop(const Stmt& statement) {
    const std::size_t self = enter(&statement);
    const Label test = code_.newLabel();
    const bool isEndless =
        statement.value == nullptr || (statement.value->isConstant() && statement.value->integer != 0);
    if (statement.kind == StmtKind::While && !isEndless) code_.jump(statement.at, test);
    const Label body = code_.bindReachable();
    this->statement(*statement.statements[0]);
    code_.bind(enclosing_[self].next);
    this->statement(*statement.statements[1]);
    code_.bind(test);
    if (isEndless) {
        code_.jump(statement.at, body);
    } else {
        branch(*statement.value, true, body);
    }
    code_.bind(enclosing_[self].end);
    enclosing_.pop_back();
}

void Generator::switchStatement(const Stmt& statement) {
    const Label end = enclosing_[enter(&statement)].end;
    Label otherwise = end;
    std::vector<Label> labels;
    std::vector<std::pair<std::int32_t, Label>> cases;
    for (const Stmt* each : statement.statements) {
        if (each->kind != StmtKind::Case) continue;
        labels.push_back(code_.newLabel());
        if (each->value == nullptr) {
            otherwise = labels.back();
        } else {
            cases.emplace_back(each->value->integer, labels.back());
        }
    }
    const Slot top = code_.temporariesTop();
    code_.jumpByTable(statement.at, value(*statement.value), std::move(cases), otherwise);
    code_.popTemporaries(top);
    auto label = labels.begin();
    for (const Stmt* each : statement.statements) {
        if (each->kind == StmtKind::Case) code_.bind(*label++);
        this->statement(*each);
    }
    code_.bind(end);
    enclosing_.pop_back();
}

std::size_t Generator::enter(const Stmt* statement) {
    enclosing_.push_back(
        {.statement = statement, .end = code_.newLabel(), .next = code_.newLabel(), .rangeBegin = code_.pc()});
    return enclosing_.size() - 1;
}

void Generator::endRange(Enclosing& enclosing) {
    if (enclosing.rangeBegin < code_.pc()) enclosing.ranges.emplace_back(enclosing.rangeBegin, code_.pc());
    enclosing.rangeBegin = code_.pc();
}

void Generator::cleanUp(const Span& at, const Enclosing& enclosing) {
    if (enclosing.holdsMonitor) code_.emit(at, Op::MonitorExit, enclosing.monitor);
    if (enclosing.finalizer != nullptr) statement(*enclosing.finalizer);
}

void Generator::leave(const Span& at, std::size_t outermost, FunctionRef<void()> transfer) {
    if (!code_.isReachable()) return;
    std::vector<Enclosing> left;
    while (enclosing_.size() > outermost) {
        left.push_back(std::move(enclosing_.back()));
        enclosing_.pop_back();
        endRange(left.back());
        cleanUp(at, left.back());
    }
    transfer();
    for (; !left.empty(); left.pop_back()) enclosing_.emplace_back(std::move(left.back())).rangeBegin = code_.pc();
}

void Generator::jump(const Stmt& statement) {
    std::size_t target = enclosing_.size() - 1;
    while (enclosing_[target].statement != statement.target) --target;
    const Label label = statement.kind == StmtKind::Break ? enclosing_[target].end : enclosing_[target].next;
    leave(statement.at, target + 1, [&] { code_.jump(statement.at, label); });
}

void Generator::returnValue(const Span& at, const Expr* result) {
    if (result == nullptr) {
        return leave(at, 0, [&] { code_.emit(at, method_.isConstructor() ? Op::ReturnRef : Op::ReturnVoid); });
    }
    const auto needsCleanUp = [](const Enclosing& each) { return each.finalizer != nullptr || each.holdsMonitor; };
    Slot slot = 0;
    if (std::any_of(enclosing_.begin(), enclosing_.end(), needsCleanUp)) {
        into(*result, slot = code_.pushLocal("", result->type->valueKind()));
    } else {
        slot = value(*result);
    }
    leave(at, 0, [&] { code_.emit(at, result->type->isReference() ? Op::ReturnRef : Op::Return, slot); });
}

void Generator::endProtected(const Span& at) {
    const Enclosing self = std::move(enclosing_.back());
    enclosing_.pop_back();
    if ((self.finalizer != nullptr || self.holdsMonitor) && !self.ranges.empty()) {
        code_.skipUsedLocals();
        const Slot exception = code_.pushLocal("", ValueKind::Reference);
        code_.bindReachable();
        for (const auto& [begin, end] : self.ranges) code_.addHandler(begin, end, ClassId::None, exception);
        cleanUp(at, self);
        code_.emit(at, Op::Throw, exception);
    }
    code_.bind(self.end);
}

void Generator::tryStatement(const Stmt& statement) {
    const std::size_t self = enter(&statement);
    const Label end = enclosing_[self].end;
    enclosing_[self].finalizer = statement.finalizer;
    const auto protect = [&](const Stmt& body, Slot localsTop) {
        this->statement(body);
        code_.popLocals(localsTop);
        leave(statement.at, self, [&] { code_.jump(statement.at, end); });
        endRange(enclosing_[self]);
    };
    const Slot localsTop = code_.localsTop();
    protect(*statement.statements[0], localsTop);
    const auto tried = enclosing_[self].ranges;
    for (std::size_t i = 1; i < statement.statements.size() && !tried.empty(); ++i) {
        const Stmt& clause = *statement.statements[i];
        clause.local->slot = code_.pushLocal(clause.local->name, ValueKind::Reference);
        code_.bindReachable();
        for (const Type* type : clause.types) {
            for (const auto& [begin, limit] : tried)
                code_.addHandler(begin, limit, linker_.classOf(type), clause.local->slot);
        }
        protect(*clause.statements[0], localsTop);
    }
    endProtected(statement.at);
}

void Generator::synchronize(const Span& at, Slot monitor, FunctionRef<void()> body) {
    code_.emit(at, Op::MonitorEnter, monitor);
    const std::size_t self = enter(nullptr);
    const Label end = enclosing_[self].end;
    enclosing_[self].holdsMonitor = true;
    enclosing_[self].monitor = monitor;
    body();
    leave(at, self, [&] { code_.jump(at, end); });
    endRange(enclosing_[self]);
    endProtected(at);
}

} // namespace gclab::java
