package io.github.jevcua.browser.internal.page;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.browser.internal.cdp.DevTools;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.backend.BrowserOptions;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Download;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Saves what driven tabs download in the host's folder, under a name that replaces nothing. */
public final class Downloads {
    private static final int REMEMBERED = 200;

    /** In bytes, of which file systems allow 255. */
    private static final int LONGEST_NAME = 200;

    private record Entry(PageWindow window, Download download) {}

    private final boolean attached;
    private final @Nullable Path folder;
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    Downloads(DevTools devTools, BrowserOptions options) {
        attached = options.endpoint().isPresent();
        folder = options.downloadFolder().map(Path::toAbsolutePath).orElse(null);
        devTools.on("Browser.downloadProgress", this::progressed);
        Map<String, ?> behaviour = folder == null
                ? Map.of("behavior", attached ? "default" : "deny", "eventsEnabled", true)
                : Map.of("behavior", "allowAndName", "downloadPath", created(folder), "eventsEnabled", true);
        devTools.call("Browser.setDownloadBehavior", behaviour);
    }

    private static String created(Path folder) {
        try {
            return Files.createDirectories(folder).toString();
        } catch (IOException e) {
            throw new DesktopException(
                    ReasonCode.DESKTOP_ERROR,
                    "The download folder " + folder + " cannot be made. Give one that can.",
                    e);
        }
    }

    /** @param window a new one, which nobody sees, for a tab of the user's own */
    void began(JsonNode event, PageWindow window) {
        String name = fileName(event.path("suggestedFilename").asText());
        String guid = event.path("guid").asText();
        if (folder != null) {
            entries.put(guid, new Entry(window, new Download(name, Download.Phase.RUNNING, 0, null)));
            entries.keySet()
                    .removeAll(entries.keySet().stream()
                            .limit(Math.max(0, entries.size() - REMEMBERED))
                            .toList());
        } else if (attached) {
            // It could be refused only for all of the user's tabs, and a small file is saved before a cancel arrives.
            window.notice(Role.STATUS, "The download of " + name + " is left to the browser's own settings.");
        } else {
            window.notice(Role.ALERT, "The download was refused, as the host has set no download folder.");
        }
    }

    /** One that stays in the folder and fits there, with its extension. */
    private static String fileName(String suggested) {
        String name = suggested.replaceAll("[\\p{C}/\\\\:*?\"<>|]|^\\.+", "_");
        while (name.getBytes(StandardCharsets.UTF_8).length > LONGEST_NAME) {
            name = name.replaceFirst("(?s).(\\.\\w{1,10})?$", "$1");
        }
        try {
            return Path.of(name).toString();
        } catch (InvalidPathException notInThisLocale) {
            return name.replaceAll("[^!-~]", "_");
        }
    }

    private void progressed(JsonNode event) {
        String guid = event.path("guid").asText();
        String state = event.path("state").asText();
        Entry entry = entries.get(guid);
        if (entry == null || folder == null || entry.download.phase() != Download.Phase.RUNNING) {
            return;
        }
        String name = entry.download.name();
        Path file = state.equals("completed") ? keep(folder.resolve(guid), name) : null;
        Download.Phase phase = file != null
                ? Download.Phase.COMPLETE
                : state.equals("inProgress") ? Download.Phase.RUNNING : Download.Phase.FAILED;
        entries.put(
                guid,
                new Entry(
                        entry.window,
                        new Download(name, phase, event.path("receivedBytes").asLong(), file)));
        if (file != null) {
            entry.window.notice(Role.STATUS, "Downloaded " + file.getFileName());
        } else if (phase == Download.Phase.FAILED) {
            entry.window.notice(Role.ALERT, "The browser failed to save a file.");
        }
    }

    private static @Nullable Path keep(Path saved, String name) {
        for (int copy = 1; ; copy++) {
            String free = copy == 1 ? name : name.replaceFirst("(\\.[^.]*)?$", " (" + copy + ")$1");
            try {
                return Files.move(saved, saved.resolveSibling(free));
            } catch (FileAlreadyExistsException taken) {
                // The next number may be free.
            } catch (IOException e) {
                return null;
            }
        }
    }

    public List<Download> of(PageWindow window) {
        return entries.values().stream()
                .filter(entry -> entry.window == window)
                .map(Entry::download)
                .toList();
    }

    public boolean isRunningIn(PageWindow window) {
        return of(window).stream().anyMatch(download -> download.phase() == Download.Phase.RUNNING);
    }
}
