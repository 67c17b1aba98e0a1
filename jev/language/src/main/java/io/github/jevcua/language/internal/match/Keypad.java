package io.github.jevcua.language.internal.match;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.language.internal.lexicon.Label;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Lexicon;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A window with buttons for the ten digits: what each key stands for, and where a calculator shows its number. */
public final class Keypad {
    /** The symbol of the key that clears the most. */
    public static final String CLEAR = "C";

    private static final int DIGITS = 10;
    private static final Pattern SYMBOL = Pattern.compile("[-+*/=.%()\\d]");
    private static final Pattern ZERO = Pattern.compile("(?i)(?<!\\d)0(?!\\d)|zero");
    private static final Pattern BRACKETED = Pattern.compile("[\\[(](\\S)[\\])]");
    private static final Pattern ID_FILLER = Pattern.compile("\\b(?:button|btn|key|num|digit)\\b");
    private static final Map<String, Words> NAMES = Lexicon.family("keypad");

    /** One number, alone or among words in any language: "Display is 13". */
    private static final Pattern READOUT = Pattern.compile(
            "([\\p{L}\\p{M}\\h:'’]*?)([-−]?\\d+(?:[.,'’\\h]\\d+)*[.,]?(?:[eE][-+−]?\\d+)?)([\\p{L}\\p{M}\\h]*)");

    private final Snapshot snapshot;
    private final Map<ElementId, String> symbols = new HashMap<>();

    public Keypad(Snapshot snapshot) {
        this.snapshot = snapshot;
        List<Element> buttons = snapshot.elements().stream().filter(Kind.BUTTON).toList();
        // Most windows have no such key, and their labels need not be read.
        if (buttons.size() < DIGITS
                || buttons.stream()
                        .flatMap(key -> Stream.of(
                                key.name(), key.description(), key.hints().style()))
                        .noneMatch(ZERO.asPredicate())) {
            return;
        }
        buttons.forEach(button -> symbolOf(button).ifPresent(symbol -> symbols.put(button.id(), symbol)));
        if (IntStream.range(0, DIGITS).allMatch(digit -> symbols.containsValue(String.valueOf(digit)))) {
            clearKey(buttons).ifPresent(key -> symbols.put(key.id(), CLEAR));
        } else {
            symbols.clear();
        }
    }

    public boolean isPresent() {
        return !symbols.isEmpty();
    }

    /** What a key draws, where its name is a word: {@code 6} for "Six". */
    public Optional<String> symbol(Element key) {
        return Optional.ofNullable(symbols.get(key.id()));
    }

    /** A calculator's display may be a plain text with words around its number. It becomes the read-only field that others have. */
    public static Snapshot withDisplayAsField(Snapshot snapshot) {
        boolean hasFieldOrPage = snapshot.elements().stream()
                .anyMatch(element ->
                        element.role() == Role.DOCUMENT || (Kind.FIELD.test(element) && !element.is(State.OFFSCREEN)));
        return hasFieldOrPage || snapshot.application().startsWith("http")
                ? snapshot
                : new Keypad(snapshot)
                        .display()
                        .map(field -> snapshot.withElements(snapshot.elements().stream()
                                .map(element -> element.id().equals(field.id()) ? field : element)
                                .toList()))
                        .orElse(snapshot);
    }

    /** The only text with a number and no operator. The sum beside it has one, and a history is a list. */
    private Optional<Element> display() {
        if (!symbols.containsValue("=")) {
            return Optional.empty();
        }
        List<Element> texts = snapshot.elements().stream()
                .filter(text -> text.role() == Role.TEXT
                        && !text.is(State.OFFSCREEN)
                        && number(text).isPresent())
                .filter(text -> snapshot.ancestors(text).stream()
                        .noneMatch(up -> Kind.isControl(up) || up.role() == Role.DIALOG))
                .toList();
        return texts.stream()
                .findFirst()
                .filter(first -> texts.stream()
                        .skip(1)
                        .allMatch(other -> snapshot.ancestors(other).contains(first)))
                .map(this::asField);
    }

    private Element asField(Element text) {
        String number = number(text).orElseThrow();
        String caption = text.description().isEmpty()
                ? snapshot.ancestors(text).stream()
                        .limit(1)
                        .filter(up -> up.parent() != null)
                        .map(Element::name)
                        .collect(Collectors.joining())
                : text.description();
        return text.toBuilder()
                .role(Role.TEXT_FIELD)
                .name(text.name().equals(number) ? caption : text.name())
                .value(number)
                .build();
    }

    private static Optional<String> number(Element text) {
        Matcher readout = READOUT.matcher(text.text());
        return readout.matches()
                        && Label.of(readout.group(1) + " " + readout.group(3)).terms().stream()
                                .noneMatch(SYMBOL.asMatchPredicate())
                ? Optional.of(readout.group(2))
                : Optional.empty();
    }

    /** By its name, its tooltip, or the developer's id, which is the same in every language. */
    private static Optional<String> symbolOf(Element key) {
        return Stream.of(key.name(), key.description(), id(key))
                .filter(text -> !text.isBlank())
                .flatMap(text -> symbolIn(text).stream())
                .findFirst();
    }

    private static Optional<String> symbolIn(String text) {
        Phrase words = Lexer.read(text.replace('_', ' '));
        return Stream.of(
                        Stream.of(String.join(" ", Label.of(text).terms())),
                        NAMES.keySet().stream().filter(symbol -> words.is(Lexicon.words("keypad." + symbol))),
                        BRACKETED
                                .matcher(text)
                                .results()
                                .map(found -> Label.of(found.group(1)).spelling()))
                .flatMap(Function.identity())
                .filter(SYMBOL.asMatchPredicate())
                .findFirst();
    }

    private static Optional<Element> clearKey(List<Element> buttons) {
        return Lexicon.words("keypad.clear").wordings().stream()
                .flatMap(wording -> buttons.stream()
                        .filter(key -> Stream.of(key.name(), key.description(), id(key))
                                .anyMatch(wording::equalsIgnoreCase)))
                .findFirst();
    }

    private static String id(Element key) {
        return ID_FILLER.matcher(key.hints().style()).replaceAll("").strip();
    }
}
