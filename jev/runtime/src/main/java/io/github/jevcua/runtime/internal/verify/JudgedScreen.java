package io.github.jevcua.runtime.internal.verify;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.screen.Canvases;
import io.github.jevcua.core.internal.screen.TableRow;
import io.github.jevcua.core.internal.screen.Verdict;
import io.github.jevcua.language.internal.criteria.Expected;
import io.github.jevcua.language.internal.lexicon.Match;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.Inputs;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Pager;
import io.github.jevcua.language.internal.match.PlainDescriptions;
import io.github.jevcua.language.internal.match.Scorer;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.match.Subjects;
import io.github.jevcua.language.internal.values.Notation;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One snapshot of a run, read once for all the conditions that are judged on it. */
final class JudgedScreen {
    final RunRecord run;
    final Phrase goal;
    final Inputs inputs;
    final Snapshot snapshot;
    final Screen screen;
    final Scorer scorer;
    final Subjects subjects;
    private @Nullable Notation notation;

    JudgedScreen(RunRecord run, Phrase goal, Inputs inputs, Snapshot snapshot) {
        this.run = run;
        this.goal = goal;
        this.inputs = inputs;
        this.snapshot = snapshot;
        screen = new Screen(snapshot);
        scorer = Scorer.of(screen, goal, inputs, run.steps());
        subjects = new Subjects(screen, scorer, this::isNew);
    }

    JudgedScreen at(Snapshot other) {
        return new JudgedScreen(run, goal, inputs, other);
    }

    Notation notation() {
        if (notation == null) {
            notation = Notation.of(snapshot);
        }
        return notation;
    }

    /** A message that an app's window reveals is new. One that a page scrolls to is not. */
    boolean isNew(Element element) {
        return run.wasTouched(element)
                || run.lastSeenIn(element.id()).isEmpty()
                || (!element.is(State.OFFSCREEN)
                        && !screen.isOnPage(element)
                        && run.initial()
                                .find(element.id())
                                .filter(was -> was.is(State.OFFSCREEN))
                                .isPresent()
                        && run.steps().stream().noneMatch(step -> step.action() instanceof Action.Scroll));
    }

    boolean hasActed() {
        return run.actions().stream().anyMatch(step -> !(step.action() instanceof Action.Scroll));
    }

    boolean wasEnteredInto(Element element) {
        return run.steps().stream()
                .anyMatch(step -> step.action() instanceof Action.Entry entry
                        && (entry.target().equals(element.id())
                                || entry.target().equals(element.parent())));
    }

    Stream<Element> clicked() {
        return run.steps().stream()
                .filter(step -> step.action() instanceof Action.Click)
                .flatMap(step -> step.target().stream());
    }

    /** Present if something may be there that the snapshot does not hold. */
    Optional<Verdict> doubtAboutAbsence() {
        if (snapshot.truncated()) {
            return Optional.of(Verdict.doubtful(
                    "the window was cut at " + snapshot.elements().size() + " elements, and the rest may show it"));
        }
        boolean hasCanvas = snapshot.elements().stream()
                .anyMatch(element -> Canvases.isCanvas(element, snapshot) && !screen.isOnPage(element));
        return (snapshot.mayBeIncomplete() || hasCanvas) && snapshot.elements().size() > 1
                ? Optional.of(Verdict.doubtful("all or part of the window has no tree, and its pixels may not show it"))
                : Optional.empty();
    }

    /** As {@link #doubtAboutAbsence}, for a dialog, an alert or a control of the tree, which no canvas can hide. */
    Optional<Verdict> doubtAboutTheTree() {
        boolean hasOwnTree = snapshot.elements().stream()
                .noneMatch(element -> element.source() == Element.Source.OCR
                        && screen.parent(element)
                                .filter(up -> up.parent() == null)
                                .isPresent());
        return doubtAboutAbsence().filter(doubt -> snapshot.truncated() || !hasOwnTree);
    }

    Optional<Verdict> doubtAboutOtherPages() {
        return screen.all(TableRow::holdsRows).stream()
                .flatMap(table -> Pager.beside(table, snapshot).stream())
                .findFirst()
                .map(pager -> Verdict.doubtful("another page of the rows may have it", pager));
    }

    /** These texts, and each sentence that a link inside it breaks into several elements, as one. */
    List<Element> withSentences(List<Element> texts) {
        List<Element> all = new ArrayList<>(texts);
        Set<Element> places = new HashSet<>(texts);
        List<Element> elements = snapshot.elements();
        for (int start = 0; start < elements.size(); start++) {
            int end = start;
            while (end + 1 < elements.size() && continues(elements.get(end), elements.get(end + 1))) {
                end++;
            }
            List<Element> parts = elements.subList(start, end + 1);
            if (parts.size() > 1) {
                String sentence = parts.stream().map(Element::text).collect(Collectors.joining(" "));
                ControlFinder.prefer(parts.stream().filter(places::contains).toList(), this::isNew).stream()
                        .findFirst()
                        .ifPresent(first ->
                                all.add(first.toBuilder().name(sentence).build()));
            }
            start = end;
        }
        return all;
    }

    private static boolean continues(Element one, Element next) {
        return Objects.equals(one.parent(), next.parent())
                && Set.of(Role.TEXT, Role.LINK).equals(EnumSet.of(one.role(), next.role()));
    }

    /** Absent only if no element has the text, as evidence or not. */
    Verdict missing(Expected text) {
        return text.occursIn(snapshot.elements().stream()
                                .map(Element::text)
                                .filter(each -> !each.isBlank())
                                .collect(Collectors.joining(" ")))
                        || snapshot.elements().stream().anyMatch(element -> text.occursIn(element.text()))
                ? Verdict.UNKNOWN
                : Verdict.absent(text.text());
    }

    /** Absent only if no element has all the words of the name. */
    Verdict missing(Phrase subject) {
        Phrase name = subject.withoutLeading(words("article")).withoutEnding(Kind.NOUNS);
        return name.isEmpty()
                        || name.is(words("pronoun").and(Words.of("they")))
                        || name.has(words("copula").and(words("negation")))
                        || subjects.isGeneral(name)
                        || screen.hasNameWith(name.label().terms())
                ? Verdict.UNKNOWN
                : Verdict.absent(name.text());
    }

    /** Whether the words are a control's label, and no description: quoted, with a capital, or before "field". */
    static boolean isLabel(Phrase subject) {
        Phrase bare = subject.withoutLeading(words("article"));
        return !bare.isEmpty()
                && (PlainDescriptions.isName(bare.get(0)) || (bare.size() > 1 && bare.endsWith(Kind.FIELD.nouns())))
                && !bare.has(words("preposition").and(words("article")));
    }

    /** A control with a label of its own is not the one that the statement calls something else. */
    boolean isAnother(Element element, Phrase subject) {
        Phrase name = subject.withoutLeading(words("article")).withoutEnding(Kind.NOUNS);
        boolean hasLabel = !element.name().isEmpty()
                && !Subjects.isMessage(element)
                && Kind.isControl(element)
                && !Kind.CELL.test(element);
        if (!hasLabel || !isLabel(subject) || subjects.isGeneral(subject) || name.is(words("pronoun"))) {
            return false;
        }
        Match match = Match.of(name.label(), screen.label(element.name()));
        return match.score() < Match.SAME
                && (match.score() == 0 || !match.unsaid().isEmpty())
                && subjects.finder().rank(subject, element::equals).isEmpty();
    }
}
