package io.github.jevcua.browser.internal.cdp;

import com.sun.jna.Function;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import com.sun.jna.ptr.PointerByReference;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;

/** On Windows, Chrome takes its two pipes as the numbers of handles that it inherits. */
final class WindowsPipes {
    private static final int INHERIT = 1;
    private static final int BUFFER = 1 << 16;

    private record Pipe(Pointer reading, Pointer writing) {}

    private WindowsPipes() {}

    static PipedProcess start(ProcessBuilder browser) throws IOException {
        Pipe toBrowser = pipe();
        Pipe fromBrowser = pipe();
        List<Pointer> theirs = List.of(toBrowser.reading, fromBrowser.writing);
        try {
            theirs.forEach(handle -> call("SetHandleInformation", handle, INHERIT, INHERIT));
            browser.command()
                    .add("--remote-debugging-io-pipes=" + Pointer.nativeValue(toBrowser.reading) + ","
                            + Pointer.nativeValue(fromBrowser.writing));
            Process process =
                    browser.redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
            return new PipedProcess(process, new Reading(fromBrowser.reading), new Writing(toBrowser.writing));
        } catch (IOException e) {
            call("CloseHandle", fromBrowser.reading);
            call("CloseHandle", toBrowser.writing);
            throw e;
        } finally {
            theirs.forEach(handle -> call("CloseHandle", handle));
        }
    }

    private static Pipe pipe() throws IOException {
        PointerByReference reading = new PointerByReference();
        PointerByReference writing = new PointerByReference();
        if (!call("CreatePipe", reading, writing, Pointer.NULL, BUFFER)) {
            throw new IOException("Windows made no pipe");
        }
        return new Pipe(reading.getValue(), writing.getValue());
    }

    private static boolean call(String function, Object... arguments) {
        return Function.getFunction("kernel32", function, Function.ALT_CONVENTION)
                        .invokeInt(arguments)
                != 0;
    }

    private static final class Reading extends InputStream {
        private final Pointer handle;

        Reading(Pointer handle) {
            this.handle = handle;
        }

        @Override
        public int read() {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        @Override
        public int read(byte[] into, int offset, int length) {
            byte[] bytes = new byte[length];
            IntByReference count = new IntByReference();
            if (!call("ReadFile", handle, bytes, length, count, Pointer.NULL)) {
                return -1;
            }
            System.arraycopy(bytes, 0, into, offset, count.getValue());
            return count.getValue();
        }

        @Override
        public void close() {
            call("CloseHandle", handle);
        }
    }

    private static final class Writing extends OutputStream {
        private final Pointer handle;

        Writing(Pointer handle) {
            this.handle = handle;
        }

        @Override
        public void write(int one) throws IOException {
            write(new byte[] {(byte) one}, 0, 1);
        }

        /** A blocking pipe takes all of it, or fails. */
        @Override
        public void write(byte[] from, int offset, int length) throws IOException {
            byte[] bytes = Arrays.copyOfRange(from, offset, offset + length);
            if (!call("WriteFile", handle, bytes, length, new IntByReference(), Pointer.NULL)) {
                throw new IOException("The browser has closed its pipe");
            }
        }

        @Override
        public void close() {
            call("CloseHandle", handle);
        }
    }
}
