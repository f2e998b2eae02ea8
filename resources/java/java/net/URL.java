package java.net;

/** A program has no files and no network, so it cannot make one. The class is here for `new URL[0]`. */
public final class URL {
    private URL() {}
}
