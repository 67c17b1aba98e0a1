package io.github.jevcua.uia.internal.win32;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.ptr.IntByReference;
import com.sun.jna.ptr.LongByReference;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.uia.internal.com.Structs;
import io.github.jevcua.uia.internal.com.Win;
import io.github.jevcua.uia.internal.com.Win32;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.LongFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Identifies and starts processes. */
public final class Processes {
    private static final int MAX_PATH = 4096;
    private static final int MAX_MODEL_ID = 256;
    private static final Pattern PLAIN_WORD = Pattern.compile("[^\\s\",]+");

    /** A process that was started here. Closing this leaves it running. */
    public final class Started implements AutoCloseable {
        private final Structs.PROCESS_INFORMATION process;

        private Started(Structs.PROCESS_INFORMATION process) {
            this.process = process;
        }

        /** Empty while it runs. */
        public OptionalInt exitCode() {
            IntByReference code = new IntByReference(Win.STILL_ACTIVE);
            kernel.call("GetExitCodeProcess", process.hProcess, code);
            return code.getValue() == Win.STILL_ACTIVE ? OptionalInt.empty() : OptionalInt.of(code.getValue());
        }

        public int pid() {
            return process.dwProcessId;
        }

        @Override
        public void close() {
            kernel.call("CloseHandle", process.hThread);
            kernel.call("CloseHandle", process.hProcess);
        }
    }

    private final Win32 system;
    private final Win32.Library kernel;
    private final String windowsDirectory;

    public Processes(Win32 system) {
        this.system = system;
        kernel = system.kernel;
        windowsDirectory =
                Win32.filled(MAX_PATH, path -> system.kernel.succeeds("GetSystemWindowsDirectoryW", path, MAX_PATH));
    }

    public String windowsDirectory() {
        return windowsDirectory;
    }

    Program program(int pid) {
        return query(
                pid,
                Program.at(""),
                process -> new Program(
                        Win32.filled(
                                MAX_PATH,
                                path -> kernel.succeeds(
                                        "QueryFullProcessImageNameW", process, 0, path, new IntByReference(MAX_PATH))),
                        Win32.filled(
                                MAX_MODEL_ID,
                                id -> kernel.integer(
                                                "GetApplicationUserModelId",
                                                process,
                                                new IntByReference(MAX_MODEL_ID),
                                                id)
                                        == 0)));
    }

    /** By its whole path, as any program can take the name. */
    public boolean isFrameHost(Program program) {
        return program.path().equalsIgnoreCase(windowsDirectory + "\\System32\\ApplicationFrameHost.exe");
    }

    /** Whether Windows would hide its controls from this process, and silently drop input to it. */
    boolean hasMoreRights(int pid) {
        return query(pid, true, this::isElevated) && !weAreElevated();
    }

    public boolean weAreElevated() {
        return isElevated(kernel.handle("GetCurrentProcess"));
    }

    /** Starts an executable itself, with no shell, no inherited handle and no variable but those given. */
    public Started start(List<String> words, Map<String, String> environment, @Nullable String directory) {
        Memory startup = Structs.Opaque.STARTUPINFOW.blank();
        startup.setInt(0, Structs.Opaque.STARTUPINFOW.size);
        Structs.PROCESS_INFORMATION process = new Structs.PROCESS_INFORMATION();
        int flags = Win.CREATE_UNICODE_ENVIRONMENT | Win.CREATE_NEW_CONSOLE;
        if (!kernel.succeeds(
                "CreateProcessW",
                words.get(0),
                commandLine(words),
                null,
                null,
                0,
                flags,
                block(environment),
                directory,
                startup,
                process)) {
            int error = Native.getLastError();
            throw new DesktopException(
                    ReasonCode.DESKTOP_ERROR,
                    Text.quote(words.get(0))
                            + (error == Win.ERROR_ELEVATION_REQUIRED
                                    ? " needs an administrator's rights. Run this program as administrator."
                                    : " could not be started (Windows error " + error
                                            + "). Check that it is still installed."));
        }
        return new Started(process);
    }

    /** Quoted so that the C runtime splits it into the same words. Explorer also splits at a comma or an equals sign. */
    public static String commandLine(List<String> words) {
        boolean explorer = Program.at(words.get(0)).file().equals("explorer.exe");
        return words.stream()
                .map(word -> PLAIN_WORD.matcher(word).matches() && !(explorer && word.contains("="))
                        ? word
                        : '"' + word.replaceAll("(\\\\*)\"", "$1$1\\\\\"").replaceAll("(\\\\+)$", "$1$1") + '"')
                .collect(Collectors.joining(" "));
    }

    private static String block(Map<String, String> environment) {
        return environment.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(String.CASE_INSENSITIVE_ORDER))
                .map(variable -> variable.getKey() + "=" + variable.getValue())
                .collect(Collectors.joining("\0", "", "\0"));
    }

    /** A token that cannot even be opened belongs to someone with more rights. */
    private boolean isElevated(long process) {
        LongByReference token = new LongByReference();
        if (!system.security.succeeds("OpenProcessToken", process, Win.TOKEN_QUERY, token)) {
            return true;
        }
        IntByReference elevated = new IntByReference();
        system.security.call(
                "GetTokenInformation",
                token.getValue(),
                Win.TokenElevation,
                elevated,
                Integer.BYTES,
                new IntByReference());
        kernel.call("CloseHandle", token.getValue());
        return elevated.getValue() != 0;
    }

    private <T> T query(int pid, T ifDenied, LongFunction<T> question) {
        long process = kernel.handle("OpenProcess", Win.PROCESS_QUERY_LIMITED_INFORMATION, 0, pid);
        if (process == 0) {
            return ifDenied;
        }
        try {
            return question.apply(process);
        } finally {
            kernel.call("CloseHandle", process);
        }
    }
}
