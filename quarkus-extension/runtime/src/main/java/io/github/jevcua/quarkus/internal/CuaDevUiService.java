package io.github.jevcua.quarkus.internal;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.SessionOptions;
import io.smallrye.common.annotation.Blocking;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Provider;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the Dev UI's pages ask for. Each answer is a JSON document. */
public class CuaDevUiService {
    private static final int KEPT = 20;

    private record Tree(
            String window, List<Element> elements, @Nullable String error) {}

    private final Provider<JevRuntime> runtime;
    private final Deque<SubtaskResult> recent = new ArrayDeque<>();

    CuaDevUiService(Provider<JevRuntime> runtime) {
        this.runtime = runtime;
    }

    synchronized void remember(@Observes RunEvent.Finished finished) {
        recent.addFirst(finished.result());
        if (recent.size() > KEPT) {
            recent.removeLast();
        }
    }

    public synchronized String recentRuns() {
        return Json.write(recent);
    }

    @Blocking
    public String apps() {
        return Json.write(runtime.get().apps());
    }

    /** @param launch whether an app that has no window is started; a page that only refreshes must not */
    @Blocking
    public String elements(String app, boolean launch) {
        try {
            AppSpec spec =
                    launch ? AppSpec.named(app) : AppSpec.builder().process(app).build();
            Snapshot snapshot = runtime.get()
                    .open(SessionOptions.builder().app(spec).build())
                    .observe()
                    .snapshot();
            return Json.write(new Tree(snapshot.window(), snapshot.elements(), null));
        } catch (DesktopException e) {
            return Json.write(new Tree("", List.of(), e.getMessage()));
        }
    }
}
