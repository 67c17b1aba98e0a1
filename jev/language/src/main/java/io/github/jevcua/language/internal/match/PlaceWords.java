package io.github.jevcua.language.internal.match;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.language.internal.lexicon.Match;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import java.util.List;
import java.util.stream.Stream;

/** Words that only describe where a control is: "in the header bar", "on the second page", "the contact form". */
final class PlaceWords {
    private static final Words SURFACE = words("surface");
    private static final Words TAIL = words("surface.tail").and(Words.of("opens", "appears"));
    private static final Words DIALOG =
            Words.of("dialog", "dialog box", "dialogue", "prompt", "popup", "pop-up", "modal");
    private static final Words PAGE = Words.of("page", "screen", "step");

    private final Screen screen;
    private final int clicks;

    /** @param clicks how many controls were clicked so far, each of which may have turned a page */
    PlaceWords(Screen screen, int clicks) {
        this.screen = screen;
        this.clicks = clicks;
    }

    /** Whether the words may describe the screenful that holds the element, and no other part of it. */
    boolean surrounds(Phrase place, Element element) {
        Phrase words = place.withoutEnding(TAIL).without(words("article"));
        if (words.size() == 2 && words.startsWith(PAGE) && words.word(1).matches("[1-9]")) {
            return mayBeOnPage(Integer.parseInt(words.word(1)), element);
        }
        Phrase name = words.withoutEnding(SURFACE);
        Phrase noun = words.from(name.size());
        if (noun.isEmpty() || name.isEmpty() || name.size() > 3) {
            return false;
        }
        if (noun.is(PAGE) && name.is(words("surface.later"))) {
            return mayBeOnPage(2, element);
        }
        if (noun.is(PAGE) && name.size() == 1 && Reading.ordinal(name) > 0) {
            return mayBeOnPage(Reading.ordinal(name), element);
        }
        List<String> terms = name.label().terms();
        if (noun.is(DIALOG)) {
            return screen.nearest(element, up -> up.role() == Role.DIALOG)
                    .filter(dialog -> (name.is(Words.of("new")) && clicks > 0) || says(dialog, terms))
                    .isPresent();
        }
        if (!noun.is(Words.of("form"))) {
            return screen.all(other -> other.role() == Role.HEADING).stream()
                    .anyMatch(heading -> screen.label(heading.name()).terms().containsAll(terms));
        }
        // A form seldom shows what people call it. A name, or a word that another part bears, may mean another form.
        return isLowerCase(name)
                && terms.stream().noneMatch(Match::isContrast)
                && Reading.ordinal(name) == 0
                && screen.all(other -> isOtherPart(other, element)).stream()
                        .map(part -> screen.label(part.name()))
                        .filter(label -> !screen.context(element).contains(label))
                        .noneMatch(label -> label.terms().containsAll(terms));
    }

    /** Capitals make a name of "Footer" or "Assistant", and so does a row, which stands for a record. */
    boolean mayBeFrame(Phrase place, Element element) {
        return isLowerCase(place)
                && element.cell() == null
                && screen.row(element).isEmpty();
    }

    private static boolean isLowerCase(Phrase words) {
        return words.tokens().stream().allMatch(token -> token.word().equals(token.text()));
    }

    private static boolean isOtherPart(Element other, Element element) {
        return !other.equals(element)
                && (other.role() == Role.GROUP
                        || other.role() == Role.HEADING
                        || Kind.LINK.test(other)
                        || (Kind.TAB.test(other) && !other.is(State.SELECTED)));
    }

    private boolean says(Element dialog, List<String> terms) {
        return Stream.concat(Stream.of(dialog), screen.snapshot().descendants(dialog).stream())
                .filter(part -> !Kind.ITEM.test(part))
                .flatMap(part -> screen.label(part.name()).terms().stream())
                .toList()
                .containsAll(terms);
    }

    /** Where there are tabs, the pages are theirs. Elsewhere it takes a click to turn each. */
    private boolean mayBeOnPage(int number, Element element) {
        boolean isWeb = screen.isWithin(element, Role.DOCUMENT);
        List<Element> tabs = screen.all(tab -> Kind.TAB.test(tab)
                && screen.root(tab).equals(screen.root(element))
                && screen.isWithin(tab, Role.DOCUMENT) == isWeb);
        return tabs.isEmpty()
                ? clicks >= number - 1
                : number <= tabs.size() && tabs.get(number - 1).is(State.SELECTED);
    }
}
