package io.github.jevcua.core.internal.backend;

import io.github.jevcua.core.backend.BrowserOptions;
import io.github.jevcua.core.backend.Diagnosis;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.Predicate;

/** Offers the browser back end through {@link ServiceLoader}. */
public interface BrowserProvider {
    /** Starts nothing, and never throws. */
    List<Diagnosis> diagnose(BrowserOptions options, Map<String, String> environment);

    /**
     * The browser itself starts when it is first needed.
     *
     * @param allowed asked, from any thread, about each origin that a tab is about to go to
     */
    PageBackend open(
            BrowserOptions options, Predicate<String> allowed, SignIns signIns, Map<String, String> environment);
}
