package io.github.jevcua.runtime.internal.screen;

import io.github.jevcua.language.internal.lexicon.WordList;

/** Keeps sensitive window titles out of what the runtime reports. */
public final class Titles {
    private static final WordList SENSITIVE = WordList.load(Titles.class, "titles.txt", "sensitive-title");

    private Titles() {}

    /** A window's title as lists, results, approvals and traces give it. */
    public static String safe(String title) {
        return SENSITIVE.occursIn(title) ? "[sensitive title]" : title;
    }
}
