package io.github.jevcua.runtime.internal.screen;

import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.language.internal.lexicon.WordList;

/** Keeps sensitive window titles out of what the runtime reports. */
public final class Titles {
    private static final WordList SENSITIVE = WordList.load(Titles.class, "titles.txt", "sensitive-title");

    private Titles() {}

    /** A window's title as lists, results, approvals and traces give it. */
    public static String safe(String title) {
        return SENSITIVE.occursIn(title) ? "[sensitive title]" : title;
    }

    /** The window, under such a title. */
    public static Snapshot safe(Snapshot window) {
        return window.withElements(window.elements().stream()
                .map(element -> element.role() == Role.WINDOW
                        ? element.toBuilder().name(safe(element.name())).build()
                        : element)
                .toList());
    }
}
