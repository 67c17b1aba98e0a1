package io.github.jevcua.core.internal.backend;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Download;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import java.util.List;
import java.util.Optional;

/**
 * A back end whose apps are origins, and whose windows are tabs. A window shows the newest tab that its page has opened.
 * {@link #resolve} takes a URL, and {@link #windows} lists only pages of allowed origins. An action returns once what it
 * started in the page is done, but for long timers, so no quiet period need follow it.
 */
public interface PageBackend extends DesktopBackend {
    /** The start of every such window's id. */
    String WINDOW_PREFIX = "page:";

    static boolean isPage(WindowRef window) {
        return window.id().startsWith(WINDOW_PREFIX);
    }

    /** The window with that id, if {@link #windows} would list it. Its title may be a moment old. */
    Optional<WindowRef> window(String id, Deadline deadline);

    /** The URL that the window shows now. */
    String address(WindowRef window, Deadline deadline);

    /** Returns once the page has loaded. */
    Outcome navigate(WindowRef window, String url, Deadline deadline);

    /** The same, but always to a new document. Going to a fragment of the one that is shown would load nothing. */
    Outcome loadAnew(WindowRef window, String url, Deadline deadline);

    /** The JSON of a JavaScript expression's value, in the page's own world. */
    String evaluate(WindowRef window, String script, Deadline deadline);

    /** Those of this window, oldest first, after waiting a little for any that is under way. */
    List<Download> downloads(WindowRef window, Deadline deadline);
}
