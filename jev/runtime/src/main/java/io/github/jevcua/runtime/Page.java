package io.github.jevcua.runtime;

import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Download;
import io.github.jevcua.runtime.internal.nativemode.NativeCalls;
import io.github.jevcua.runtime.internal.nativemode.PageCalls;
import io.github.jevcua.runtime.internal.screen.PageText;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * What can be done with a session's web page beyond its controls. Calls that change something need native mode, and
 * pass the gate. Calls that only look throw {@link DesktopException} when they cannot.
 */
public final class Page {

    /**
     * What a page shows. Only the runtime makes these.
     *
     * @param truncated whether the page is too large, or a frame of it did not answer
     */
    public record Reading(String url, String title, String text, boolean truncated) {}

    /**
     * What came of a script. Only the runtime makes these.
     *
     * @param json its value, with secrets masked; null if it did not run to its end
     */
    public record Evaluation(ActResult result, @Nullable String json) {}

    private final PageCalls calls;

    Page(NativeCalls calls) {
        this.calls = new PageCalls(calls);
    }

    /** Goes there in the session's tab, or in a new one if the session is not on a page. Observe afterwards. */
    public ActResult navigate(String url, RunOptions options) {
        return ActResult.of(calls.navigate(url, options.call));
    }

    /** All that a person could read there by scrolling, frames included, with secrets masked. */
    public Reading read() {
        PageCalls.Shown shown = calls.read();
        Snapshot page = shown.page();
        return new Reading(shown.url(), page.window(), PageText.of(page), page.truncated());
    }

    /** What this tab has downloaded, oldest first, after a few seconds' wait for any that is under way. */
    public List<Download> downloads() {
        return calls.downloads();
    }

    /** Runs a JavaScript expression in the page. The host must have allowed scripts. */
    public Evaluation evaluate(String script, RunOptions options) {
        AtomicReference<@Nullable String> json = new AtomicReference<>();
        ActResult result = ActResult.of(calls.evaluate(script, options.call, json::set));
        return new Evaluation(result, json.get());
    }
}
