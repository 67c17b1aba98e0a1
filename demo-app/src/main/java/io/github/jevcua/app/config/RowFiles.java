package io.github.jevcua.app.config;

import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.core.internal.WriteFailures;
import io.github.jevcua.planner.task.Rows;
import io.github.jevcua.planner.task.Tasks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files of {@code --rows} and {@code --save}. */
public final class RowFiles {
    private static final Pattern WITH_SHEET = Pattern.compile("(?is)(.*\\.xls[xm])#(.+)");

    private final Map<String, Path> saves = new LinkedHashMap<>();

    /** Checks now that each can be made, and not after the work. */
    public RowFiles(Map<String, String> paths) {
        paths.forEach((name, path) -> saves.put(name, UserFiles.requireNew(Path.of(path))));
    }

    public static Map<String, Rows> read(Map<String, String> paths) {
        Map<String, Rows> lists = new LinkedHashMap<>();
        paths.forEach((name, path) -> {
            Matcher sheet = WITH_SHEET.matcher(path);
            lists.put(
                    name,
                    sheet.matches() ? Rows.read(Path.of(sheet.group(1)), sheet.group(2)) : Rows.read(Path.of(path)));
        });
        return lists;
    }

    public void save(Tasks tasks, List<String> ids, Terminal terminal) {
        saves.forEach((name, file) -> {
            Rows rows = tasks.extracted(ids, name);
            try {
                rows.write(file);
            } catch (IOException e) {
                throw WriteFailures.of("What was read", file, e);
            }
            terminal.line("Saved " + rows.values().size() + " rows to " + file + ".");
        });
    }
}
