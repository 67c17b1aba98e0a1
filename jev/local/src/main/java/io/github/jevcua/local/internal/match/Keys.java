package io.github.jevcua.local.internal.match;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Lexicon;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Abstention;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Keys and shortcuts, named outright or by what the subtask says they do. */
public final class Keys {
    private static final Words FILLER = words("key.filler").and(words("article"));
    private static final Pattern CHORD =
            Pattern.compile("(?i)((ctrl|control|alt|option|shift|cmd|command|mod|win|super|meta)[+-])+\\w+|f\\d\\d?");
    private static final Map<String, Words> NAMES = Lexicon.family("key");

    private Keys() {}

    public static Optional<Chord> named(Phrase words) {
        Phrase bare = words.without(FILLER);
        String text = bare.text().replace(" + ", "+");
        if (CHORD.matcher(text).matches()) {
            try {
                return Optional.of(Chord.parse(text.replace('-', '+')));
            } catch (IllegalArgumentException e) {
                throw new Abstention(ReasonCode.NO_MATCH, String.valueOf(e.getMessage()));
            }
        }
        Phrase name = Lexer.read(text.replace('_', ' '));
        return NAMES.entrySet().stream()
                .filter(entry -> !entry.getKey().equals("filler") && name.is(entry.getValue()))
                .findFirst()
                .map(entry -> Chord.of(Key.valueOf(entry.getKey())));
    }

    /** Ctrl and Cmd each stand for the platform's command key, where only that is offered. */
    public static Chord offered(Chord chord, GoalOnScreen goal) {
        return goal.situation().space().chords().stream()
                .filter(offered -> neutral(offered).equals(neutral(chord)))
                .min((one, other) -> Boolean.compare(other.equals(chord), one.equals(chord)))
                .orElseThrow(() -> new Abstention(
                        ReasonCode.NO_MATCH,
                        "The key " + chord + " is not offered. Declare it in shortcuts, or name a control instead."));
    }

    /** The declared shortcut whose description says what the words say. */
    public static Optional<Chord> declaredFor(Phrase words, GoalOnScreen goal) {
        List<String> said = gist(words.without(FILLER).without(words("means")).without(Words.of("declared")), goal);
        List<Chord> fitting = goal.situation().subtask().shortcuts().entrySet().stream()
                .filter(entry -> !said.isEmpty()
                        && gist(Lexer.read(entry.getValue()), goal).equals(said))
                .map(Map.Entry::getKey)
                .toList();
        return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    }

    private static List<String> gist(Phrase words, GoalOnScreen goal) {
        List<String> terms = words.label().terms();
        List<String> telling = terms.stream()
                .filter(term -> !goal.scorer().isBackground(List.of(term)))
                .toList();
        return telling.isEmpty() ? terms.stream().limit(1).toList() : telling;
    }

    private static String neutral(Chord chord) {
        return Chord.parse(chord.toString().replace("MOD+CTRL", "MOD").replace("CTRL", "MOD"))
                .toString();
    }
}
