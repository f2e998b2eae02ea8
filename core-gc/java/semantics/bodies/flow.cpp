#include "core-gc/java/semantics/bodies/flow.h"

#include "core-gc/java/semantics/tree.h"
#include "core-gc/java/syntax/limits.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace gclab::java {
namespace {

/// A set of variables, by number.
class Bits {
public:
    bool has(std::size_t bit) const { return bit / 64 < words_.size() && (words_[bit / 64] >> bit % 64 & 1) != 0; }
    void set(std::size_t bit, bool value) {
        if (has(bit) == value) return;
        words_.resize(std::max(words_.size(), bit / 64 + 1));
        words_[bit / 64] ^= std::uint64_t{1} << bit % 64;
    }
    void unite(const Bits& other) {
        words_.resize(std::max(words_.size(), other.words_.size()));
        for (std::size_t i = 0; i < other.words_.size(); ++i) words_[i] |= other.words_[i];
    }
    void intersect(const Bits& other) {
        words_.resize(std::min(words_.size(), other.words_.size()));
        for (std::size_t i = 0; i < words_.size(); ++i) words_[i] &= other.words_[i];
    }
    template <typename Visit>
    void forEachNotIn(const Bits& other, Visit visit) const {
        for (std::size_t i = 0; i < words_.size(); ++i) {
            std::uint64_t word = words_[i] & ~(i < other.words_.size() ? other.words_[i] : 0);
            for (; word != 0; word &= word - 1) visit(i * 64 + std::countr_zero(word));
        }
    }

private:
    std::vector<std::uint64_t> words_;
};

/// What may be true at a point. The default is that of a point which no path reaches.
struct State {
    bool isReachable = false; ///< in the language's sense, which takes no notice of `if (false)`
    Bits unassigned;
    Bits assigned;

    void join(const State& other) {
        isReachable |= other.isReachable;
        unassigned.unite(other.unassigned);
        assigned.unite(other.assigned);
    }
};

class Flow {
public:
    Flow(ClassTable& classes, MethodSymbol& method) : classes_(classes), method_(method) {}

    void run() {
        state_.isReachable = true;
        const ClassSymbol& owner = *method_.owner;
        if (owner.isUser() && (method_.isConstructor() || method_.isInitializer())) {
            for (const FieldSymbol* field : owner.fields) {
                if (field->modifiers.has(Token::Final) && field->isStatic() == method_.isStatic() &&
                    !field->initialValue()) {
                    declare(field, {field->name, field->at, true}, method_.delegate != nullptr);
                }
            }
        }
        const std::size_t finalFields = variables_.size();
        for (const Local* parameter : method_.parameterLocals) declare(*parameter, true);
        visit(*method_.body);
        if (state_.isReachable && !method_.result->is(TypeKind::Void)) {
            fail(method_.end, GCLAB_TEXT("A return statement is missing: this can end without returning %1."),
                 ClassTable::describe(method_.result));
        }
        joinExits(0, StmtKind::Return, nullptr);
        for (std::size_t i = 0; i < finalFields; ++i) {
            if (!state_.unassigned.has(i)) continue;
            fail(method_.syntax ? method_.at : variables_[i].at,
                 GCLAB_TEXT("The final field %1 may be left without a value."), variables_[i].name);
        }
        for (const Thrown& thrown : thrown_) {
            if (isCovered(thrown.type, method_.thrown)) continue;
            fail(thrown.at, GCLAB_TEXT("This can throw %1, which must be caught, or declared with 'throws'."),
                 ClassTable::describe(thrown.type));
        }
    }

private:
    struct Variable {
        std::string_view name;
        Span at;
        bool isFinal = false;
        Span capturedAt;
    };
    struct Exit {
        const Stmt* jump;
        State state;
    };
    struct Thrown {
        const Type* type;
        Span at;
    };

    void declare(const void* symbol, const Variable& variable, bool isAssigned) {
        if (variables_.size() >= limits::slots) fail(variable.at, GCLAB_TEXT("This method has too many variables."));
        state_.unassigned.set(variables_.size(), !isAssigned);
        state_.assigned.set(variables_.size(), isAssigned);
        numbers_[symbol] = variables_.size();
        variables_.push_back(variable);
    }

    void declare(const Local& local, bool isAssigned) {
        declare(&local, {local.name, local.at, local.isFinal, local.capturedAt}, isAssigned);
    }

    /// Null unless it is a local, or a final field that this method has to assign.
    const std::size_t* numberOf(const Expr& expr) const {
        if (expr.kind == ExprKind::Field && expr[0].kind != ExprKind::This) return nullptr;
        const auto found = numbers_.find(expr.local ? static_cast<const void*>(expr.local) : expr.field);
        return found == numbers_.end() ? nullptr : &found->second;
    }

    void noteSecondAssignment(std::size_t number, const Span& at) const {
        const Variable& variable = variables_[number];
        if (variable.isFinal) fail(at, GCLAB_TEXT("%1 is final, so it can be assigned only once."), variable.name);
        if (variable.capturedAt.file != nullptr) {
            fail(variable.capturedAt,
                 GCLAB_TEXT("%1 is assigned more than once, so a lambda or an inner class cannot use it. Copy it to "
                            "a final variable."),
                 variable.name);
        }
    }

    void assign(const Expr& target) {
        const std::size_t* number = numberOf(target);
        if (number == nullptr) return;
        if (state_.assigned.has(*number)) noteSecondAssignment(*number, target.at);
        state_.assigned.set(*number, true);
        state_.unassigned.set(*number, false);
        assignedInTry_.set(*number, true);
        rethrown_.erase(target.local);
    }

    bool isCovered(const Type* type, const Types& handled) {
        return std::any_of(handled.begin(), handled.end(), [&](auto* each) { return classes_.isSubtype(type, each); });
    }

    void noteThrown(const Types& types, const Span& at) {
        for (const Type* type : types) {
            if (method_.owner->isUser() && !type->is(TypeKind::Unknown) && !type->is(TypeKind::Wildcard) &&
                !isCovered(type, {classes_.libraryType("java.lang.RuntimeException"),
                                  classes_.libraryType("java.lang.Error")})) {
                thrown_.push_back({type, at});
            }
        }
    }

    /// Leaves the state for `outcome` current, and returns the state for the other outcome.
    State branch(const Expr& test, bool outcome) {
        State other{state_.isReachable};
        if (test.isConstant()) {
            if ((test.integer != 0) != outcome) std::swap(state_, other);
        } else if (test.kind == ExprKind::Not) {
            other = branch(test[0], !outcome);
        } else if (test.kind == ExprKind::And || test.kind == ExprKind::Or) {
            const bool goesOn = test.kind == ExprKind::And;
            other = branch(test[0], goesOn);
            other.join(branch(test[1], goesOn));
            if (outcome != goesOn) std::swap(state_, other);
        } else if (test.kind == ExprKind::Conditional) {
            State first = branch(test[0], true);
            other = branch(test[1], outcome);
            std::swap(state_, first);
            other.join(branch(test[2], outcome));
            state_.join(first);
        } else {
            visit(test);
            other = state_;
        }
        return other;
    }

    void visit(const Expr& expr) {
        switch (expr.kind) {
        case ExprKind::And:
        case ExprKind::Or: return state_.join(branch(expr, true));
        case ExprKind::Conditional: return choose(expr[0], &expr[1], &expr[2]);
        case ExprKind::Assign:
            for (const Expr* operand : expr[0].operands) visit(*operand);
            visit(expr[1]);
            return assign(expr[0]);
        default: break;
        }
        for (const auto& preset : expr.presets) visit(*preset.second);
        for (const Expr* operand : expr.operands) visit(*operand);
        if (expr.kind == ExprKind::Update || expr.kind == ExprKind::PostUpdate) assign(expr[0]);
        noteThrown(expr.thrown, expr.at);
        if (expr.local == nullptr && expr.field == nullptr) return;
        if (const std::size_t* number = numberOf(expr); number != nullptr && state_.unassigned.has(*number)) {
            fail(expr.at, GCLAB_TEXT("%1 may not have been given a value yet."), variables_[*number].name);
        }
    }

    template <typename Branch>
    [[gnu::noinline]] void choose(const Expr& test, const Branch* first, const Branch* second) {
        State other = branch(test, true);
        visit(*first);
        std::swap(state_, other);
        if (second != nullptr) visit(*second);
        state_.join(other);
    }

    void addExit(const Stmt& jump) {
        auto exit = std::find_if(exits_.begin() + firstMergeableExit_, exits_.end(), [&](const Exit& each) {
            return each.jump->kind == jump.kind && each.jump->target == jump.target;
        });
        if (exit == exits_.end()) exit = exits_.insert(exit, {&jump});
        exit->state.join(std::exchange(state_, {}));
    }

    /// Takes the jumps to `target` from among the exits since `mark`.
    void joinExits(std::size_t mark, StmtKind kind, const Stmt* target) {
        const auto arrives = [&](const Exit& exit) {
            if (exit.jump->kind != kind || exit.jump->target != target) return false;
            state_.join(exit.state);
            return true;
        };
        exits_.erase(std::remove_if(exits_.begin() + mark, exits_.end(), arrives), exits_.end());
    }

    [[gnu::noinline]] void visitLoop(const Stmt& loop) {
        const std::size_t mark = exits_.size();
        const Bits assignedBefore = state_.assigned;
        const auto test = [&] {
            if (loop.value == nullptr) return State{};
            State done = branch(*loop.value, true);
            if (loop.value->isConstant()) (loop.value->integer != 0 ? done : state_).isReachable = false;
            return done;
        };
        State done = loop.kind == StmtKind::While ? test() : State{};
        visit(*loop.statements[0]);
        joinExits(mark, StmtKind::Continue, &loop);
        visit(*loop.statements[1]);
        if (loop.kind == StmtKind::DoWhile) done = test();
        // What one round assigns, the next may assign again.
        state_.assigned.forEachNotIn(assignedBefore, [&](std::size_t number) {
            if (number < variables_.size()) noteSecondAssignment(number, variables_[number].at);
        });
        state_ = std::move(done);
        joinExits(mark, StmtKind::Break, &loop);
    }

    [[gnu::noinline]] void visitSwitch(const Stmt& statement) {
        const std::size_t mark = exits_.size();
        const std::size_t outerVariables = variables_.size();
        visit(*statement.value);
        State entry = std::exchange(state_, {});
        bool hasDefault = false;
        for (const Stmt* each : statement.statements) {
            if (each->kind == StmtKind::Declare) { // a later case jumps over it
                entry.unassigned.set(variables_.size(), true);
                entry.assigned.set(variables_.size(), false);
            }
            if (each->kind == StmtKind::Case) {
                state_.join(entry);
                hasDefault |= each->value == nullptr;
            } else {
                visit(*each);
            }
        }
        if (!hasDefault) state_.join(entry);
        variables_.resize(outerVariables);
        joinExits(mark, StmtKind::Break, &statement);
    }

    void visitCatch(const Stmt& clause, std::vector<Thrown>& uncaught) {
        // `throw e` throws only what the try block can have thrown.
        Types& rethrown = rethrown_[clause.local] = {};
        std::erase_if(uncaught, [&](const Thrown& thrown) {
            if (!isCovered(thrown.type, clause.types)) return false;
            if (!isCovered(thrown.type, rethrown)) rethrown.push_back(thrown.type);
            return true;
        });
        declare(*clause.local, true);
        visit(*clause.statements[0]);
        variables_.pop_back();
    }

    [[gnu::noinline]] void visitTry(const Stmt& statement) {
        const std::size_t exitMark = exits_.size();
        State entry = state_;
        const Bits assignedOutside = std::exchange(assignedInTry_, {});
        std::vector<Thrown> thrownOutside = std::exchange(thrown_, {});
        const std::size_t mergeableOutside = std::exchange(firstMergeableExit_, exitMark);
        visit(*statement.statements[0]);
        entry.assigned.unite(assignedInTry_);
        std::vector<Thrown> uncaught = std::exchange(thrown_, {});
        for (std::size_t i = 1; i < statement.statements.size(); ++i) {
            const State before = std::exchange(state_, entry);
            visitCatch(*statement.statements[i], uncaught);
            state_.join(before);
        }
        thrown_.insert(thrown_.begin(), uncaught.begin(), uncaught.end());
        if (statement.finalizer != nullptr) {
            entry.assigned.unite(assignedInTry_);
            visitFinalizer(*statement.finalizer, entry, exitMark);
        }
        thrownOutside.insert(thrownOutside.end(), thrown_.begin(), thrown_.end());
        thrown_ = std::move(thrownOutside);
        firstMergeableExit_ = mergeableOutside;
        assignedInTry_.unite(assignedOutside);
    }

    void visitFinalizer(const Stmt& finalizer, const State& entry, std::size_t exitMark) {
        const std::size_t exitEnd = firstMergeableExit_ = exits_.size();
        const std::size_t thrownEnd = thrown_.size();
        State normal = std::exchange(state_, entry);
        visit(finalizer);
        if (!state_.isReachable) { // it overrides however the rest ended
            exits_.erase(exits_.begin() + exitMark, exits_.begin() + exitEnd);
            thrown_.erase(thrown_.begin(), thrown_.begin() + thrownEnd);
            return;
        }
        const auto passThrough = [&](State& state) {
            state.unassigned.intersect(state_.unassigned);
            state_.assigned.forEachNotIn(entry.assigned, [&](std::size_t number) { state.assigned.set(number, true); });
        };
        for (std::size_t i = exitMark; i < exitEnd; ++i) passThrough(exits_[i].state);
        passThrough(normal);
        state_ = std::move(normal);
    }

    void visit(const Stmt& statement) {
        if (statement.isWritten && !state_.isReachable)
            fail(statement.at, GCLAB_TEXT("This statement can never be reached."));
        const std::size_t mark = exits_.size();
        const std::size_t outerVariables = variables_.size();
        switch (statement.kind) {
        case StmtKind::If:
            return choose(*statement.value, statement.statements[0],
                          statement.statements.size() > 1 ? statement.statements[1] : nullptr);
        case StmtKind::While:
        case StmtKind::DoWhile: return visitLoop(statement);
        case StmtKind::Switch: return visitSwitch(statement);
        case StmtKind::Try: return visitTry(statement);
        case StmtKind::Declare:
            declare(*statement.local, false);
            if (statement.value == nullptr) return;
            visit(*statement.value);
            state_.unassigned.set(outerVariables, false);
            return state_.assigned.set(outerVariables, true);
        default: break;
        }
        if (statement.value != nullptr) visit(*statement.value);
        for (const Stmt* each : statement.statements) visit(*each);
        variables_.resize(outerVariables);
        if (statement.kind == StmtKind::Labeled) joinExits(mark, StmtKind::Break, &statement);
        if (statement.kind == StmtKind::Throw) {
            const auto caught = rethrown_.find(statement.value->local);
            noteThrown(caught == rethrown_.end() ? statement.types : caught->second, statement.at);
            state_ = {};
        } else if (statement.kind >= StmtKind::Break && statement.kind <= StmtKind::Return) {
            addExit(statement);
        }
    }

    ClassTable& classes_;
    MethodSymbol& method_;
    State state_;
    std::vector<Variable> variables_; ///< those in scope; the numbers of the others are used again
    std::unordered_map<const void*, std::size_t> numbers_;
    std::vector<Exit> exits_;            ///< jumps whose target has not been reached yet
    std::vector<Thrown> thrown_;         ///< checked exceptions that nothing has caught yet
    std::size_t firstMergeableExit_ = 0; ///< from here on, exits pass through the same finalizers
    Bits assignedInTry_;
    std::unordered_map<const Local*, Types> rethrown_;
};

} // namespace

void checkFlow(ClassTable& classes, MethodSymbol& method) {
    Flow(classes, method).run();
}

} // namespace gclab::java
