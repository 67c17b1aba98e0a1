package io.github.jevcua.runtime.internal.safety;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a chord is, apart from any screen; and which chords a control advertises. */
public final class Hotkeys {
    /** Goes to the last cell that is in use, in every spreadsheet. */
    public static final Chord TO_END = Chord.parse("MOD+END");

    public static final Chord TO_START = Chord.parse("MOD+HOME");
    private static final Map<String, Modifier> MODIFIERS = Map.ofEntries(
            Map.entry("ctrl", Modifier.CTRL),
            Map.entry("control", Modifier.CTRL),
            Map.entry("strg", Modifier.CTRL),
            Map.entry("primary", Modifier.CTRL),
            Map.entry("cmd", Modifier.CTRL),
            Map.entry("command", Modifier.CTRL),
            Map.entry("meta", Modifier.CTRL),
            Map.entry("mod", Modifier.CTRL),
            Map.entry("⌘", Modifier.CTRL),
            Map.entry("⌃", Modifier.CTRL),
            Map.entry("alt", Modifier.ALT),
            Map.entry("option", Modifier.ALT),
            Map.entry("⌥", Modifier.ALT),
            Map.entry("shift", Modifier.SHIFT),
            Map.entry("umschalt", Modifier.SHIFT),
            Map.entry("maj", Modifier.SHIFT),
            Map.entry("⇧", Modifier.SHIFT));
    private static final String MODIFIER = "(?:"
            + String.join(
                    "|",
                    MODIFIERS.keySet().stream()
                            .sorted((a, b) -> b.length() - a.length())
                            .toList()) + ")";
    private static final Pattern ONE_MODIFIER = Pattern.compile(MODIFIER);
    /** {@code Ctrl+D}, {@code <Control>d} or {@code ⌘D}. */
    private static final Pattern WRITTEN =
            Pattern.compile("(?<!\\p{L})((?:<?" + MODIFIER + "(?:>| ?[+-] ?|(?<!\\p{L}) ?)){1,4})([\\p{L}\\d_]+|\\S)");
    /** One key at the end of a label: {@code Archive (E)}. */
    private static final Pattern BRACKETED = Pattern.compile("[(\\[](\\w{1,9})[)\\]]\\s*$");

    private static final Set<Key> MOVES = EnumSet.of(
            Key.ESCAPE,
            Key.TAB,
            Key.ARROW_UP,
            Key.ARROW_DOWN,
            Key.ARROW_LEFT,
            Key.ARROW_RIGHT,
            Key.HOME,
            Key.END,
            Key.PAGE_UP,
            Key.PAGE_DOWN);
    /** With Control: edit, format, save, open, print, find, go to, and zoom. */
    private static final Set<Key> USUAL_WITH_CONTROL =
            keys("A C V X Y Z B I U S O N T P F G H L MINUS EQUAL 0 1 2 3 4 5 6 7 8 9 INSERT");

    private static final Set<Key> USUAL_WITH_CONTROL_AND_SHIFT = keys("Z S O N T F G V MINUS EQUAL");
    private static final Set<Key> USUAL_ALONE =
            keys("ENTER SPACE INSERT APPS F1 F2 F3 F5 F6 F10 F11 MEDIA_PLAY_PAUSE MEDIA_NEXT MEDIA_PREV MEDIA_STOP"
                    + " VOLUME_UP VOLUME_DOWN VOLUME_MUTE");

    private Hotkeys() {}

    /** Whether a chord reaches the system rather than the window. */
    public static boolean reachesSystem(Chord chord) {
        Set<Modifier> held = chord.modifiers();
        boolean control = holdsControl(chord);
        boolean alt = held.contains(Modifier.ALT);
        return held.contains(Modifier.WIN)
                || (control && alt)
                || switch (chord.key()) {
                    case WIN -> true;
                    case ESCAPE, SPACE -> control || alt;
                    case TAB -> alt || held.contains(Modifier.MOD);
                    case F1, F2 -> alt;
                    default -> false;
                };
    }

    public static boolean isPaste(Chord chord) {
        return (chord.key() == Key.V && holdsControl(chord))
                || (chord.key() == Key.INSERT && chord.modifiers().contains(Modifier.SHIFT));
    }

    /** Whether it can change the text of the field that has the focus. */
    public static boolean mayEdit(Chord chord) {
        return !MOVES.contains(chord.key())
                && !(chord.modifiers().equals(Set.of(Modifier.MOD))
                        && Set.of(Key.A, Key.C, Key.F, Key.S).contains(chord.key()));
    }

    /** Whether it takes the place of the text that is selected. */
    static boolean replacesSelection(Chord chord) {
        return isPaste(chord)
                || chord.key() == Key.DELETE
                || chord.key() == Key.BACKSPACE
                || (holdsControl(chord)
                        ? chord.key() == Key.X
                        : isCharacter(chord)
                                || Set.of(Key.ENTER, Key.SPACE, Key.TAB).contains(chord.key()));
    }

    /** Whether it selects all of a text, or all on one side of the caret. */
    static boolean selectsMuch(Chord chord) {
        return chord.modifiers().contains(Modifier.SHIFT)
                ? Set.of(Key.PAGE_UP, Key.PAGE_DOWN).contains(chord.key())
                        || (holdsControl(chord) && Set.of(Key.HOME, Key.END).contains(chord.key()))
                : holdsControl(chord) && chord.key() == Key.A;
    }

    /** Whether it moves the caret and drops the selection. */
    static boolean deselects(Chord chord) {
        return MOVES.contains(chord.key())
                && chord.key() != Key.ESCAPE
                && chord.key() != Key.TAB
                && !chord.modifiers().contains(Modifier.SHIFT);
    }

    /** The keys that edit, navigate, save, open and find in nearly every app. */
    static boolean isUsual(Chord chord) {
        if (MOVES.contains(chord.key()) || chord.key() == Key.DELETE || chord.key() == Key.BACKSPACE) {
            return true;
        }
        if (chord.modifiers().contains(Modifier.ALT)) {
            return false;
        }
        boolean shift = chord.modifiers().contains(Modifier.SHIFT);
        return (holdsControl(chord) ? shift ? USUAL_WITH_CONTROL_AND_SHIFT : USUAL_WITH_CONTROL : USUAL_ALONE)
                .contains(chord.key());
    }

    /** Whether it types a letter, a digit or a mark. */
    static boolean isCharacter(Chord chord) {
        return Set.of(Modifier.SHIFT).containsAll(chord.modifiers())
                && (chord.key().spelling().length() == 1
                        || EnumSet.range(Key.MINUS, Key.GRAVE).contains(chord.key()));
    }

    public static boolean holdsControl(Chord chord) {
        return chord.modifiers().contains(Modifier.MOD) || chord.modifiers().contains(Modifier.CTRL);
    }

    /** In its hints, its label or its tooltip. Control and Command count as one, as pages often name just either. */
    public static boolean isAdvertisedBy(Element control, Chord chord) {
        Set<Modifier> held = EnumSet.noneOf(Modifier.class);
        chord.modifiers().forEach(modifier -> held.add(modifier == Modifier.MOD ? Modifier.CTRL : modifier));
        String hint = control.hints().shortcut();
        Stream<Optional<Chord>> withModifiers = WRITTEN.matcher(
                        String.join(" ; ", hint, control.name(), control.description())
                                .toLowerCase(Locale.ROOT))
                .results()
                .map(found -> chord(found.group(1), found.group(2)));
        Stream<Optional<Chord>> bare = Stream.concat(
                        Stream.of(hint.split("[ ;]", -1)),
                        Stream.of(control.name(), control.description())
                                .flatMap(text -> BRACKETED.matcher(text).results())
                                .map(found -> found.group(1)))
                .filter(key -> held.isEmpty() && !key.isEmpty() && !key.contains("+"))
                .map(key -> chord("", key));
        return Stream.concat(withModifiers, bare)
                .flatMap(Optional::stream)
                .anyMatch(new Chord(held, chord.key())::equals);
    }

    private static Optional<Chord> chord(String modifiers, String key) {
        List<Modifier> held = ONE_MODIFIER
                .matcher(modifiers)
                .results()
                .map(MatchResult::group)
                .flatMap(name -> Stream.ofNullable(MODIFIERS.get(name)))
                .toList();
        try {
            return Optional.of(new Chord(Set.copyOf(held), Chord.parse(key).key()));
        } catch (IllegalArgumentException noKey) {
            return Optional.empty();
        }
    }

    private static Set<Key> keys(String spellings) {
        return EnumSet.copyOf(Stream.of(spellings.split(" ", -1))
                .map(key -> Chord.parse(key).key())
                .toList());
    }
}
