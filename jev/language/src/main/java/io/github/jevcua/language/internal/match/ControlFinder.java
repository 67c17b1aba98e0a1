package io.github.jevcua.language.internal.match;

import static java.util.stream.Collectors.joining;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.Decision.Candidate;
import io.github.jevcua.language.internal.lexicon.Match;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.match.Scorer.Fit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds the one element that some words describe, or refuses to choose between lookalikes. */
public final class ControlFinder {
    /** @param score how well the words match its label */
    public record Found(Element element, double score, List<Candidate> candidates) {
        public static Found only(Element element, double score) {
            return new Found(element, score, List.of(new Candidate(element.label(), score)));
        }
    }

    private static final int SHOWN = 3;

    private final Screen screen;
    private final Scorer scorer;
    private final List<Element> pool;

    public ControlFinder(Screen screen, Scorer scorer, List<Element> pool) {
        this.screen = screen;
        this.scorer = scorer;
        this.pool = pool;
    }

    public List<Element> all(Predicate<Element> wanted) {
        return pool.stream().filter(wanted).toList();
    }

    /** The elements that fit at all, best first. */
    public List<Fit> rank(Phrase description, Predicate<Element> wanted) {
        List<Fit> fits = rankAsWorded(description, wanted);
        if (!fits.isEmpty() || !screen.isPage()) {
            return fits;
        }
        return PlainDescriptions.of(description, screen).stream()
                .map(plain -> rankAsWorded(plain.phrase(), wanted.and(screen::isOnPage)).stream()
                        .filter(fit -> !fit.reading().label().isEmpty()
                                || !fit.reading().scopes().isEmpty())
                        .filter(fit -> plain.fits().test(fit.element()))
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private List<Fit> rankAsWorded(Phrase description, Predicate<Element> wanted) {
        List<Reading> readings = Reading.of(description);
        FullNames names = new FullNames(description, screen);
        if (readings.isEmpty()) {
            return List.of();
        }
        return pool.stream()
                .filter(wanted)
                .map(element -> scorer.fit(readings, element))
                .filter(fit -> fit.label() > 0 && !names.belongsToANamesake(fit.element()))
                .sorted(Comparator.comparingDouble(Fit::rank).reversed())
                .toList();
    }

    /** @throws Unsure if several fit equally well */
    public Optional<Found> find(Phrase description, Predicate<Element> wanted) {
        return choose(description, rank(description, wanted));
    }

    /** As {@link #find}, but only by the whole of a label. */
    public Optional<Found> findSame(Phrase description, Predicate<Element> wanted) {
        return choose(
                description,
                rank(description, wanted).stream()
                        .filter(fit -> fit.label() >= Match.SAME - 0.05
                                && fit.reading().label().terms().size() > 0)
                        .filter(fit -> screen.names(fit.element()).stream()
                                .anyMatch(name -> Match.of(fit.reading().label(), name.label())
                                                .score()
                                        >= Match.SAME))
                        .toList());
    }

    private Optional<Found> choose(Phrase description, List<Fit> ranked) {
        if (ranked.isEmpty()) {
            return Optional.empty();
        }
        Fit best = ranked.get(0);
        List<Element> close = ranked.stream()
                .filter(fit -> fit.rank() > best.rank() - Match.MARGIN)
                .map(Fit::element)
                .toList();
        List<Element> left = narrow(close, best.reading().ordinal(), description.gloss());
        left = spelledAsQuoted(left, description);
        if (left.isEmpty()) {
            return Optional.empty();
        }
        if (left.size() > 1) {
            throw ambiguous(description, left);
        }
        Element chosen = left.get(0);
        int ordinal = best.reading().ordinal();
        // A table lists only the rows in view, so the first listed need not be its first.
        if (ordinal > 0
                && best.reading().label().isEmpty()
                && chosen.cell() != null
                && !screen.isInRow(chosen, ordinal)) {
            return Optional.empty();
        }
        List<Candidate> candidates = new ArrayList<>(List.of(new Candidate(chosen.label(), best.label())));
        ranked.stream()
                .filter(fit -> !fit.element().equals(chosen))
                .limit(SHOWN - 1)
                .forEach(fit ->
                        candidates.add(new Candidate(fit.element().label(), (1 - best.label()) * fit.rank() / 2)));
        return Optional.of(new Found(chosen, best.label(), candidates));
    }

    /** Settles ties as a person would: by what is in sight, in front, and on the page rather than around it. */
    public List<Element> narrow(List<Element> close, int ordinal, String gloss) {
        if (close.size() == 1 && ordinal == 0) {
            return close;
        }
        Lookalikes lookalikes = new Lookalikes(screen);
        List<Element> left = lookalikes.narrow(close);
        if (ordinal != 0) {
            List<Element> ordered = lookalikes.inReadingOrder(left);
            int index = ordinal < 0 ? ordered.size() - 1 : ordinal - 1;
            return index < ordered.size() ? List.of(ordered.get(index)) : List.of();
        }
        List<String> hints = screen.label(gloss).terms();
        left = prefer(
                left,
                element -> !hints.isEmpty()
                        && (screen.label(element.name()).terms().containsAll(hints)
                                || screen.context(element).stream()
                                        .anyMatch(near -> near.terms().containsAll(hints))));
        return prefer(left, element -> !element.is(State.DISABLED));
    }

    /** A quotation tells apart lookalikes that differ only in case, or of which some have only a part of it. */
    private static List<Element> spelledAsQuoted(List<Element> elements, Phrase description) {
        return description.tokens().stream()
                .filter(token -> token.isLiteral()
                        && elements.stream()
                                .allMatch(element -> element.name().equalsIgnoreCase(token.text())
                                        || token.text().startsWith(element.name() + " ")))
                .findFirst()
                .map(quoted -> prefer(elements, element -> element.name().equals(quoted.text())))
                .orElse(elements);
    }

    public static <T> List<T> prefer(List<T> elements, Predicate<T> better) {
        List<T> kept = elements.stream().filter(better).toList();
        return kept.isEmpty() ? elements : kept;
    }

    public static Abstention ambiguous(Phrase description, List<Element> lookalikes) {
        return new Abstention(
                ReasonCode.AMBIGUOUS,
                lookalikes.size() + " controls fit " + Text.quote(description.text()) + ": "
                        + lookalikes.stream().limit(SHOWN).map(Element::label).collect(joining(", "))
                        + ". Say which by its full label, its row or group, or its order (\"the second\").",
                lookalikes);
    }

    /** Names the controls that share a word with the description, or else those in sight. */
    public Abstention missing(Phrase description, Predicate<Element> wanted) {
        List<String> terms = description.label().terms();
        List<Element> named = all(wanted.and(element -> !element.name().isEmpty()));
        List<Element> near = prefer(
                prefer(
                        named,
                        element -> screen.label(element.name()).terms().stream().anyMatch(terms::contains)),
                element -> !screen.isFolded(element));
        String blocked = screen.snapshot()
                .modal()
                .map(modal -> " in the open " + modal.label())
                .orElse("");
        return new Abstention(
                ReasonCode.NO_MATCH,
                "No control fits " + Text.quote(description.text()) + blocked
                        + ". Give steps, each with a label as it is shown.",
                near);
    }
}
