package io.github.jevcua.uia.internal.win32;

import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import io.github.jevcua.uia.internal.com.Win32;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** This process's arguments as they were typed. Java's launcher loses what the ANSI code page lacks, and expands a star. */
public final class ProcessArguments {
    private static final int MAX_COMMAND_LINE = 32_768;

    private ProcessArguments() {}

    /** Those after {@code -jar FILE}; empty if it was started in another way. */
    public static Optional<List<String>> afterJar() {
        Win32 system = Win32.system();
        IntByReference count = new IntByReference();
        long list = system.shell.handle("CommandLineToArgvW", system.kernel.handle("GetCommandLineW"), count);
        if (list == 0) {
            return Optional.empty();
        }
        List<String> words = Stream.of(new Pointer(list).getPointerArray(0, count.getValue()))
                .map(word -> Win32.terminated(word, MAX_COMMAND_LINE))
                .toList();
        system.kernel.call("LocalFree", list);
        int jar = words.indexOf("-jar");
        return jar < 0 ? Optional.empty() : Optional.of(words.subList(jar + 2, words.size()));
    }
}
