package io.github.jevcua.bench.browser;

import io.github.jevcua.bench.measure.AlternatingTimer;
import java.io.IOException;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** One side of the comparison on pages. A snapshot is the whole page, as the text that a model would read. */
interface PageDriver {
    String name();

    void open(String url) throws IOException, InterruptedException;

    String snapshot() throws IOException, InterruptedException;

    /** The id of the first control with this label, such as {@code button "Save"}, in a snapshot's text. */
    default String find(String label, String snapshot) {
        return firstGroup(Pattern.quote(label) + ".*?\\bref=(\\w+)", label, snapshot);
    }

    String clickAndSnapshot(String id) throws IOException, InterruptedException;

    static String firstGroup(String pattern, String label, String snapshot) {
        MatchResult found =
                Pattern.compile(pattern).matcher(snapshot).results().findFirst().orElse(null);
        if (found == null) {
            throw AlternatingTimer.spoiled("a snapshot has no " + label);
        }
        return found.group(1);
    }
}
