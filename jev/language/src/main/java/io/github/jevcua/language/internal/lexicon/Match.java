package io.github.jevcua.language.internal.lexicon;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * How well some words name a label.
 *
 * @param leftover terms that were said but are not in the label: something else has to account for them
 * @param unsaid terms of the label that were not said
 */
public record Match(double score, List<String> leftover, List<String> unsaid) {
    /** At or above this, the two say the same thing. Below it, one is only part of the other. */
    public static final double SAME = 0.85;
    /** A winner must lead by this much. */
    public static final double MARGIN = 0.07;

    public static final Match NONE = whole(0);
    private static final Set<String> CONTRASTS = Label.termsOf(words("contrast"));

    public static Match of(Label said, Label label) {
        if (said.isEmpty() || label.isEmpty()) {
            return NONE;
        }
        if (said.spelling().equals(label.spelling())) {
            return whole(1);
        }
        if (said.stems().equals(label.stems())) {
            return whole(0.92);
        }
        if (said.terms().equals(label.terms())) {
            return whole(0.9);
        }
        if (Collections.disjoint(said.terms(), label.terms())) {
            return NONE;
        }
        List<String> leftover = less(said.terms(), label.terms());
        List<String> unsaid = less(less(label.terms(), said.terms()), List.of("to"));
        if (leftover.isEmpty() && unsaid.isEmpty()) {
            // "Birth place" is "Place of birth", but "Miles to km" is not "Km to miles".
            boolean directed =
                    said.spelling().contains("to") && label.spelling().contains("to");
            return directed ? NONE : whole(0.86);
        }
        if (unsaid.isEmpty()) {
            return new Match(0.8 + 0.04 * label.terms().size() / said.terms().size(), leftover, unsaid);
        }
        if (unsaid.stream().anyMatch(Match::isContrast)) {
            return NONE;
        }
        int shared = said.terms().size() - leftover.size();
        return new Match(
                (leftover.isEmpty() ? 0.7 : 0.62)
                        + 0.08 * shared / label.terms().size(),
                leftover,
                unsaid);
    }

    /** The score of an input's name for a field's label, where nothing else can account for extra words. */
    public static double ofName(Label name, Label label) {
        Match match = of(name, label);
        return match.leftover.isEmpty() ? match.score : match.qualifiedScore(name, label);
    }

    /** "Customer email" may be "Email", but "Email subject" and "Backup email" are not. */
    public double qualifiedScore(Label said, Label label) {
        String head = said.terms().get(said.terms().size() - 1);
        boolean onlyQualified = said.terms().containsAll(label.terms())
                && !leftover.contains(head)
                && leftover.stream().noneMatch(Match::isContrast);
        return onlyQualified ? 0.65 : 0;
    }

    public static boolean isSame(Label said, Label label) {
        return of(said, label).score() >= SAME;
    }

    public static boolean isContrast(String term) {
        return CONTRASTS.contains(term) || term.length() == 1 || !Character.isLetter(term.charAt(0));
    }

    private static Match whole(double score) {
        return new Match(score, List.of(), List.of());
    }

    private static List<String> less(List<String> terms, List<String> others) {
        List<String> rest = new ArrayList<>(terms);
        rest.removeAll(others);
        return rest;
    }
}
