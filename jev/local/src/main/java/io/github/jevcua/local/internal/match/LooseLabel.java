package io.github.jevcua.local.internal.match;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Shortlist;
import io.github.jevcua.language.internal.labels.LabelFinder;
import io.github.jevcua.language.internal.labels.LabelText;
import io.github.jevcua.language.internal.lexicon.Label;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Reading;
import io.github.jevcua.language.internal.match.Scorer;
import io.github.jevcua.language.internal.match.Screen;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Settles a typed step whose label fits no control as it is written: "surname" for "Last name". */
public final class LooseLabel {
    private static final double ONLY_TEXT_AREA = 0.8;

    private final Screen screen;
    private final ControlFinder finder;
    private final List<Element> offered;
    private final String sought;

    public LooseLabel(Shortlist shortlist) {
        screen = new Screen(shortlist.situation().snapshot());
        offered = shortlist.options().stream().map(Shortlist.Option::element).toList();
        sought = shortlist.sought();
        // A full shortlist may have left out a rival, which must still be able to make the choice doubtful.
        Set<Role> roles = offered.stream().map(Element::role).collect(Collectors.toSet());
        List<Element> pool =
                offered.size() == Shortlist.MOST && shortlist.step().in().isEmpty()
                        ? screen.all(element -> roles.contains(element.role()))
                        : offered;
        // The goal is only context here, so its words may not stand in for those of a label.
        finder = new ControlFinder(screen, new Scorer(screen, Phrase.EMPTY, List.of()), pool);
    }

    /** Empty unless one control leads by the usual margin. */
    public Optional<Found> find() {
        if (!new LabelFinder(screen).fitting(sought, offered).isEmpty()) {
            return Optional.empty();
        }
        Phrase words = Lexer.read(sought);
        try {
            return finder.findSame(words, Kind::isControl)
                    .or(() -> onlyTextArea(words))
                    .or(() -> finder.find(words, element -> Kind.takesInput(element) || Kind.TOGGLE.test(element)))
                    .filter(found -> offered.contains(found.element()) && isSafe(found.element(), words));
        } catch (Abstention lookalikes) {
            return Optional.empty();
        }
    }

    private Optional<Found> onlyTextArea(Phrase words) {
        List<Element> areas = finder.all(element -> element.is(State.MULTILINE) && Kind.takesInput(element));
        return areas.size() == 1 && words.without(words("article")).is(words("document"))
                ? Optional.of(Found.only(areas.get(0), ONLY_TEXT_AREA))
                : Optional.empty();
    }

    /** A step has its own in and nth, so every word but an article or a kind must be the label's. */
    private boolean isSafe(Element chosen, Phrase words) {
        List<Label> plain = Reading.of(words).stream()
                .filter(reading -> reading.ordinal() == 0 && reading.scopes().isEmpty())
                .map(Reading::label)
                .toList();
        boolean dropsWords = finder.rank(words, chosen::equals).stream()
                .anyMatch(fit -> !plain.contains(fit.reading().label()));
        boolean hasTwin = !chosen.name().isEmpty()
                && finder.all(other -> other.role() == chosen.role()
                                        && screen.isFolded(other) == screen.isFolded(chosen)
                                        && LabelText.areSame(other.name(), chosen.name()))
                                .size()
                        > 1;
        return !dropsWords && !hasTwin && !LabelFinder.isLongerCommand(chosen, sought);
    }
}
