package io.github.jevcua.language.internal.lexicon;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells a secret by the name of its input, fact or field. */
public enum SensitiveNames {
    PASSWORD,
    PIN,
    /** A one-time code. */
    CODE,
    /** A payment card's details. */
    CARD,
    KEY,
    /** The number of an account or of a person's papers. */
    IDENTITY;

    private static final Pattern JOINT = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{L}{3})\\d+");
    private static final Pattern ASIDE = Pattern.compile("\\([^()]*\\)");
    private static final WordList OTHER_CARDS = list("other-card");
    private static final WordList REPEATED = list("repeated");

    private static final List<Sections> SECTIONS = Stream.of(values())
            .map(kind -> new Sections(kind, list(kind.name()), list(kind.name() + "-last")))
            .toList();

    private record Sections(SensitiveNames kind, WordList anywhere, WordList last) {}

    public static boolean isSensitive(String name) {
        return !kindsOf(name).isEmpty();
    }

    public static Set<SensitiveNames> kindsOf(String name) {
        String words = OTHER_CARDS.removeFrom(apart(name));
        String head = REPEATED.removeFrom(
                OTHER_CARDS.removeFrom(apart(ASIDE.matcher(name).replaceAll(" "))));
        Set<SensitiveNames> kinds = EnumSet.noneOf(SensitiveNames.class);
        SECTIONS.stream()
                .filter(one -> one.anywhere.occursIn(words) || one.last.ends(head))
                .forEach(one -> kinds.add(one.kind));
        return kinds;
    }

    public boolean names(String name) {
        return kindsOf(name).contains(this);
    }

    /** With a space between the words of {@code apiKey}, and without the number of {@code password2}. */
    public static String apart(String name) {
        return JOINT.matcher(name).replaceAll(" ");
    }

    private static WordList list(String section) {
        return WordList.load(SensitiveNames.class, "sensitive.txt", section.toLowerCase(Locale.ROOT));
    }
}
