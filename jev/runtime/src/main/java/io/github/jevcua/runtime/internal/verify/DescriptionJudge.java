package io.github.jevcua.runtime.internal.verify;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.internal.screen.Verdict;
import io.github.jevcua.language.internal.criteria.Expected;
import io.github.jevcua.language.internal.criteria.Tone;
import io.github.jevcua.language.internal.lexicon.Lexicon;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.PlainDescriptions;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.match.Subjects;
import io.github.jevcua.language.internal.values.Numbers;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Judges a loosely worded criterion about what a page now says: "a green toast confirms that order 17 was placed".
 * Each name and number in it must be in what is new on the page, or all in one row.
 */
final class DescriptionJudge {
    private static final Words NOTICE = words("notice");
    private static final Words TOO_EXACT = words("negation")
            .and(words("comparison"))
            .and(words("state.off"))
            .and(words("state.empty"))
            .and(words("notice.not"));
    private static final Words FILLER = Stream.of(
                    "notice.filler",
                    "article",
                    "preposition",
                    "position",
                    "naming",
                    "state.shown",
                    "copula",
                    "relation.shows",
                    "relation.contains",
                    "widget")
            .map(Lexicon::words)
            .reduce(NOTICE, Words::and);

    private final JudgedScreen on;
    private final Subjects subjects;
    private final Screen screen;

    DescriptionJudge(JudgedScreen on) {
        this.on = on;
        this.subjects = on.subjects;
        screen = subjects.screen();
    }

    Verdict judge(Phrase criterion) {
        if (!screen.isPage()
                || criterion.has(TOO_EXACT)
                || (criterion.has(words("state.gone")) && !criterion.has(NOTICE))) {
            return Verdict.UNKNOWN;
        }
        Phrase words = criterion.get(0).isCapitalised() && criterion.startsWith(FILLER)
                ? criterion.withoutLeading(FILLER)
                : criterion;
        List<Expected> values = words.tokens().stream()
                .filter(token -> PlainDescriptions.isName(token) && !isCaption(token))
                .map(token -> new Expected(token.text(), false))
                .toList();
        Phrase prose = new Phrase(words.tokens().stream()
                        .filter(token -> !PlainDescriptions.isName(token))
                        .toList())
                .without(FILLER);
        List<Element> news = screen.all(element -> isWording(element)
                && subjects.isNew(element)
                && !Tone.has(element.text(), "failure")
                && (!Tone.has(element.text(), "setback") || Tone.has(criterion.text(), "setback")));
        if (values.isEmpty()) {
            return criterion.has(NOTICE) ? paraphrase(prose, criterion, news) : Verdict.UNKNOWN;
        }
        List<Element> messages = news.stream()
                .filter(text -> !screen.isWithin(text, Role.ROW)
                        && (values.size() == 1 || !screen.isWithin(text, Role.LIST_ITEM)))
                .toList();
        Optional<List<Element>> showing = showing(values, messages)
                .filter(found -> bearsOut(prose, criterion, found))
                .filter(found -> values.stream().anyMatch(value -> !Numbers.isNumber(value.text()))
                        || found.stream().anyMatch(text -> isAbout(criterion.without(words("article")), text)))
                .filter(found -> holdsInputs(prose, news))
                .or(() -> inOneRow(values, prose, news));
        return showing.map(this::proof).orElse(Verdict.UNKNOWN);
    }

    /** The names alone prove nothing: "SAVE10 has expired" does not say that SAVE10 was applied. */
    private boolean bearsOut(Phrase prose, Phrase criterion, List<Element> texts) {
        List<Element> near =
                texts.stream().flatMap(text -> withCaption(text).stream()).toList();
        boolean succeeded = near.stream().anyMatch(text -> subjects.isNew(text) && reportsSuccess(text));
        List<Phrase> unsaid = prose.without(words("input.filler").and(words("notice.value"))).tokens().stream()
                .map(token -> new Phrase(List.of(token)))
                .filter(word -> near.stream()
                        .noneMatch(
                                text -> termsOf(text).containsAll(word.label().terms())))
                .toList();
        boolean claimsMore = prose.tokens().stream()
                .filter(DescriptionJudge::isOutcome)
                .filter(token -> near.stream()
                        .noneMatch(text -> termsOf(text)
                                .containsAll(screen.label(token.text()).terms())))
                .anyMatch(token -> !succeeded
                        || !new Phrase(List.of(token)).is(words("success").and(words("input.given"))));
        boolean onlyNamesThings = unsaid.stream()
                .allMatch(word -> isOutcome(word.get(0))
                        || on.goal.label().terms().containsAll(word.label().terms())
                        || on.scorer.isBackground(word));
        boolean asksSuccess = criterion.has(Words.of("success", "successfully"));
        return !claimsMore
                && onlyNamesThings
                && (succeeded || !asksSuccess)
                && (criterion.has(NOTICE) || unsaid.isEmpty());
    }

    private static boolean isOutcome(Token token) {
        return token.word().endsWith("ed")
                || new Phrase(List.of(token)).is(words("outcome").and(words("success")));
    }

    private List<Element> withCaption(Element text) {
        List<Element> siblings = screen.siblings(text);
        int index = siblings.indexOf(text);
        return siblings.subList(Math.max(0, index - 1), index + 1).stream()
                .filter(part -> part.equals(text) || Subjects.isMessage(part))
                .toList();
    }

    private List<String> termsOf(Element text) {
        return screen.label(text.name() + " " + text.description()).terms();
    }

    private boolean isWording(Element element) {
        boolean isCounter = Kind.BUTTON.or(Kind.LINK).test(element)
                && on.run.initial().find(element.id()).isPresent();
        return !element.text().isBlank()
                && (Subjects.isMessage(element)
                        || isCounter
                        || (Kind.ITEM.test(element) && element.role() != Role.OPTION && !element.can(Operation.CLICK)));
    }

    /** "Status" in "the Status column" says where, and is not what is looked for. */
    private boolean isCaption(Token token) {
        List<String> terms = screen.label(token.text()).terms();
        return !token.isLiteral()
                && !token.text().matches(".*\\d.*")
                && !screen.all(element -> (element.role() == Role.COLUMN_HEADER
                                        || (element.role() == Role.HEADING && !subjects.isNew(element)))
                                && screen.label(element.name()).terms().containsAll(terms))
                        .isEmpty();
    }

    private Optional<List<Element>> showing(List<Expected> values, List<Element> texts) {
        List<Element> found = new ArrayList<>();
        for (Expected value : values) {
            Optional<Element> text = Stream.concat(found.stream(), texts.stream())
                    .filter(each -> value.isIn(each.text(), Expected.Relation.CONTAINS, false, on.notation()))
                    .findFirst();
            if (text.isEmpty()) {
                return Optional.empty();
            }
            found.add(text.get());
        }
        return Optional.of(found);
    }

    /** Whether the text, or the caption before it, has one of the words. */
    private boolean isAbout(Phrase words, Element text) {
        return withCaption(text).stream()
                .flatMap(part -> termsOf(part).stream())
                .anyMatch(
                        term -> !Numbers.isNumber(term) && words.label().terms().contains(term));
    }

    /** "With the given name" asks for that input's value. */
    private boolean holdsInputs(Phrase prose, List<Element> texts) {
        return !prose.has(words("input.given").and(Words.of("entered", "new", "chosen")))
                || showing(
                                on.inputs.names().stream()
                                        .filter(name -> on.inputs.mention(prose, name))
                                        .map(name -> new Expected(on.inputs.value(name), true))
                                        .toList(),
                                texts)
                        .isPresent();
    }

    private Optional<List<Element>> inOneRow(List<Expected> values, Phrase prose, List<Element> news) {
        return news.stream()
                .filter(text -> values.size() > 1 && screen.row(text).isPresent())
                .map(text -> Stream.concat(Stream.of(text), screen.rowMates(text).stream())
                        .toList())
                .filter(row -> prose.without(words("row.filler")).label().terms().stream()
                        .allMatch(term -> isIn(term, row)))
                .flatMap(row -> showing(values, row).stream())
                .findFirst()
                .map(found -> List.of(found.get(found.size() - 1)));
    }

    /** In the row, or in the headers and the heading over it. */
    private boolean isIn(String term, List<Element> row) {
        return row.stream()
                .flatMap(cell -> Stream.concat(Stream.of(screen.label(cell.text())), screen.context(cell).stream()))
                .anyMatch(label -> label.terms().contains(term));
    }

    /** With nothing quoted, the new messages must have the criterion's words, but for one way of saying "done". */
    private Verdict paraphrase(Phrase prose, Phrase criterion, List<Element> news) {
        List<Element> messages = news.stream().filter(Subjects::isMessage).toList();
        Set<String> said = new HashSet<>();
        messages.forEach(text -> said.addAll(screen.label(text.text()).terms()));
        Optional<Element> success =
                messages.stream().filter(DescriptionJudge::reportsSuccess).findFirst();
        List<String> terms = (success.isPresent() ? prose.without(words("success")) : prose)
                .label()
                .terms();
        List<String> unsaid =
                terms.stream().filter(term -> !said.contains(term)).toList();
        // "A booking confirmation is shown": the one word left names what the goal did.
        boolean isConfirmed = success.isPresent()
                && criterion.has(words("success").and(Words.of("confirmation", "confirms", "confirming")))
                && unsaid.size() <= 1
                && !prose.has(words("state.gone"))
                && prose.without(words("success")).tokens().stream()
                        .filter(DescriptionJudge::isOutcome)
                        .allMatch(token ->
                                said.containsAll(screen.label(token.text()).terms()))
                && holdsInputs(prose, news)
                && unsaid.stream()
                        .allMatch(term ->
                                on.goal.label().terms().contains(term) || on.scorer.isBackground(List.of(term)));
        if (unsaid.isEmpty() && !terms.isEmpty()) {
            return messages.stream()
                    .filter(text -> screen.label(text.text()).terms().containsAll(terms))
                    .findFirst()
                    .or(() -> success)
                    .map(Verdict::shown)
                    .orElse(Verdict.UNKNOWN);
        }
        return success.filter(text -> isConfirmed).map(Verdict::shown).orElse(Verdict.UNKNOWN);
    }

    /** The one text, or the nearest element that holds them all. */
    private Verdict proof(List<Element> texts) {
        return screen.nearest(
                        texts.get(0),
                        up -> texts.stream()
                                .allMatch(
                                        text -> screen.nearest(text, up::equals).isPresent()))
                .map(Verdict::shown)
                .orElse(Verdict.UNKNOWN);
    }

    private static boolean reportsSuccess(Element message) {
        return Tone.ofWords(message.text()) == Tone.GOOD;
    }
}
