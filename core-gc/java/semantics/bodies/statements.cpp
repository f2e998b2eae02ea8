#include "core-gc/java/semantics/bodies/checker.h"

#include <algorithm>

namespace gclab::java {
namespace {

bool isLoop(const Node& syntax) {
    if (syntax.kind == Syntax::Labeled) return isLoop(syntax[1]);
    return syntax.kind >= Syntax::While && syntax.kind <= Syntax::ForEach;
}

} // namespace

bool Checker::isVar(const Node& type) {
    return type.kind == Syntax::ClassType && type.whole.text() == "var";
}

bool Checker::isStatementExpression(const Node& syntax) {
    return syntax.kind == Syntax::Assign || syntax.kind == Syntax::Call || syntax.kind == Syntax::New ||
           syntax.kind == Syntax::Postfix || syntax.kind == Syntax::ConstructorCall ||
           (syntax.kind == Syntax::Prefix && (syntax.token == Token::Increment || syntax.token == Token::Decrement));
}

Local& Checker::declare(const Span& name, const Type* type, const Node* modifiers) {
    for (const MethodSymbol* method = method_; method != nullptr; method = method->enclosing) {
        if (method->locals.contains(name.text())) fail(name, GCLAB_TEXT("%1 is already declared."), name.text());
    }
    Local& local = build_.local(*method_, name.text(), name, type);
    for (std::size_t i = 0; modifiers != nullptr && i < modifiers->size(); ++i) {
        const Node& modifier = (*modifiers)[i];
        local.isFinal |= modifier.token == Token::Final;
        if (modifier.token != Token::Final && modifier.kind != Syntax::Annotation) {
            fail(modifier.at, GCLAB_TEXT("A local variable cannot be %1."), modifier.text());
        }
    }
    method_->locals.emplace(local.name, &local);
    declared_.push_back({local.name, false});
    return local;
}

void Checker::closeScope(std::size_t mark) {
    for (; declared_.size() > mark; declared_.pop_back()) {
        if (declared_.back().isClass) {
            method_->localClasses.erase(declared_.back().name);
        } else {
            method_->locals.erase(declared_.back().name);
        }
    }
}

void Checker::declareLocals(const Node& syntax, std::vector<Stmt*>& statements) {
    for (const Node* each : syntax[2]) {
        const Node& declarator = *each;
        const Node* initial = declarator.optional(2);
        Expr* start = isVar(syntax[1]) && initial != nullptr ? value(*initial) : nullptr;
        if (start != nullptr && start->type->is(TypeKind::Null)) {
            fail(initial->whole, GCLAB_TEXT("'var' cannot take its type from null."));
        }
        const Type* type = start ? start->type : classes_.resolveVariableType(syntax[1], declarator[1], scope());
        Local& local = declare(declarator[0].at, type, &syntax[0]);
        if (start == nullptr && initial != nullptr) start = valueAs(*initial, type);
        if (local.isFinal && start != nullptr && start->isConstant() && start->type == type) local.constant = start;
        statements.emplace_back(build_.declare(local, start))->isWritten = true;
    }
}

void Checker::addStatement(const Node& syntax, std::vector<Stmt*>& statements) {
    if (syntax.kind == Syntax::Locals) {
        declareLocals(syntax, statements);
    } else if (syntax.kind == Syntax::Class) {
        ClassSymbol& symbol = classes_.enterLocalClass(&syntax, nullptr, syntax.at, *method_, nullptr);
        declared_.push_back({symbol.name, true});
        checkClass(symbol);
    } else {
        statements.emplace_back(statement(syntax))->isWritten = true;
    }
}

Stmt* Checker::block(const Node& syntax, std::size_t first) {
    const std::size_t mark = declared_.size();
    Stmt* result = build_.block(syntax.at, {});
    for (const Node* each : syntax.children.subspan(first)) addStatement(*each, result->statements);
    closeScope(mark);
    return result;
}

Stmt* Checker::statement(const Node& syntax) {
    const NestingGuard guard(depth_, syntax.at);
    const Span& at = syntax.at;
    switch (syntax.kind) {
    case Syntax::Block: return block(syntax);
    case Syntax::Evaluate:
        if (!isStatementExpression(syntax[0])) {
            fail(syntax.whole, GCLAB_TEXT("This is not a statement: nothing is done with its value."));
        }
        return build_.statement(StmtKind::Evaluate, at, expression(syntax[0]));
    case Syntax::If: {
        Stmt* result = build_.statement(StmtKind::If, at, condition(syntax[0]));
        result->statements.push_back(statement(syntax[1]));
        if (syntax.optional(2) != nullptr) result->statements.push_back(statement(syntax[2]));
        return result;
    }
    case Syntax::While: return loop(StmtKind::While, at, condition(syntax[0]), syntax[1]);
    case Syntax::Do: {
        Stmt* result = loop(StmtKind::DoWhile, at, nullptr, syntax[0]);
        result->value = condition(syntax[1]);
        return result;
    }
    case Syntax::For: return forLoop(syntax);
    case Syntax::ForEach: return forEach(syntax);
    case Syntax::Switch: return switchStatement(syntax);
    case Syntax::Labeled: return labeled(syntax);
    case Syntax::Break:
    case Syntax::Continue: return jump(syntax);
    case Syntax::Return: return returnStatement(syntax);
    case Syntax::Throw: {
        const Type* throwable = classes_.libraryType("java.lang.Throwable");
        Expr* thrown = value(syntax[0]);
        Stmt* result =
            build_.statement(StmtKind::Throw, at, build_.convertImplicitly(thrown, throwable, syntax[0].whole));
        result->types.push_back(thrown->type);
        return result;
    }
    case Syntax::Try: return tryStatement(syntax);
    case Syntax::Synchronized: {
        Stmt* result = build_.statement(StmtKind::Synchronized, at, reference(syntax[0]));
        result->statements.push_back(block(syntax[1]));
        return result;
    }
    case Syntax::Assert: // checked, and then left out, as without -ea
        condition(syntax[0]);
        if (syntax.optional(1) != nullptr) value(syntax[1]);
        [[fallthrough]];
    default: return build_.block(at, {});
    }
}

/// Its update starts out empty.
Stmt* Checker::loop(StmtKind kind, const Span& at, Expr* test, const Node& body) {
    Stmt* result = build_.statement(kind, at, test);
    method_->jumpTargets.push_back({result, ""});
    result->statements = {statement(body), build_.block(at, {})};
    result->statements[0]->isWritten = true;
    method_->jumpTargets.pop_back();
    return result;
}

Stmt* Checker::forLoop(const Node& syntax) {
    const std::size_t mark = declared_.size();
    Stmt* result = build_.block(syntax.at, {});
    for (const Node* start : syntax[0]) addStatement(*start, result->statements);
    Expr* test = syntax.optional(1) ? condition(syntax[1]) : nullptr;
    std::vector<Stmt*> updates;
    for (const Node* each : syntax[2]) updates.push_back(statement(*each));
    result->statements.emplace_back(loop(StmtKind::While, syntax.at, test, syntax[3]))->statements[1]->statements =
        updates;
    closeScope(mark);
    return result;
}

/// With javac's hidden locals: the array, its length and the index; or the iterator.
Stmt* Checker::forEach(const Node& syntax) {
    const Span& at = syntax.at;
    const Node& parameter = syntax[0];
    Expr* source = value(syntax[1]);
    Stmt* result = build_.block(at, {});
    const auto hide = [&](Expr* start) -> Local& {
        Local& local = build_.local(*method_, "", at, start->type);
        result->statements.push_back(build_.declare(local, start));
        return local;
    };
    Expr* test = nullptr;
    Expr* element = nullptr;
    Expr* advance = nullptr;
    if (source->type->is(TypeKind::Array)) {
        Local& array = hide(source);
        Local& length = hide(build_.make(ExprKind::Length, at, basic(TypeKind::Int), {build_.read(at, array)}));
        Local& index = hide(build_.integer(at, 0));
        test = build_.compare(at, Operator::Lt, build_.read(at, index), build_.read(at, length));
        element = build_.element(at, build_.read(at, array), build_.read(at, index));
        advance = build_.assign(at, build_.read(at, index),
                                applyOperator(at, Operator::Add, build_.read(at, index), build_.integer(at, 1)));
    } else {
        const Type* iterable = classes_.asSuper(source->type, *classes_.libraryType("java.lang.Iterable")->symbol);
        if (iterable == nullptr) {
            fail(syntax[1].whole, GCLAB_TEXT("An array or an Iterable is needed here, but this is of type %1."),
                 ClassTable::describe(source->type));
        }
        Local& iterator = hide(build_.callLibrary(at, iterable, "iterator", {}, {source}));
        test = build_.callLibrary(at, iterator.type, "hasNext", {}, {build_.read(at, iterator)});
        element = build_.callLibrary(at, iterator.type, "next", {}, {build_.read(at, iterator)});
        element->type = iterable->arguments.empty() ? classes_.object()
                                                    : classes_.valueType(iterable->arguments[0], classes_.object());
    }
    const std::size_t mark = declared_.size();
    const Type* type =
        isVar(parameter[1]) ? element->type : classes_.resolveVariableType(parameter[1], parameter[4], scope());
    Stmt* declaration = build_.declare(declare(parameter[3].at, type, &parameter[0]),
                                       build_.convertImplicitly(element, type, syntax[1].whole));
    Stmt& repetition = *result->statements.emplace_back(loop(StmtKind::While, at, test, syntax[2]));
    repetition.statements[0] = build_.block(at, {declaration, repetition.statements[0]});
    if (advance != nullptr) repetition.statements[1] = build_.evaluate(advance);
    closeScope(mark);
    return result;
}

Stmt* Checker::labeled(const Node& syntax) {
    Stmt* result = build_.statement(StmtKind::Labeled, syntax.at);
    method_->jumpTargets.push_back({result, syntax[0].text(), isLoop(syntax[1])});
    result->statements.push_back(statement(syntax[1]));
    method_->jumpTargets.pop_back();
    return result;
}

Stmt* Checker::jump(const Node& syntax) {
    const bool isBreak = syntax.kind == Syntax::Break;
    const std::string_view label = syntax.optional(0) ? syntax[0].text() : "";
    const auto& targets = method_->jumpTargets;
    auto target = std::find_if(targets.rbegin(), targets.rend(), [&](const MethodSymbol::JumpTarget& each) {
        return each.label == label && (isBreak || each.statement->kind != StmtKind::Switch);
    });
    if (!label.empty() && (target == targets.rend() || (!isBreak && !target->labelsLoop))) {
        fail(syntax[0].at, GCLAB_TEXT("There is no loop labelled %1 around this."), label);
    }
    if (target == targets.rend()) fail(syntax.at, GCLAB_TEXT("'%1' is not inside a loop."), syntax.text());
    while (!isBreak && !target->label.empty()) --target;
    Stmt* result = build_.statement(isBreak ? StmtKind::Break : StmtKind::Continue, syntax.at);
    result->target = target->statement;
    return result;
}

Stmt* Checker::returnStatement(const Node& syntax) {
    const Type* type = method_->result;
    if (method_->isInitializer()) fail(syntax.at, GCLAB_TEXT("'return' cannot be used in an initialiser."));
    if (syntax.optional(0) == nullptr) {
        if (type->is(TypeKind::Void)) return build_.statement(StmtKind::Return, syntax.at);
        fail(syntax.at, GCLAB_TEXT("A value of type %1 must be returned here."), ClassTable::describe(type));
    }
    if (type->is(TypeKind::Void))
        fail(syntax[0].whole, GCLAB_TEXT("This method is void, so it cannot return a value."));
    Stmt* result = method_->enclosing ? lambdaResult(value(syntax[0], type), syntax[0].whole)
                                      : build_.finishWith(*method_, valueAs(syntax[0], type));
    result->at = syntax.at;
    return result;
}

} // namespace gclab::java
