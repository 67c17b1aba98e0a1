package io.github.jevcua.language.internal.match;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.language.internal.lexicon.Label;
import io.github.jevcua.language.internal.lexicon.Match;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.values.Quantity;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds what a criterion or a {@code read} speaks of: a named control, a labelled value, or "the display". */
public final class Subjects {
    private static final Words LITTLE = words("article")
            .and(words("preposition"))
            .and(words("position"))
            .and(words("state.shown"))
            .and(words("copula"))
            .and(Words.of("area", "bar", "field", "box", "line", "final", "contents"));
    private static final Words OUTPUT =
            words("subject.output").and(words("value.any")).and(words("value.message"));

    private final Screen screen;
    private final Scorer scorer;
    private final ControlFinder finder;
    private final Predicate<Element> isNew;

    public Subjects(Screen screen, Scorer scorer, Predicate<Element> isNew) {
        this.screen = screen;
        this.scorer = scorer;
        this.finder = new ControlFinder(screen, scorer, screen.snapshot().elements());
        this.isNew = isNew;
    }

    public Screen screen() {
        return screen;
    }

    public ControlFinder finder() {
        return finder;
    }

    /** The title that the words mean, if they mean one. */
    public Optional<Element> title(Phrase words) {
        Phrase rest = words.without(words("subject.title")).without(LITTLE);
        if (!words.has(words("subject.title"))
                || (words.has(Kind.FIELD.nouns()) && !words.has(Words.of("title bar")))) {
            return Optional.empty();
        }
        if (rest.isEmpty() && !words.has(Words.of("window", "bar", "titlebar", "page")) && hasTitleField(words)) {
            return Optional.empty();
        }
        if (!scorer.isBackground(rest.without(Words.of("tab", "text")).label().terms())
                || screen.snapshot().closed()) {
            return Optional.empty();
        }
        if (words.has(Words.of("tab"))) {
            return screen
                    .all(element -> Kind.TAB.test(element)
                            && element.is(State.SELECTED)
                            && !element.name().isEmpty())
                    .stream()
                    .findFirst();
        }
        return words.has(Words.of("dialog"))
                ? screen.front()
                : Optional.of(screen.snapshot().elements().get(0));
    }

    /** A field that is labelled so comes before the window. One that only has the word as its value or its id does not. */
    private boolean hasTitleField(Phrase words) {
        Label title = words.withoutLeading(words("article")).label();
        try {
            return finder.findSame(
                            words,
                            field -> Kind.takesInput(field)
                                    && !(Kind.COMBO.test(field)
                                            && Match.isSame(title, screen.label(field.text()))
                                            && !Match.isSame(title, screen.label(field.name()))))
                    .isPresent();
        } catch (Abstention several) {
            return !screen.all(field -> Kind.takesInput(field) && Match.isSame(title, screen.label(field.name())))
                    .isEmpty();
        }
    }

    /** The dialog or window that the words mean, if it is open. */
    public Optional<Element> openDialog(Phrase subject) {
        List<String> name = dialogName(subject);
        List<Element> open = name.isEmpty() && !subject.has(Words.of("window", "form"))
                ? screen.dialogs()
                : screen.all(element -> element.role() == Role.WINDOW || element.role() == Role.DIALOG);
        return open.stream()
                .filter(dialog -> screen.label(dialog.name()).terms().containsAll(name))
                .reduce((back, front) -> front);
    }

    public static List<String> dialogName(Phrase subject) {
        return subject.without(words("subject.dialog"))
                .without(words("article"))
                .without(words("naming"))
                .without(Words.of("any", "main"))
                .label()
                .terms();
    }

    /** The control with that label which holds a value, or the text that stands by such a label. */
    public Optional<Element> named(Phrase words) {
        Phrase name = words.withoutLeading(words("article"))
                .withoutLeading(Words.of(
                        "value of",
                        "value in",
                        "text of",
                        "text in",
                        "number in",
                        "contents of",
                        "content of",
                        "current",
                        "selected"));
        Phrase bare =
                name.size() > 1 ? name.withoutEnding(Words.of("value", "'s value", "text", "label", "contents")) : name;
        if (isDocument(words) && finder.findSame(name, Subjects::holdsValue).isEmpty()) {
            return Optional.empty();
        }
        Predicate<Element> candidate = isGeneral(words)
                ? element -> holdsValue(element)
                        && !element.name().isEmpty()
                        && !(words.startsWith(Words.of("a", "an")) && Kind.takesInput(element))
                : Subjects::holdsValue;
        List<Element> changed = name.is(Kind.NOUNS) && !isGeneral(words)
                ? screen.all(Kind.named(name).and(Subjects::holdsValue).and(this::isNew))
                : List.of();
        // Among several, "the slider" is the one that has moved.
        if (changed.size() == 1) {
            return Optional.of(changed.get(0));
        }
        return (isGeneral(words) ? finder.findSame(name, candidate) : finder.find(name, candidate))
                .or(() -> isGeneral(words) ? Optional.empty() : finder.find(bare, candidate))
                .map(ControlFinder.Found::element)
                .or(() -> new Captions(this, scorer).valueOf(bare))
                .or(() -> finder.findSame(
                                name,
                                element -> Kind.BUTTON.test(element)
                                        && screen.isDrawnSelect(element)
                                        && !element.description().isEmpty())
                        .map(ControlFinder.Found::element))
                .or(() -> isGeneral(words)
                        ? Optional.empty()
                        : Stepper.find(bare, screen).map(Stepper::number))
                .or(() -> priceOf(bare))
                .or(() -> bare.cut(Words.of("name of", "name for", "name in"))
                        .filter(cut -> cut.before().size() == 1)
                        .flatMap(cut ->
                                finder.findSame(cut.before().plus(cut.rest().from(1)), Kind.CELL))
                        .map(ControlFinder.Found::element));
    }

    /** The texts of "the row for Bob"; empty if the words name no row. */
    public List<Element> row(Phrase words) {
        Phrase bare = words.withoutLeading(words("article"));
        Phrase key = bare.startsWith(Words.of("row for", "row of", "row with"))
                ? bare.from(2)
                : bare.withoutEnding(Words.of("row", "'s row"));
        return key.size() == bare.size() || key.isEmpty() ? List.of() : rowOf(key);
    }

    private List<Element> rowOf(Phrase key) {
        return finder.findSame(key, Screen::isText)
                .map(found -> screen.rowMates(found.element()))
                .orElse(List.of());
    }

    /** A list has no column headers, but a price is known by its currency. */
    private Optional<Element> priceOf(Phrase words) {
        return words.cut(Words.of("of", "for"))
                .or(() -> words.cut(Words.of("'s")).map(Phrase.Cut::swapped))
                .filter(cut -> cut.before().is(Words.of("price", "cost")))
                .flatMap(cut -> only(rowOf(cut.after()).stream()
                        .filter(text -> text.text().matches(".*\\p{Sc}.*"))
                        .toList()));
    }

    private static boolean holdsValue(Element element) {
        return Kind.FIELD.or(Kind.COMBO).or(Kind.RANGE).or(Kind.CELL).test(element)
                || element.role() == Role.PROGRESS_BAR
                || (element.value() != null && !element.value().equals(element.name()) && !Kind.isCheckable(element))
                || (Roles.COLLECTIONS.contains(element.role())
                        && !element.name().isEmpty());
    }

    /** Whether the words name no particular thing: "the page", "the status message". */
    public boolean isGeneral(Phrase words) {
        return scorer.isBackground(words.without(LITTLE)
                .without(OUTPUT)
                .without(words("document"))
                .label()
                .terms());
    }

    /** Whether the words mean the text that is being edited. */
    public boolean isDocument(Phrase words) {
        return words.has(words("document"))
                && isGeneral(words)
                && !words.without(words("document")).has(OUTPUT)
                && !words.has(Words.of("page"))
                && !screen.all(Subjects::isEditor).isEmpty();
    }

    /** Where general words may be looking: the document, the display, or any message. */
    public List<Element> general(Phrase words) {
        if (!isGeneral(words)) {
            return List.of();
        }
        if (isDocument(words)) {
            return screen.all(Subjects::isEditor);
        }
        List<Element> texts = texts();
        if (words.has(Words.of("field", "text box", "entry", "input"))) {
            return screen.all(element -> Kind.FIELD.test(element) && !element.is(State.OFFSCREEN));
        }
        if (words.has(Words.of("list", "table"))) {
            return texts.stream()
                    .filter(text -> screen.nearest(text, up -> Roles.COLLECTIONS.contains(up.role()))
                            .isPresent())
                    .toList();
        }
        if (words.has(Words.of("dialog"))) {
            return texts.stream()
                    .filter(text -> screen.isWithin(text, Role.DIALOG))
                    .toList();
        }
        if (words.has(Words.of("display", "readout", "calculator"))) {
            return displays(texts);
        }
        if (words.has(words("value.any"))) {
            return ControlFinder.prefer(
                    ControlFinder.prefer(texts, Kind.FIELD.or(text -> text.role() == Role.STATUS)), this::isNew);
        }
        return texts;
    }

    /** A display may take typing, but only of keys. Beside it may stand a history or a mode, which is no lone number. */
    private List<Element> displays(List<Element> texts) {
        boolean hasKeypad = screen.keypad().isPresent();
        List<Element> all = Stream.concat(
                        texts.stream(),
                        screen
                                .all(field -> hasKeypad
                                        && Kind.FIELD.test(field)
                                        && !field.is(State.OFFSCREEN)
                                        && field.value() != null)
                                .stream())
                .distinct()
                .toList();
        List<Element> fields = ControlFinder.prefer(all, Kind.FIELD);
        List<Element> likely = ControlFinder.prefer(
                ControlFinder.prefer(fields, Kind.FIELD.or(text -> text.role() == Role.STATUS)),
                text -> text.text().matches("(?s).*\\d.*"));
        return hasKeypad
                ? ControlFinder.prefer(likely, text -> Quantity.is(text.text().replace('−', '-')))
                : likely;
    }

    /** What the app itself says: not buttons, and not fields that can be typed into. */
    public List<Element> texts() {
        boolean isPage = !screen.all(element -> element.role() == Role.DOCUMENT
                        && !screen.snapshot().children(element).isEmpty())
                .isEmpty();
        return screen.all(element -> !element.text().isBlank()
                && (isMessage(element)
                        || (Kind.ITEM.test(element) && element.role() != Role.OPTION)
                        || (Kind.FIELD.test(element)
                                && !element.can(Operation.TYPE_TEXT)
                                && !element.is(State.DISABLED)
                                && element.value() != null))
                && (!element.is(State.OFFSCREEN)
                        || (isPage && screen.isWithin(element, Role.DOCUMENT) && !screen.isFolded(element)))
                && screen.parent(element)
                        .filter(up -> Kind.BUTTON.or(Kind.MENU).or(Kind.TAB).test(up) && up.role() != Role.TAB)
                        .isEmpty());
    }

    public boolean isNew(Element element) {
        return isNew.test(element);
    }

    public static boolean isMessage(Element element) {
        return Roles.MESSAGES.contains(element.role());
    }

    public static boolean isEditor(Element element) {
        return element.is(State.MULTILINE) && element.can(Operation.TYPE_TEXT) && !element.is(State.OFFSCREEN);
    }

    /** The one element to copy for a description. */
    public Optional<Element> toRead(Phrase words) {
        return title(words)
                .or(() -> named(words))
                .or(() -> words.has(words("state.selected"))
                        ? only(screen.all(Kind.ITEM
                                .or(Kind.RADIO)
                                .and(item -> item.is(State.SELECTED) || item.is(State.CHECKED))
                                .and(item -> !item.text().isEmpty())))
                        : Optional.empty())
                .or(() -> words.has(words("subject.rows"))
                        ? only(ControlFinder.prefer(
                                screen.all(element ->
                                        Roles.COLLECTIONS.contains(element.role()) && !screen.isFolded(element)),
                                element -> (element.role() == Role.LIST) == words.has(Words.of("list"))
                                        && words.has(Words.of("list", "table", "grid"))))
                        : Optional.empty())
                .or(() -> finder.findSame(
                                words.withoutLeading(Words.of("whether", "the state of"))
                                        .withoutEnding(words("state.on"))
                                        .withoutEnding(words("copula")),
                                element -> Kind.isCheckable(element)
                                        && (words.has(Words.of("whether", "state")) || !screen.isFolded(element)))
                        .map(ControlFinder.Found::element))
                .or(() -> {
                    List<Element> places = general(words.cut(words("criterion.tail"))
                            .map(Phrase.Cut::before)
                            .orElse(words));
                    if (words.has(Words.of("status"))) {
                        places = ControlFinder.prefer(places, place -> screen.isWithin(place, Role.STATUS));
                    }
                    return only(ControlFinder.prefer(places, this::isNew));
                });
    }

    private Optional<Element> only(List<Element> elements) {
        // A status area and the text inside it say one thing.
        boolean sayTheSame = !elements.isEmpty()
                && elements.stream()
                        .allMatch(element -> element.equals(elements.get(0))
                                || (element.text().equals(elements.get(0).text())
                                        && screen.snapshot().ancestors(element).contains(elements.get(0))));
        return sayTheSame ? Optional.of(elements.get(0)) : Optional.empty();
    }
}
