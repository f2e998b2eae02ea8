package java.net;

import java.io.Closeable;
import java.io.IOException;

/** A loader to throw away. It reads nothing. */
public class URLClassLoader extends ClassLoader implements Closeable {
    public URLClassLoader(URL[] urls) {}
    public URLClassLoader(URL[] urls, ClassLoader parent) { super(parent); }

    public void close() throws IOException {}
}
