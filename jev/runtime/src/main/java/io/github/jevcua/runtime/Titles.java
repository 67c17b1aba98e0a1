package io.github.jevcua.runtime;

import io.github.jevcua.language.internal.lexicon.WordList;

final class Titles {
    private static final WordList SENSITIVE = WordList.load(Titles.class, "apps.txt", "sensitive-title");

    private Titles() {}

    /** A window's title as lists, results, approvals and traces give it. */
    static String safe(String title) {
        return SENSITIVE.occursIn(title) ? "[sensitive title]" : title;
    }
}
