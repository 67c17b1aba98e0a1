package io.github.jevcua.language.internal.match;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A description less the words that only say what kind of thing is meant: "the Team plan card in the pricing
 * section" as "Team". It is tried on pages, when the full words fit nothing.
 *
 * @param fits what the plainer words may stand for
 */
public record PlainDescriptions(Phrase phrase, Predicate<Element> fits) {
    private static final Words WIDGETS = words("widget");
    private static final Words JOINTS = words("preposition").and(words("means"));
    private static final Words SCENERY = WIDGETS.and(words("article"))
            .and(words("position"))
            .and(words("place"))
            .and(words("scenery"))
            .and(words("list.filler"));

    public static List<PlainDescriptions> of(Phrase description, Screen screen) {
        Phrase head = description.before(JOINTS);
        // "Save As" is no description of Save.
        if (head.isEmpty() || description.endsWith(JOINTS)) {
            return List.of();
        }
        Phrase places = Phrase.EMPTY;
        Phrase namedPlaces = Phrase.EMPTY;
        List<Phrase> unnamed = new ArrayList<>();
        for (Phrase place : description.from(head.size()).split(JOINTS)) {
            if (!withoutLowerCase(place, SCENERY).isEmpty()) {
                Optional<Phrase> name =
                        nameIn(place).filter(found -> !found.text().matches("\\d\\d?"));
                Phrase plain = Lexer.read("for").plus(name.orElse(withoutLowerCase(place, WIDGETS)));
                places = places.plus(plain);
                if (place.tokens().stream().anyMatch(PlainDescriptions::isName)
                        || Reading.ordinal(place.withoutLeading(words("article"))) != 0) {
                    namedPlaces = namedPlaces.plus(plain);
                } else {
                    unnamed.add(place.without(SCENERY));
                }
            }
        }
        Phrase bare = withoutLowerCase(head, WIDGETS);
        Phrase thing = bare.without(words("article")).isEmpty() ? head : bare;
        List<PlainDescriptions> ways =
                new ArrayList<>(List.of(new PlainDescriptions(thing.plus(places), element -> true)));
        // "The Due date picker" keeps its "date".
        if (bare.size() < head.size() - 1 && head.endsWith(WIDGETS)) {
            ways.add(0, new PlainDescriptions(head.upTo(head.size() - 1).plus(places), element -> true));
        }
        if (thing.endsWith(Words.of("date"))
                && thing.withoutLeading(words("article")).size() > 1) {
            ways.add(new PlainDescriptions(thing.upTo(thing.size() - 1).plus(places), Kind::takesInput));
        }
        Optional<Phrase> name = nameIn(thing).filter(found -> found.get(0).isLiteral() || !found.startsWith(Verb.ALL));
        if (name.isPresent()) {
            boolean isQuoted = name.get().size() == 1 && name.get().get(0).isLiteral();
            boolean hasNoun =
                    thing.withoutLeading(words("article")).size() > name.get().size();
            Predicate<Element> whole = element -> isQuoted
                    || !hasNoun
                    || (!Kind.takesInput(element) && (thing.startsWith(words("article")) || !isName(thing.get(0))));
            ways.add(new PlainDescriptions(name.get().plus(places), whole));
            ways.add(new PlainDescriptions(
                    name.get().plus(namedPlaces),
                    whole.and(element -> isChoice(element, screen)
                            && unnamed.stream().noneMatch(place -> namesAnotherPart(place, element, screen)))));
        }
        Phrase title = description.from(Math.min(head.size() + 1, description.size()));
        if (head.withoutLeading(words("article")).is(words("record"))
                && !PlainDescriptions.isName(head.last())
                && !title.isEmpty()
                && title.tokens().stream().allMatch(PlainDescriptions::isName)) {
            ways.add(new PlainDescriptions(title, element -> !Kind.takesInput(element) && !Kind.isCheckable(element)));
        }
        ways.removeIf(way -> way.phrase.text().equals(description.text()));
        return ways;
    }

    /** What is quoted, has a capital or holds a digit is some thing's own name. */
    public static boolean isName(Token token) {
        return token.isLiteral() || token.isCapitalised() || token.text().matches(".*[\\d@].*");
    }

    /** The words that are names, without those around them. */
    public static Phrase names(Phrase words) {
        return new Phrase(
                words.tokens().stream().filter(PlainDescriptions::isName).toList());
    }

    /** The one name among words that otherwise only say what it is the name of: "invoice A-17". */
    private static Optional<Phrase> nameIn(Phrase words) {
        List<Token> tokens = words.tokens();
        int from = (int) tokens.stream().takeWhile(token -> !isName(token)).count();
        int to = from
                + (int) tokens.stream()
                        .skip(from)
                        .takeWhile(PlainDescriptions::isName)
                        .count();
        Phrase rest =
                words.upTo(from).plus(words.from(to)).without(words("article")).without(words("naming"));
        boolean onlyNouns = rest.size() <= 3
                && rest.tokens().stream().noneMatch(PlainDescriptions::isName)
                && !rest.without(words("contrast.noun")).has(words("contrast"))
                && Reading.ordinal(rest) == 0;
        return from < to && onlyNouns ? Optional.of(words.upTo(to).from(from)) : Optional.empty();
    }

    private static Phrase withoutLowerCase(Phrase words, Words unwanted) {
        List<Token> kept = words.without(unwanted).tokens();
        return new Phrase(words.tokens().stream()
                .filter(token -> token.isCapitalised() || kept.contains(token))
                .toList());
    }

    private static boolean isChoice(Element element, Screen screen) {
        return Kind.RADIO.test(element)
                || element.role() == Role.OPTION
                || (screen.row(element).isEmpty()
                        && Kind.BUTTON.test(element)
                        && !Lexer.read(element.name()).startsWith(Verb.ALL));
    }

    private static boolean namesAnotherPart(Phrase place, Element element, Screen screen) {
        List<String> terms = place.label().terms();
        return screen.context(element).stream().noneMatch(near -> near.terms().containsAll(terms))
                && screen.hasNameWith(terms);
    }
}
