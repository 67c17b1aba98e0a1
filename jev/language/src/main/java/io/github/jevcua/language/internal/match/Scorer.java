package io.github.jevcua.language.internal.match;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.lexicon.Label;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Match;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Stage two: how well a reading fits an element. A word that nothing on screen accounts for rules the element out. */
public final class Scorer {
    /**
     * @param label how well the words match its label
     * @param rank the same, less what was loose about its kind and place
     */
    public record Fit(Element element, Reading reading, double label, double rank) {}

    private static final double UNNAMED = 0.68;
    private static final double WORD_FOR_WORD = 0.9;
    private static final double WRONG_KIND = 0.1;
    private static final double PART_OF_SCOPE = 0.08;
    private static final double VAGUE_SCOPE = 0.16;
    private static final double NO_FIT = 10;

    private static final Set<String> PLACES = Label.termsOf(words("place").and(words("position")));
    private static final Map<String, Set<Role>> CONTAINERS = Map.of(
            "toolbar", Set.of(Role.TOOLBAR),
            "menu", Set.of(Role.MENU, Role.MENU_BAR),
            "dialog", Set.of(Role.DIALOG),
            "list", Set.of(Role.LIST, Role.TABLE, Role.TREE),
            "table", Set.of(Role.TABLE, Role.TREE),
            "page", Set.of(Role.DOCUMENT));

    private static final Set<String> TAILS = Label.termsOf(words("label.tail"));

    private static final Set<String> LEADS = Label.termsOf(words("label.lead"));
    private static final Words LITTLE_WORDS = words("article").and(words("preposition"));
    private static final Pattern NUMBERED_ROW = Pattern.compile("(?i)row [1-9]\\d{0,5}");

    private final Screen screen;
    private final PlaceWords scenery;
    private final Set<String> background = new HashSet<>(PLACES);
    private final Set<String> goalTerms = new HashSet<>();

    /** @param opened what was opened to get here: its name may be used for a place, as a window's title may */
    public Scorer(Screen screen, Phrase goal, List<String> opened) {
        this.screen = screen;
        scenery = new PlaceWords(screen, opened.size());
        background.addAll(screen.label(screen.snapshot().application()).terms());
        opened.forEach(name -> background.addAll(screen.label(name).terms()));
        screen.all(element -> element.parent() == null
                        || element.role() == Role.DOCUMENT
                        || (element.role() == Role.TAB && element.is(State.SELECTED)))
                .forEach(element ->
                        background.addAll(screen.label(element.name()).terms()));
        goal.tokens()
                .forEach(token -> goalTerms.addAll(screen.label(token.text()).terms()));
    }

    /** For a run: what its steps have opened may name a place, and its goal and inputs may qualify a label. */
    public static Scorer of(Screen screen, Phrase goal, Inputs inputs, List<Step> steps) {
        List<String> opened = steps.stream()
                .filter(step -> step.action() instanceof Action.Click)
                .flatMap(step -> step.target().stream())
                .filter(Kind.ITEM.negate())
                .map(Element::name)
                .toList();
        return new Scorer(screen, goal.plus(Lexer.read(String.join(" ", inputs.names()))), opened);
    }

    /** Whether the terms name no more than the app, the window or a part of it. */
    public boolean isBackground(List<String> terms) {
        return background.containsAll(terms);
    }

    public boolean isBackground(Phrase words) {
        return isBackground(words.without(LITTLE_WORDS).label().terms());
    }

    boolean isInGoal(List<String> terms) {
        return goalTerms.containsAll(terms);
    }

    /** Whether the words only describe the screenful that holds the element. */
    public boolean surrounds(Phrase place, Element element) {
        return scenery.surrounds(place, element);
    }

    /** The best fit among the readings; its label score is 0 if none fits. */
    Fit fit(List<Reading> readings, Element element) {
        Fit best = new Fit(element, readings.get(0), 0, 0);
        for (Reading reading : readings) {
            boolean rightKind = reading.kind() == null || reading.kind().test(element);
            double label = reading.label().isEmpty()
                    ? (rightKind && isCounted(reading, element) ? UNNAMED : 0)
                    : labelScore(reading, element);
            if (label > 0 && (label >= WORD_FOR_WORD || !takesPlaceForLabel(reading, readings, element))) {
                double rank = label - (rightKind ? 0 : WRONG_KIND);
                for (Reading.Scope scope : reading.scopes()) {
                    rank -= looseness(scope, reading, element);
                }
                best = rank > best.rank() ? new Fit(element, reading, label, rank) : best;
            }
        }
        return best;
    }

    /** In "Edit in the Old Mill row", the words that say where do not name a button called Old Mill. */
    private boolean takesPlaceForLabel(Reading reading, List<Reading> readings, Element element) {
        return reading.scopes().isEmpty()
                && !reading.label().isEmpty()
                && Kind.BUTTON.or(Kind.LINK).test(element)
                && !Kind.opens(element)
                && readings.stream()
                        .flatMap(other -> other.scopes().stream())
                        .anyMatch(scope -> Match.isSame(scope.name(), screen.label(element.name())));
    }

    /** "The second row" counts rows, for which the first cell with a text stands, and not cells. */
    private boolean isCounted(Reading reading, Element element) {
        if (screen.isFolded(element) || reading.ordinal() == 0) {
            return !screen.isFolded(element);
        }
        Element.Cell cell = element.cell();
        if (cell == null || !Kind.CELL.test(element)) {
            return element.role() != Role.ROW;
        }
        return Screen.isText(element)
                && screen.rowMates(element).stream()
                        .noneMatch(mate -> mate.cell() != null && mate.cell().column() < cell.column());
    }

    private double labelScore(Reading reading, Element element) {
        double best = 0;
        for (Screen.Name name : screen.names(element)) {
            Match match = Match.of(reading.label(), name.label());
            if (match.score() >= Match.SAME) {
                best = Math.max(best, match.score() * name.weight());
            } else if (match.score() > 0
                    && (!name.whole() || (match.unsaid().isEmpty() && !Kind.takesInput(element)))) {
                best = Math.max(best, partScore(match, reading, name.label(), element) * name.weight());
            }
        }
        return best;
    }

    private double partScore(Match match, Reading reading, Label label, Element element) {
        // A field's or check box's label is often a sentence. A command's is not: "Print" is not "Print preview".
        boolean isWordy = (Kind.takesInput(element) && !Kind.CELL.test(element))
                || (Kind.isCheckable(element) && !Kind.BUTTON.test(element))
                || element.name().isEmpty();
        boolean unsaidIsKnown = match.unsaid().stream()
                .allMatch(term -> !screen.isFolded(element)
                        && (background.contains(term) || goalTerms.contains(term) || isNear(term, element)));
        if (isWordy ? namesAnotherThing(match, label, element) : !unsaidIsKnown) {
            return 0;
        }
        // In "Large in the Size dropdown", Large is an option, and says nothing of where the dropdown is.
        boolean hasOptions = Kind.opens(element) && screen.isOnPage(element) && Kind.BUTTON.test(element);
        boolean leftoverIsKnown = match.leftover().stream()
                .allMatch(term -> isNear(term, element)
                        || (background.contains(term)
                                && !Match.isContrast(term)
                                && !(hasOptions && PLACES.contains(term))));
        if (leftoverIsKnown) {
            return match.score();
        }
        // Only the subtask's own qualifiers pass: a criterion cannot bring new ones.
        boolean mayQualify = isWordy && Kind.takesInput(element) && goalTerms.containsAll(match.leftover());
        return mayQualify ? match.qualifiedScore(reading.label(), label) : 0;
    }

    /** A "Phone extension" is no phone, and a "Referrer email" is not the email. */
    private boolean namesAnotherThing(Match match, Label label, Element element) {
        String head = label.terms().get(label.terms().size() - 1);
        return match.unsaid().stream()
                        .anyMatch(term -> term.equals(head)
                                ? !TAILS.contains(term)
                                : Kind.takesInput(element) && !isImplied(term, label, element))
                && element.name().matches("\\p{L}+( \\p{L}+){1,2}[ :*]*")
                && !Lexer.read(element.name()).has(words("preposition").and(Words.of("and", "or", "per", "by")))
                && !Lexer.read(element.name()).startsWith(Words.of("search", "filter", "find"));
    }

    /** Whether a word of a label goes without saying: it adds nothing, or the window or the section says it. */
    private boolean isImplied(String term, Label label, Element element) {
        return LEADS.contains(term)
                || background.contains(term)
                || screen.context(element).stream()
                        .anyMatch(near ->
                                near.terms().contains(term) && !near.terms().containsAll(label.terms()));
    }

    private boolean isNear(String term, Element element) {
        return screen.context(element).stream().anyMatch(label -> label.terms().contains(term));
    }

    private double looseness(Reading.Scope scope, Reading reading, Element element) {
        double best = NO_FIT;
        for (Label near : screen.context(element)) {
            best = Math.min(best, distance(scope, near));
        }
        for (Element button : screen.buttonsInOtherCells(element)) {
            best = Math.min(best, distance(scope, screen.label(button.name())));
        }
        if (reading.label().isEmpty()) {
            // "The check box for Apple" may be labelled Apple itself.
            for (Screen.Name name : screen.names(element)) {
                best = Math.min(best, distance(scope, name.label()) - Match.MARGIN);
            }
        }
        if (best < NO_FIT / 2) {
            return best;
        }
        int ordinal = Reading.ordinal(scope.words());
        if (ordinal != 0 && scope.words().from(1).is(Kind.ITEM.nouns().and(words("record")))) {
            return screen.isInRow(element, ordinal) ? 0 : NO_FIT;
        }
        if (NUMBERED_ROW.matcher(scope.words().text()).matches()) {
            return screen.isInRow(element, Integer.parseInt(scope.words().word(1))) ? 0 : NO_FIT;
        }
        if (!isBackground(scope.name().terms())) {
            boolean onlyDescribes = scenery.surrounds(scope.words(), element)
                    || (scenery.mayBeFrame(scope.words(), element)
                            && isBackground(Reading.Scope.of(scope.words().without(words("scenery")))
                                    .name()
                                    .terms()));
            return onlyDescribes && !screen.isFolded(element) ? VAGUE_SCOPE : NO_FIT;
        }
        Set<Role> roles =
                CONTAINERS.getOrDefault(scope.words().word(scope.words().size() - 1), Set.of());
        if (roles.contains(Role.MENU) && !scope.name().isEmpty() && screen.isFolded(element)) {
            return NO_FIT;
        }
        return screen.nearest(element, up -> roles.contains(up.role())).isPresent() ? PART_OF_SCOPE : VAGUE_SCOPE;
    }

    private static double distance(Reading.Scope scope, Label near) {
        if (Match.of(scope.label(), near).score() >= Match.SAME
                || Match.of(scope.name(), near).score() >= Match.SAME) {
            boolean isOnlyInflected = scope.name().stems().equals(near.stems())
                    && !scope.name().spelling().equals(near.spelling());
            return isOnlyInflected ? PART_OF_SCOPE : 0;
        }
        if (!scope.name().isEmpty() && near.terms().containsAll(scope.name().terms())) {
            return PART_OF_SCOPE;
        }
        // "The customer Bob" is Bob, but "West Virginia" is not Virginia.
        Phrase words = scope.words();
        List<String> terms = scope.label().terms();
        boolean isIntroduced = words.size() > 1
                && terms.size() > 1
                && !words.get(0).isCapitalised()
                && !words.get(0).isLiteral()
                && !words.get(1).text().matches("\\p{Ll}.*")
                && !Match.isContrast(terms.get(0))
                && terms.subList(1, terms.size()).equals(near.terms());
        return isIntroduced ? VAGUE_SCOPE : NO_FIT;
    }
}
