package java.io;

/** Standard input, which is always at its end: a program that waits for a key goes straight on. */
public class InputStream {
    InputStream() {}

    public int read() throws IOException { return -1; }
    public int read(byte[] buffer) throws IOException { return -1; }
    public int available() throws IOException { return 0; }
}
