package io.github.jevcua.local.internal.parse;

import io.github.jevcua.language.internal.lexicon.Lexicon;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token.Kind;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The words of a sentence between two commas or conjunctions, and how they are tied to those before. */
record Fragment(Tie tie, Phrase words) {
    enum Tie {
        START,
        /** A comma or "and". */
        LIST,
        THEN,
        /** A colon or "by": what follows spells out what came before. */
        DETAIL
    }

    private static final Words JOINERS = Lexicon.words("joiner");

    /** @param isInLabel whether some label on screen has these words, so that "Find and Replace" stays whole */
    static List<Fragment> split(Phrase sentence, Predicate<String> isInLabel) {
        List<Fragment> fragments = new ArrayList<>();
        Tie tie = Tie.START;
        int start = 0;
        int index = 0;
        while (index < sentence.size()) {
            Phrase before = sentence.upTo(index).from(start);
            Phrase rest = sentence.from(index);
            int length = boundary(before, rest);
            if (length < 0 || (!before.isEmpty() && isInsideLabel(before, rest, isInLabel))) {
                index++;
                continue;
            }
            if (!before.isEmpty()) {
                fragments.add(new Fragment(tie, before));
                tie = Tie.LIST;
            }
            if (rest.get(0).kind() == Kind.COLON || rest.word(0).equals("by")) {
                tie = Tie.DETAIL;
            } else if (tie == Tie.LIST
                    && !List.of(",", "and").contains(rest.upTo(length).text())) {
                tie = Tie.THEN;
            }
            start = index + length;
            index += Math.max(1, length);
        }
        if (start < sentence.size()) {
            fragments.add(new Fragment(tie, sentence.from(start)));
        }
        return fragments;
    }

    /** How many tokens the boundary at the start of {@code rest} takes up, or -1 if there is none. */
    private static int boundary(Phrase before, Phrase rest) {
        Kind kind = rest.get(0).kind();
        if (kind == Kind.COMMA || kind == Kind.COLON) {
            return 1;
        }
        if (rest.startsWith(JOINERS)) {
            return JOINERS.lengthAt(rest, 0);
        }
        if (before.isEmpty()) {
            return -1;
        }
        if (rest.word(0).equals("by")
                && rest.word(1).endsWith("ing")
                && !rest.word(1).equals("using")) {
            return Verb.starting(Verb.withPlainVerb(rest.from(1))).isPresent() ? 1 : -1;
        }
        boolean excepts =
                rest.startsWith(Lexicon.words("exception")) && !rest.get(0).isCapitalised();
        // "Press Continue without saving" names a button.
        boolean mayBeLabel = rest.word(0).equals("without")
                && before.size() == 2
                && before.last().word().matches("continue|close|quit|exit");
        return excepts && !mayBeLabel ? 0 : -1;
    }

    private static boolean isInsideLabel(Phrase before, Phrase rest, Predicate<String> isInLabel) {
        if (rest.size() < 2 || rest.get(0).kind() == Kind.COLON || before.last().isLiteral()) {
            return false;
        }
        String space = rest.get(0).kind() == Kind.COMMA ? "" : " ";
        return isInLabel.test(
                before.last().word() + space + rest.word(0) + " " + rest.get(1).text());
    }
}
