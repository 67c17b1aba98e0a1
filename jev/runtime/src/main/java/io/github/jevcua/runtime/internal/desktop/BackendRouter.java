package io.github.jevcua.runtime.internal.desktop;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.backend.PageBackend;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the back end for each window: the browser, or one of any number on the desktop. One caller uses it at a time. */
public final class BackendRouter {
    /** Back ends choose their ids freely, so the windows of all but the first carry their back end's number. */
    private static final Pattern NUMBERED = Pattern.compile("backend(\\d+):(.*)", Pattern.DOTALL);

    private final List<LazyBackend<DesktopBackend>> desktops;
    private final LazyBackend<PageBackend> pages;
    private final Map<Launch, Integer> launchers = new WeakHashMap<>();

    BackendRouter(List<LazyBackend<DesktopBackend>> desktops, LazyBackend<PageBackend> pages) {
        this.desktops = desktops;
        this.pages = pages;
    }

    public PageBackend pages() {
        return pages.get();
    }

    /** The first back end, which serves the clipboard, the displays and notifications. */
    public DesktopBackend desktop() {
        return desktops.get(0).get();
    }

    /** Gives a call the back end that listed the window, and the window as that back end knows it. */
    <T> T on(WindowRef window, BiFunction<DesktopBackend, WindowRef, T> call) {
        Matcher numbered = NUMBERED.matcher(window.id());
        if (desktops.size() > 1 && numbered.matches()) {
            return call.apply(
                    desktops.get(Integer.parseInt(numbered.group(1))).get(), withId(window, numbered.group(2)));
        }
        return call.apply(PageBackend.isPage(window) ? pages() : desktop(), window);
    }

    public List<WindowRef> windows(Deadline deadline) {
        return IntStream.range(0, desktops.size())
                .boxed()
                .flatMap(i -> desktops.get(i).get().windows(deadline).stream().map(window -> numbered(i, window)))
                .toList();
    }

    public List<AppIdentity> installedApps(Deadline deadline) {
        return desktops.stream()
                .flatMap(backend -> backend.get().installedApps(deadline).stream())
                .distinct()
                .toList();
    }

    /** The first back end that knows the name answers. If none does, the first one's refusal stands. */
    public Launch resolve(String nameCommandOrUri, Deadline deadline) {
        List<DesktopException> unknown = new ArrayList<>();
        for (int i = 0; i < desktops.size(); i++) {
            try {
                Launch launch = desktops.get(i).get().resolve(nameCommandOrUri, deadline);
                launchers.remove(launch);
                launchers.put(launch, i);
                return launch;
            } catch (DesktopException e) {
                if (e.code() != ReasonCode.APP_NOT_FOUND) {
                    throw e;
                }
                unknown.add(e);
            }
        }
        throw unknown.get(0);
    }

    /** @param launch as {@link #resolve} has just given it */
    public WindowRef launch(Launch launch, Deadline deadline) {
        int owner = Objects.requireNonNull(launchers.get(launch));
        return numbered(owner, desktops.get(owner).get().launch(launch, deadline));
    }

    private WindowRef numbered(int owner, WindowRef window) {
        return owner == 0 ? window : withId(window, "backend" + owner + ":" + window.id());
    }

    private static WindowRef withId(WindowRef window, String id) {
        return new WindowRef(id, window.pid(), window.app(), window.title(), window.front());
    }

    void halt() {
        desktops.forEach(LazyBackend::halt);
        pages.halt();
    }

    void close() {
        try {
            desktops.forEach(LazyBackend::close);
        } finally {
            pages.close();
        }
    }
}
