package io.github.jevcua.uia.internal.apps;

import io.github.jevcua.uia.internal.win32.Program;
import java.util.List;
import java.util.Locale;

/** What is installed on this machine. */
public interface InstalledApps {
    /**
     * An entry of the Start menu.
     *
     * @param id its application user model id
     * @param target the file that its shortcut points to; empty for a Store app
     */
    record App(String name, String id, String target, String arguments) {
        Program program() {
            return id.contains("!") || !isExecutable(target) ? new Program("", id) : Program.at(target);
        }
    }

    /** What opens a kind of file or URI: a Store app's id, or a command with {@code %1} in it. Either may be empty. */
    record Handler(String appId, String command) {}

    enum Entry {
        FILE,
        FOLDER,
        NONE
    }

    List<App> startMenu();

    /** @param kind a URI's scheme, or an extension with its dot */
    Handler handler(String kind);

    Entry entry(String path);

    static boolean isExecutable(String path) {
        return path.toLowerCase(Locale.ROOT).endsWith(".exe");
    }
}
