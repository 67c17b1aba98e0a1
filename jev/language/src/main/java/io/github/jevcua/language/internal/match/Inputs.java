package io.github.jevcua.language.internal.match;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.lexicon.Label;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Match;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.values.Dates;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The subtask's inputs, and which of them some words refer to: by value, by name, or as "the text". */
public final class Inputs {
    private static final Words FILLER = words("input.filler").and(words("article"));
    private static final Words GENERIC = words("input.generic");
    private static final Set<String> PATH_TERMS = Label.termsOf(words("input.path"));

    private final Map<String, String> values;

    private final Predicate<String> standsForValue;

    public Inputs(Map<String, String> values) {
        this(values, name -> true);
    }

    private Inputs(Map<String, String> values, Predicate<String> standsForValue) {
        this.values = values;
        this.standsForValue = standsForValue;
    }

    /** A step's value is named after its field. So beside steps "Search" is that word, and only {Search} an input. */
    public static Inputs of(Subtask subtask) {
        return new Inputs(
                subtask.inputs(),
                name -> subtask.steps().isEmpty()
                        || subtask.verification().stream()
                                .anyMatch(Pattern.compile("[{<] *" + Pattern.quote(name) + "[}>]")
                                        .asPredicate()));
    }

    /** Whether an input's name, as a literal in a criterion, stands for its value. */
    public boolean standsForValue(String name) {
        return standsForValue.test(name);
    }

    public Collection<String> values() {
        return values.values();
    }

    public List<String> names() {
        return List.copyOf(values.keySet());
    }

    public String value(String name) {
        return Objects.requireNonNull(values.get(name));
    }

    /** The input that the words quote or name. Words that only describe one, such as "the text", are not enough. */
    public Optional<String> named(Phrase words) {
        Phrase bare = words.without(FILLER);
        List<Token> literals = words.tokens().stream().filter(Token::isLiteral).toList();
        if (literals.size() == 1
                && words.size() <= 6
                && !words.has(words("locative").and(Words.of("into", "to", "=", "as")))) {
            String literal = literals.get(0).text();
            return withValue(literal, words).or(() -> spelled(literal.replaceFirst("^inputs?[.:] ?", "")));
        }
        if (literals.size() > 1) {
            return Optional.empty();
        }
        Phrase plain = words.withoutLeading(words("article"));
        return withValue(words.text(), words)
                .or(() -> spelled(words.text()))
                .or(() -> spelled(plain.text().replaceFirst("^inputs?\\.", "")))
                .or(() -> withValue(bare.withoutLeading(GENERIC).text(), words))
                .or(() -> withValue(words.gloss(), words))
                .or(() -> literals.stream().findFirst().flatMap(literal -> spelled(literal.text())))
                .or(() -> literals.isEmpty() ? alike(plain).or(() -> alike(bare)) : Optional.empty())
                .or(() -> alike(bare.withoutEnding(GENERIC)))
                .or(() -> alike(bare.withoutEnding(words("input.kind"))))
                .or(() -> words.gloss().isEmpty() ? Optional.empty() : named(Lexer.read(words.gloss())))
                .or(() -> namedWithValue(bare));
    }

    /** As {@link #named}, but "the text" will do where only one input can be meant. */
    public Optional<String> meant(Phrase words) {
        return named(words).or(() -> {
            Phrase bare = words.without(FILLER);
            if (words.tokens().stream().anyMatch(Token::isLiteral)
                    || !words.gloss().isEmpty()) {
                return Optional.empty();
            }
            if (isGeneric(words)) {
                return only(name -> true).or(() -> only(name -> !isPath(name)));
            }
            if (bare.is(words("input.path")) && !bare.text().equals("name")) {
                return only(this::isPath);
            }
            boolean describes = words.startsWith(words("article")) && bare.size() <= 2 && values.size() == 1;
            return describes ? only(name -> isGeneric(Lexer.read(name))) : Optional.empty();
        });
    }

    /** The inputs that a plural such as "the two readings" stands for; empty unless there are several. */
    public List<String> group(Phrase words) {
        Phrase noun = words.without(FILLER).withoutLeading(Words.of("two", "three", "four", "all"));
        List<String> members = names().stream()
                .filter(name -> noun.size() == 1 && noun.word(0).endsWith("s"))
                .filter(name -> Label.of(name).terms().containsAll(noun.label().terms()))
                .toList();
        return members.size() > 1 ? members : List.of();
    }

    public static boolean isGeneric(Phrase words) {
        return words.without(FILLER).without(GENERIC).isEmpty();
    }

    public boolean isPath(String name) {
        List<String> terms = Label.of(name).terms();
        return value(name).matches("([/~]|\\w:\\\\)\\S.*")
                || (PATH_TERMS.containsAll(terms)
                        && !terms.equals(Label.of("name").terms()));
    }

    public Optional<String> only(Predicate<String> wanted) {
        List<String> found = names().stream().filter(wanted).toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    /** Whether the words have an input's name or value anywhere in them. */
    public boolean mention(Phrase words, String name) {
        List<String> terms = words.tokens().stream()
                .flatMap(token -> Label.of(token.text()).terms().stream())
                .toList();
        List<String> wanted = Label.of(name).terms();
        return terms.containsAll(wanted)
                || words.label().terms().containsAll(wanted)
                || words.tokens().stream()
                        .anyMatch(token -> token.text().equals(value(name).strip()));
    }

    public Optional<String> withValue(String text, Phrase words) {
        List<String> same = names().stream()
                .filter(name -> !text.isEmpty()
                        && (value(name).strip().equals(text.strip()) || Dates.areSame(value(name), text)))
                .toList();
        return same.stream()
                .filter(name -> mention(words, name))
                .findFirst()
                .or(() -> same.stream().findFirst());
    }

    /** "The age 42". */
    private Optional<String> namedWithValue(Phrase words) {
        return words.size() < 2
                        || words.size() > 4
                        || words.has(words("preposition").and(Words.of("=")))
                ? Optional.empty()
                : withValue(words.last().text(), words);
    }

    private Optional<String> spelled(String text) {
        String spelling = Label.of(text).spelling();
        return only(name -> Label.of(name).spelling().equals(spelling));
    }

    private Optional<String> alike(Phrase words) {
        if (words.has(words("locative").and(Words.of("into", "to"))) || words.has(Token.Kind.LITERAL)) {
            return Optional.empty();
        }
        Label said = words.label();
        List<String> ranked = names().stream()
                .filter(name -> likeness(said, name) > 0)
                .sorted(Comparator.comparingDouble(name -> -likeness(said, name)))
                .toList();
        boolean leads = ranked.size() == 1
                || (ranked.size() > 1 && likeness(said, ranked.get(0)) - likeness(said, ranked.get(1)) >= Match.MARGIN);
        return leads ? Optional.of(ranked.get(0)) : Optional.empty();
    }

    private static double likeness(Label said, String name) {
        return Match.ofName(said, Label.of(name));
    }

    public Abstention needed(Phrase words) {
        String have = values.isEmpty() ? "there are none" : "none of " + values.keySet() + " is that";
        return new Abstention(
                ReasonCode.NEEDS_INPUT,
                "Only inputs can be entered, the goal needs " + Text.quote(words.text()) + ", and " + have
                        + ". Add it to inputs, and name that input in the goal.");
    }

    /** "On", "yes" and "checked" are true. */
    public static Optional<Boolean> truth(String value) {
        Phrase words = Lexer.read(Text.cut(value, 20));
        boolean on = words.is(words("state.on"));
        return on || words.is(words("state.off")) ? Optional.of(on) : Optional.empty();
    }

    /** Whether the words speak only of inputs: "the given details", "the username and password". */
    public boolean cover(Phrase words) {
        return !words.isEmpty()
                && words.split(Words.of("and")).stream()
                        .allMatch(part -> meant(part).isPresent()
                                || part.without(FILLER).is(words("input.all"))
                                || part.withoutLeading(words("article")).is(words("input.all")));
    }
}
