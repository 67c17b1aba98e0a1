package io.github.jevcua.browser.internal.cdp;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/**
 * A browser's process, and the pipes that it speaks the protocol on.
 *
 * @param in what it says
 * @param out what it is told
 */
record PipedProcess(Process process, InputStream in, OutputStream out) {
    /** Chrome reads descriptor 3 and writes descriptor 4. Java can pass on only the standard three, so a shell moves two. */
    static PipedProcess onDescriptors(ProcessBuilder browser) throws IOException {
        browser.command().addAll(0, List.of("/bin/sh", "-c", "exec \"$0\" \"$@\" 3<&0 4>&1 </dev/null >&2"));
        Process process = browser.start();
        return new PipedProcess(process, process.getInputStream(), process.getOutputStream());
    }
}
