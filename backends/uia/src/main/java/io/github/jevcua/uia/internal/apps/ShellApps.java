package io.github.jevcua.uia.internal.apps;

import com.sun.jna.Memory;
import com.sun.jna.ptr.IntByReference;
import com.sun.jna.ptr.PointerByReference;
import io.github.jevcua.core.backend.support.Waits;
import io.github.jevcua.uia.internal.com.ComMethod;
import io.github.jevcua.uia.internal.com.ComObject;
import io.github.jevcua.uia.internal.com.Guid;
import io.github.jevcua.uia.internal.com.Win;
import io.github.jevcua.uia.internal.com.Win32;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The Start menu, the file associations and the file system, from the Windows shell's own libraries. */
public final class ShellApps implements InstalledApps {
    private static final int MAX_TEXT = 4096;
    private static final Duration ENUMERATION = Duration.ofSeconds(30);

    private final Win32 system;

    public ShellApps(Win32 system) {
        this.system = system;
    }

    /** The shell's objects need a single-threaded apartment. */
    @Override
    public List<App> startMenu() {
        FutureTask<List<App>> task = new FutureTask<>(this::enumerate);
        system.thread("shell", Win.COINIT_APARTMENTTHREADED, task).start();
        try {
            return task.get(ENUMERATION.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException e) {
            System.getLogger(ShellApps.class.getName())
                    .log(
                            System.Logger.Level.WARNING,
                            "Cannot list the Start menu, so apps go by their executables' names",
                            e);
            return List.of();
        } catch (InterruptedException e) {
            throw Waits.interrupted(e);
        }
    }

    @Override
    public Handler handler(String kind) {
        return new Handler(association(kind, Win.ASSOCSTR_APPID), association(kind, Win.ASSOCSTR_COMMAND));
    }

    @Override
    public Entry entry(String path) {
        int attributes = system.kernel.integer("GetFileAttributesW", path);
        if (attributes == Win.INVALID_FILE_ATTRIBUTES) {
            return Entry.NONE;
        }
        return (attributes & Win.FILE_ATTRIBUTE_DIRECTORY) != 0 ? Entry.FOLDER : Entry.FILE;
    }

    private String association(String kind, int question) {
        int flags = kind.startsWith(".") ? Win.ASSOCF_INIT_IGNOREUNKNOWN : Win.ASSOCF_IS_PROTOCOL;
        return Win32.filled(
                MAX_TEXT,
                answer -> system.associations.integer(
                                "AssocQueryStringW", flags, question, kind, null, answer, new IntByReference(MAX_TEXT))
                        == Win.S_OK);
    }

    private List<App> enumerate() {
        Memory target = system.propertyKey("System.Link.TargetParsingPath");
        Memory arguments = system.propertyKey("System.Link.Arguments");
        List<App> apps = new ArrayList<>();
        try (ComObject folder = ComObject.required(
                        "SHGetKnownFolderItem",
                        result -> system.shell.integer(
                                "SHGetKnownFolderItem", Guid.FOLDERID_AppsFolder, 0, 0L, Guid.IID_IShellItem, result));
                ComObject items = folder.get(
                        ComMethod.IShellItem_BindToHandler, null, Guid.BHID_EnumItems, Guid.IID_IEnumShellItems)) {
            for (Optional<ComObject> next = next(items); next.isPresent(); next = next(items)) {
                try (ComObject plain = next.get();
                        ComObject item = plain.get(ComMethod.IUnknown_QueryInterface, Guid.IID_IShellItem2)) {
                    apps.add(new App(
                            text(item, ComMethod.IShellItem_GetDisplayName, Win.SIGDN_NORMALDISPLAY),
                            text(item, ComMethod.IShellItem_GetDisplayName, Win.SIGDN_PARENTRELATIVEPARSING),
                            text(item, ComMethod.IShellItem2_GetString, target),
                            text(item, ComMethod.IShellItem2_GetString, arguments)));
                }
            }
        }
        return apps.stream()
                .filter(app -> !app.name().isEmpty() && !app.id().isEmpty())
                .toList();
    }

    private static Optional<ComObject> next(ComObject items) {
        return ComObject.from(
                "Listing the Start menu",
                item -> items.attempt(ComMethod.IEnumShellItems_Next, 1, item, new IntByReference()));
    }

    private String text(ComObject item, ComMethod slot, Object which) {
        PointerByReference result = new PointerByReference();
        if (item.attempt(slot, which, result) < 0 || result.getValue() == null) {
            return "";
        }
        String text = Win32.terminated(result.getValue(), MAX_TEXT);
        system.ole.call("CoTaskMemFree", result.getValue());
        return text;
    }
}
