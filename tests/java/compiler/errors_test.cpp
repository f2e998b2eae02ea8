#include "tests/java/compiler/compiling.h"

#include <gmock/gmock.h>

namespace gclab::java {
namespace {

using testing::HasSubstr;

/// The source, of one ASCII line, has a backquote where the error must point.
void expectError(std::string source, const std::string& words) {
    SCOPED_TRACE(source);
    const std::size_t mark = source.find('`');
    source.erase(mark, 1);
    try {
        compile("T.java", source);
        ADD_FAILURE() << "it compiles";
    } catch (const CompileError& error) {
        EXPECT_THAT(error.what(), HasSubstr(words));
        EXPECT_EQ(error.place().column, mark + 1) << error.what();
    }
}

SourcePlace placeOfError(const std::string& source) {
    try {
        compile("my file.java", source);
    } catch (const CompileError& error) {
        return error.place();
    }
    return {.line = 0};
}

TEST(CompileErrors, Syntax) {
    expectError(inMain("int a = 1` int b;"), "';' is expected");
    expectError(inMain("System.out.println(1`;"), "')' is expected");
    expectError(inMain("int a = `;"), "An expression is expected here, not ';'");
    expectError(inMain("int `class = 1;"), "A name is expected");
    expectError(inMain("`else {}"), "cannot start with 'else'");
    expectError(inMain("if (true) `int a;"), "only inside braces");
    expectError(inMain("try {} `return;"), "'catch' or 'finally'");
    expectError(inMain("int[] a = new int[]`;"), "needs a length");
    expectError(inMain("`1 + 2;"), "not a statement");
    expectError(inMain("String s = `\"open;"), "no closing quote");
    expectError(inMain("char c = `'ab';"), "exactly one char");
    expectError(inMain("String s = \"C:`\\dir\";"), "not an escape");
    expectError(inMain("long a = `3000000000;"), "Write 3000000000L");
    expectError(inMain("int a = `09;"), "not a valid number");
    expectError(inMain("`/* open"), "never closed");
    expectError(inClass("void a() { `void b() {}"), "inside another method");
    expectError(inClass("`System.out.println();"), "Statements belong inside a method");
    expectError(inClass("static `main(String[] args) {}"), "needs a return type");
    expectError("class T { void a() {}`", "A '}' may be missing");
    expectError("class T {} `}", "no matching '{'");
    expectError("public class T { void a() {} } `void b() {}", "outside any class");
}

TEST(CompileErrors, UnsupportedJavaIsNamed) {
    expectError("`record P(int x) {}", "records");
    expectError("public `sealed interface S {}", "sealed");
    expectError(inMain("String s = `\"\"\" text\"\"\";"), "text blocks");
    expectError(inMain("int a = `switch (1) { default -> 1; };"), "switch expressions");
    expectError(inMain("switch (1) { case 1 `-> {} }"), "case labels with '->'");
    expectError(inMain("if (args[0] instanceof String `s) {}"), "patterns in instanceof");
    expectError(inClass("native void `f();"), "native methods");
    expectError("import `java.sql.Connection; class T {}", "no class java.sql.Connection");
    expectError(inMain("`java.nio.file.Files.delete(null);"), "no class java.nio.file.Files");
    expectError(inMain("System.`loadLibrary(\"x\");"), "gclab's library has no method loadLibrary");
}

TEST(CompileErrors, UnknownNamesSuggestTheNearest) {
    expectError(inMain("int count = 0; `cuont++;"), "Did you mean count?");
    expectError(inMain("System.out.`printLn(1);"), "Did you mean println?");
    expectError(inMain("`system.gc();"), "Did you mean System?");
    expectError(inMain("`string s;"), "Did you mean String?");
    expectError(inMain("int n = args.`lenght;"), "Did you mean length?");
    expectError(inMain("int n = \"\".`length;"), "Write length()");
    expectError(inMain("`Random r;"), "import java.util.Random;");
    expectError(inMain("{ int inner = 1; } `inner++;"), "no variable named inner.");
    expectError(inMain("while (true) break `away;"), "no loop labelled away");
    expectError(inMain("int a; { int `a; }"), "already declared");
    expectError(inClass("void f(int a) {} void `f(int b) {}"), "f(int) is already declared");
}

TEST(CompileErrors, Types) {
    expectError(inMain("int a = `\"1\";"), "of type String, but int is needed");
    expectError(inMain("int a = `1L;"), "may not fit in int");
    expectError(inMain("byte b = `128;"), "may not fit in byte");
    expectError(inMain("Long a = `1;"), "of type int, but Long is needed");
    expectError(inMain("if (`1) {}"), "boolean is needed");
    expectError(inMain("boolean b = true `+ 1;"), "+ cannot be applied to boolean and int");
    expectError(inMain("boolean b = \"\" `== 1;"), "== cannot be applied");
    expectError(inMain("Object o = `(Integer) \"\";"), "String cannot be cast to Integer");
    expectError(inMain("Object o = `System.gc();"), "gives no value");
    expectError(inMain("Object o = `() -> {};"), "one abstract method");
    expectError(inMain("Comparable<`int> c;"), "such as Integer");
    expectError(inMain("T.<`void>main(null);"), "cannot be void");
    expectError(inMain("Comparable<Integer> c = `\"\";"), "Comparable<Integer> is needed");
    expectError(inMain("switch (1) { case 1: `case 1: }"), "already has this case");
    expectError(inMain("int n = 1; switch (1) { case `n: }"), "must be a constant");
    expectError(inMain("`main(1);"), "main takes (String[]), but is given (int)");
    expectError(inMain("System.out.`println(null);"), "ambiguous");
    expectError(inClass("int f() { `return; }"), "must be returned");
}

TEST(CompileErrors, Flow) {
    expectError(inClass("int f(int a) { if (a > 0) return 1; `}"), "return statement is missing");
    expectError(inMain("int a; if (args == null) a = 1; `a++;"), "a may not have been given a value");
    expectError(inMain("int a; try { a = 1; } catch (Error e) {} int b = `a;"), "may not have been given");
    expectError(inMain("switch (1) { case 0: int a = 1; case 1: `a++; }"), "may not have been given");
    expectError(inMain("Object a; Runnable r = () -> `a.hashCode();"), "may not have been given");
    expectError(inMain("while (true) {} int `a;"), "never be reached");
    expectError(inMain("return; `System.gc();"), "never be reached");
    expectError(inMain("final int a = 1; `a = 2;"), "a is final");
    expectError(inMain("final int `a; for (;;) a = 2;"), "only once");
    expectError(inClass("final int a; T() { a = 1; } void f() { `a++; }"), "a is final");
    expectError(inClass("final int a; `T(boolean b) { if (b) return; a = 1; }"), "left without a value");
    expectError(inMain("for (int i = 0; ; i++) new Thread(() -> System.exit(`i));"), "assigned more than once");
    expectError(inMain("int n = 0; Runnable r = () -> `n++;"), "cannot be assigned here");
    expectError(inMain("Thread.`sleep(1);"), "InterruptedException, which must be caught");
    expectError(inClass("void f() throws Exception { Runnable r = () -> `f(); }"), "must be caught");
    expectError(inMain("try {} catch (Exception e) {} catch (`RuntimeException e) {}"), "already caught");
}

TEST(CompileErrors, Classes) {
    expectError("class A { private int a; } class B { int b = new A().`a; }", "a is private in A");
    expectError("class A { private A() {} } class B { A a = new `A(); }", "private in A");
    expectError("class `T implements Runnable {}", "does not implement run() of Runnable");
    expectError("class T implements Runnable { void `run() {} }", "must be public");
    expectError("class A { static void f() {} } class B extends A { void `f() {} }", "must be static");
    expectError("class T extends `Runnable {}", "write 'implements'");
    expectError("class T extends `String {}", "final");
    expectError("class A extends B {} class B extends `A {}", "inherits from itself");
    expectError("class A { A(int a) {} } class `B extends A {}", "A takes (int), but is given ()");
    expectError(inClass("@Override public String `tostring() { return null; }"), "overrides nothing");
    expectError(inClass("public int `toString() { return 0; }"), "must return String");
    expectError(inClass("T() { `this(); }"), "calling itself");
    expectError(inClass("int a; static int b = `a;"), "needs an instance of T");
    expectError(inClass("class Node {} static Node n = new `Node();"), "Declare it static");
    expectError(inClass("int a = `b, b = 1;"), "before its declaration");
    expectError(inMain("new `Runnable();"), "cannot be instantiated");
}

TEST(CompileErrors, TheLibrarysInsidesAreOutOfReach) {
    expectError(inMain("`Vm.seed();"), "not public");
    expectError("import static java.lang.Vm.*; class T { long a = `seed(); }", "not public");
    expectError("`package java.lang; class T {}", "reserved");
    expectError(inMain("char[] c = \"\".`value;"), "value is");
    expectError(inMain("new Object().`clone();"), "protected");
    expectError("interface I { void exit(); } class `T extends Thread implements I {}", "does not implement");
}

TEST(CompileErrors, ThePlaceCountsCharacters) {
    const SourcePlace place = placeOfError("\xEF\xBB\xBF// \xB6\xD1\r\nclass T {\r\n\tint 新生代 = 老年代 + 1;\r\n}");
    EXPECT_EQ(place.file, "my file.java");
    EXPECT_EQ(place.line, 3);
    EXPECT_EQ(place.column, 12);
    EXPECT_EQ(place.length, 3);
    EXPECT_EQ(place.lineText, "\tint 新生代 = 老年代 + 1;");
}

TEST(CompileErrors, DamagedTextIsNamed) {
    expectError(inMain("String s = \"a`\xB6\xD1\";"), "not UTF-8");
    expectError(inMain("String s = `“a”;"), "typographic quote");
    expectError(inMain("int a`；"), "needs the plain ;");
    EXPECT_EQ(placeOfError("int \xFF;").lineText, "int \xEF\xBF\xBD;");
}

} // namespace
} // namespace gclab::java
