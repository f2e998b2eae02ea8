#pragma once

#include "core-gc/java/syntax/tree_rules.h"

/// Java 8 over tokens. A rule commits as soon as a token or a short look ahead decides it, so parsing takes linear
/// time and an error is reported where it is. ast.h lists the children that each node gets.
namespace gclab::java::grammar {

using enum Token;
using S = Syntax;

template <typename Rule>
using Commas = seq<Rule, star<Is<Comma>, Rule>>;

struct Expression;
struct Statement;
struct BlockStatement;
struct Type;
struct ClassBody;

struct Name : Leaf<Identifier> {};
struct NeedName : Require<Name, Fault::NoName> {};
struct NeedExpression : Require<Expression, Fault::NoExpression> {};
struct NeedType : Require<Type, Fault::NoType> {};
struct NoList : ListOf<pegtl::success> {};

// Modifiers and types

struct Annotation : Make<S::Annotation, Is<At>, Name, star<Is<Dot>, Name>, opt<SkipBrackets<LeftParen, RightParen>>> {};
struct Sealed : RefuseAt<Fault::Sealed, opt<Word<'n', 'o', 'n'>, Is<Minus>>, Word<'s', 'e', 'a', 'l', 'e', 'd'>,
                         Is<Class, Interface, Abstract, Static>> {};
struct Modifiers : ListOf<star<sor<Make<S::Leaf, Between<Public, Default>>, Annotation, Sealed>>> {};
struct LocalModifiers : ListOf<star<sor<Leaf<Final, Abstract, Static, Public, Private, Protected>, Annotation>>> {};

struct CloseAngle : Is<Greater, Shr, Ushr> {};
struct Wildcard : Make<S::Wildcard, Is<Question>, sor<seq<Leaf<Extends, Super>, Type>, seq<Absent, Absent>>> {};
struct TypeArguments : ListOf<Is<Less>, opt<Commas<sor<Type, Wildcard>>>, CloseAngle> {};
struct ClassType : seq<Make<S::ClassType, Ahead<Is<Identifier>>, Absent, Name, Maybe<TypeArguments>>,
                       star<Extend<S::ClassType, Is<Dot>, Name, Maybe<TypeArguments>>>> {};
struct ElementType : sor<ClassType, Make<S::PrimitiveType, Between<Boolean, Void>>> {};
struct EmptyBrackets : seq<Is<LeftBracket>, Is<RightBracket>> {};
struct Type : Nested<ElementType, star<Extend<S::ArrayType, EmptyBrackets>>> {};
struct Brackets : ListOf<star<Make<S::Leaf, EmptyBrackets>>> {};

struct TypeParameter : Make<S::TypeParameter, NeedName, ListOf<opt<Is<Extends>, NeedType, star<Is<And>, NeedType>>>> {};
struct TypeParameters : ListOf<opt<Is<Less>, Commas<TypeParameter>, sor<CloseAngle, Need<Greater>>>> {};
struct Parameter : Make<S::Parameter, LocalModifiers, NeedType, Maybe<Leaf<Ellipsis>>, NeedName, Brackets> {};

// Expressions

struct Block : Make<S::Block, Is<LeftBrace>, pegtl::until<Is<RightBrace>, BlockStatement>> {};
struct NeedBlock : sor<Block, Need<LeftBrace>> {};

struct Arguments : ListOf<Is<LeftParen>, opt<Expression, star<Is<Comma>, NeedExpression>>, Need<RightParen>> {};
struct ArrayLiteral;
struct InitialValue : sor<ArrayLiteral, Expression> {};
struct ArrayLiteral
    : Nested<Make<S::ArrayLiteral, Is<LeftBrace>, opt<Commas<InitialValue>>, opt<Is<Comma>>, Need<RightBrace>>> {};

struct Length : seq<Is<LeftBracket>, Expression, Need<RightBracket>> {};
struct NewArray : Make<S::NewArray, Ahead<Is<New>, ElementType, Is<LeftBracket>>, Is<New>, ElementType,
                       sor<seq<ListOf<plus<Length>>, Brackets, Absent>,
                           seq<NoList, Brackets, Require<ArrayLiteral, Fault::NoArraySize>>>> {};
struct Creation : seq<Is<New>, Require<ClassType, Fault::NoType>, sor<Arguments, Need<LeftParen>>, Maybe<ClassBody>> {};

struct ReferencedName : seq<Is<DoubleColon>, sor<Leaf<New>, NeedName>> {};
struct TypeExpression
    : seq<Ahead<Type, sor<seq<Is<Dot>, Is<Class>>, seq<After<Greater, RightBracket>, Is<DoubleColon>>>>, Type,
          sor<Extend<S::ClassLiteral, Is<Dot>, Is<Class>>, Extend<S::MethodReference, ReferencedName>>> {};

struct Primary
    : sor<Make<S::Call, Ahead<Is<Identifier>, Is<LeftParen>>, Absent, NoList, Name, Arguments>, TypeExpression,
          Make<S::Name, Is<Identifier>>, Make<S::Literal, Is<Number, String, Character, True, False, Null>>,
          Make<S::Parenthesized, Is<LeftParen>, NeedExpression, Need<RightParen>>,
          Make<S::ConstructorCall, Is<This, Super>, Arguments>, Make<S::This, Is<This>>, Make<S::Super, Is<Super>>,
          NewArray, Make<S::New, Ahead<Is<New>>, Absent, Creation>, RefuseAt<Fault::SwitchExpression, Is<Switch>>> {};

struct Selection : sor<Extend<S::Call, Ahead<opt<TypeArguments>, Is<Identifier>, Is<LeftParen>>,
                              sor<TypeArguments, NoList>, Name, Arguments>,
                       Extend<S::New, Creation>, Extend<S::This, Is<This>>,
                       RefuseAt<Fault::QualifiedSuperCall, Is<Super>, Is<LeftParen>>, Extend<S::Super, Is<Super>>,
                       Extend<S::Select, NeedName>> {};
struct Suffix : sor<seq<Is<Dot>, Selection>, Extend<S::Index, Is<LeftBracket>, NeedExpression, Need<RightBracket>>,
                    Extend<S::Postfix, Is<Increment, Decrement>>, Extend<S::MethodReference, ReferencedName>> {};

struct LambdaAhead
    : Ahead<sor<Is<Identifier>, seq<Is<LeftParen>, star<IsNot<LeftParen, RightParen>>, Is<RightParen>>>, Is<Arrow>> {};
struct LambdaParameter : sor<seq<Ahead<Is<Identifier>, Is<Comma, RightParen>>, Name>, Parameter> {};
struct Lambda
    : Make<S::Lambda, LambdaAhead,
           ListOf<sor<Name, seq<Is<LeftParen>, sor<Is<RightParen>, seq<Commas<LambdaParameter>, Need<RightParen>>>>>>,
           Need<Arrow>, sor<Block, NeedExpression>> {};

// `(a) - b` subtracts, but `(int) - b` casts.
struct CastTypes : ListOf<Is<LeftParen>, Type, star<Is<And>, Type>, Is<RightParen>> {};
struct CastAhead
    : Ahead<sor<seq<Is<LeftParen>, Between<Boolean, Double>, Is<RightParen>>,
                seq<CastTypes, sor<Between<Boolean, Void>, Is<Identifier, Number, String, Character, True, False, Null,
                                                              LeftParen, Not, Tilde, This, Super, New, Switch>>>>> {};
struct Unary;
struct NeedUnary : Nested<Require<Unary, Fault::NoExpression>> {};
struct Unary : sor<Make<S::Prefix, Is<Plus, Minus, Not, Tilde, Increment, Decrement>, NeedUnary>, Lambda,
                   Make<S::Cast, CastAhead, CastTypes, NeedUnary>, seq<Primary, star<Suffix>>> {};

struct TypeTest : Extend<S::InstanceOf, Is<Instanceof>, NeedType, opt<RefuseAt<Fault::Pattern, Is<Identifier>>>> {};
struct Expression : Nested<Operators<Unary, TypeTest>,
                           opt<sor<Extend<S::Conditional, Is<Question>, NeedExpression, Need<Colon>, NeedExpression>,
                                   Extend<S::Assign, Between<PlusAssign, Assign>, NeedExpression>>>> {};

// Statements

struct Declarator
    : Make<S::Declarator, NeedName, Brackets, Maybe<Is<Assign>, Require<InitialValue, Fault::NoExpression>>> {};
struct Declarators : ListOf<Commas<Declarator>> {};
struct LocalsAhead : Ahead<sor<Is<Final, At>, seq<LocalModifiers, Type, Is<Identifier>>,
                               seq<Between<Boolean, Double>, IsNot<Dot, LeftBracket>>>> {};
struct Locals : Make<S::Locals, LocalsAhead, LocalModifiers, NeedType, Declarators> {};
struct Evaluate : Make<S::Evaluate, Expression> {};
struct Evaluations : opt<Evaluate, star<Is<Comma>, Require<Evaluate, Fault::NoExpression>>> {};
struct Condition : seq<Need<LeftParen>, NeedExpression, Need<RightParen>> {};

struct ForEach : Make<S::ForEach, Ahead<Is<For>, Is<LeftParen>, LocalModifiers, Type, Name, Brackets, Is<Colon>>,
                      Is<For>, Is<LeftParen>, Parameter, Is<Colon>, NeedExpression, Need<RightParen>, Statement> {};
struct ForLoop : Make<S::For, Is<For>, Need<LeftParen>, ListOf<sor<Locals, Evaluations>>, Need<Semicolon>,
                      Maybe<Expression>, Need<Semicolon>, ListOf<Evaluations>, Need<RightParen>, Statement> {};

struct CaseLabel
    : Make<S::Case,
           sor<seq<Is<Case>, opt<RefuseAt<Fault::ModernCase, Is<Identifier>, Is<Arrow, Identifier>>>, NeedExpression>,
               seq<Is<Default>, Absent>>,
           opt<RefuseAt<Fault::ModernCase, Is<Arrow, Comma>>>, Need<Colon>> {};
struct SwitchBody : ListOf<Need<LeftBrace>, Require<Ahead<Is<Case, Default, RightBrace>>, Fault::NoCase>,
                           pegtl::until<Is<RightBrace>, sor<CaseLabel, BlockStatement>>> {};

struct Resource : sor<Locals, Expression> {};
struct Resources : ListOf<Is<LeftParen>, Require<Resource, Fault::NoType>, star<Is<Semicolon>, Resource>,
                          opt<Is<Semicolon>>, Need<RightParen>> {};
struct CatchClause : Make<S::Catch, Is<Catch>, Need<LeftParen>, LocalModifiers,
                          ListOf<NeedType, star<Is<Or>, NeedType>>, NeedName, Need<RightParen>, NeedBlock> {};
struct TryStatement
    : Make<S::Try, Is<Try>,
           sor<seq<Resources, NeedBlock>, seq<NoList, NeedBlock, Require<Ahead<Is<Catch, Finally>>, Fault::NoHandler>>>,
           ListOf<star<CatchClause>>, Maybe<Is<Finally>, NeedBlock>> {};

struct Statement
    : Nested<sor<Block, Make<S::If, Is<If>, Condition, Statement, Maybe<Is<Else>, Statement>>,
                 Make<S::Return, Is<Return>, Maybe<Expression>, Need<Semicolon>>, ForEach, ForLoop,
                 Make<S::While, Is<While>, Condition, Statement>,
                 Make<S::Do, Is<Do>, Statement, Need<While>, Condition, Need<Semicolon>>,
                 Make<S::Switch, Is<Switch>, Condition, SwitchBody>, TryStatement,
                 Make<S::Break, Is<Break>, Maybe<Name>, Need<Semicolon>>,
                 Make<S::Continue, Is<Continue>, Maybe<Name>, Need<Semicolon>>,
                 Make<S::Throw, Is<Throw>, NeedExpression, Need<Semicolon>>,
                 Make<S::Synchronized, Is<Synchronized>, Condition, NeedBlock>,
                 Make<S::Assert, Is<Assert>, NeedExpression, Maybe<Is<Colon>, NeedExpression>, Need<Semicolon>>,
                 Make<S::Empty, Is<Semicolon>>, Make<S::Labeled, Name, Is<Colon>, Statement>,
                 seq<LocalsAhead, Refuse<Fault::LoneDeclaration>>, seq<Evaluate, Need<Semicolon>>,
                 Refuse<Fault::NoStatement>>> {};

struct ClassDeclaration;
struct Record : RefuseAt<Fault::Record, Word<'r', 'e', 'c', 'o', 'r', 'd'>, Is<Identifier>, Is<LeftParen, Less>> {};
struct BlockStatement
    : sor<seq<Ahead<LocalModifiers, sor<Is<Class, Interface, Enum>, Record>>, LocalModifiers, ClassDeclaration>,
          RefuseAt<Fault::NestedMethod, LocalModifiers, Type, Name, Is<LeftParen>, star<IsNot<LeftParen, RightParen>>,
                   Is<RightParen>, Is<LeftBrace, Throws>>,
          seq<Locals, Need<Semicolon>>, Statement> {};

// Declarations. Each adopts the modifiers before it.

struct MethodBody : sor<Make<S::SkippedBlock, SkippingBodies, SkipBrackets<LeftBrace, RightBrace>>, Block,
                        seq<Is<Semicolon>, Absent>, Need<LeftBrace>> {};
struct Method
    : Extend<S::Method, sor<Ahead<Is<Less>>, Ahead<opt<Type>, Name, Is<LeftParen>>, Ahead<Name, Is<LeftParen>>>,
             TypeParameters, sor<seq<Ahead<Name, Is<LeftParen>>, Absent>, NeedType>, NeedName,
             ListOf<Need<LeftParen>, sor<Is<RightParen>, seq<Commas<Parameter>, Need<RightParen>>>>, Brackets,
             ListOf<opt<Is<Throws>, Commas<NeedType>>>, MethodBody> {};
struct Member
    : sor<Is<Semicolon>,
          seq<Modifiers, sor<ClassDeclaration, Record, Extend<S::Initializer, Block>,
                             RefuseAt<Fault::NoMember, Name, plus<Is<Dot>, Name>, Is<LeftParen>>, Method,
                             Extend<S::Fields, Type, Declarators, Need<Semicolon>>, Refuse<Fault::NoMember>>>> {};
struct Members : pegtl::until<Is<RightBrace>, Member> {};
struct ClassBody : Nested<ListOf<Is<LeftBrace>, Members>> {};

struct EnumConstant : Make<S::EnumConstant, star<Is<At>, Is<Identifier>, opt<SkipBrackets<LeftParen, RightParen>>>,
                           Name, sor<Arguments, NoList>, Maybe<ClassBody>> {};
struct EnumBody : Nested<ListOf<Need<LeftBrace>, opt<Commas<EnumConstant>>, opt<Is<Comma>>,
                                sor<Is<RightBrace>, seq<Need<Semicolon>, Members>>>> {};
template <Token Keyword>
using Supertypes = ListOf<opt<Is<Keyword>, Commas<NeedType>>>;

// Annotations are ignored, so the declaration of one is read as an empty interface.
struct ClassDeclaration : sor<Extend<S::Class, Is<Class, Interface>, NeedName, TypeParameters, Supertypes<Extends>,
                                     Supertypes<Implements>, sor<ClassBody, Need<LeftBrace>>>,
                              Extend<S::Class, Is<Enum>, NeedName, NoList, NoList, Supertypes<Implements>, EnumBody>,
                              seq<Ahead<Is<At>, Is<Interface>>, Is<At>,
                                  Extend<S::Class, Is<Interface>, NeedName, NoList, NoList, NoList,
                                         ListOf<sor<SkipBrackets<LeftBrace, RightBrace>, Need<LeftBrace>>>>>> {};

struct ImportDeclaration
    : Make<S::Import, Is<Import>, Maybe<Leaf<Static>>,
           ListOf<NeedName, star<Is<Dot>, Name>, opt<Is<Dot>, sor<Leaf<Star>, NeedName>>>, Need<Semicolon>> {};
struct Unit : Make<S::Unit, ListOf<opt<Is<Package>, NeedName, star<Is<Dot>, NeedName>, Need<Semicolon>>>,
                   ListOf<star<sor<ImportDeclaration, Is<Semicolon>>>>,
                   opt<RefuseAt<Fault::Module, Word<'m', 'o', 'd', 'u', 'l', 'e'>, Name, Is<Dot, LeftBrace>>>,
                   ListOf<pegtl::until<Ahead<Is<End>>, Member>>> {};

} // namespace gclab::java::grammar
