package io.github.jevcua.language.internal.lexicon;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.language.internal.lexicon.Token.Kind;
import io.github.jevcua.language.internal.values.Dates;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a goal or a criterion into tokens. Quoted text and inputs' values stay whole, whatever they contain. */
public final class Lexer {
    private static final Pattern LITERAL = Pattern.compile("\"([^\"]*+)\"|“([^”]*+)”|‘([^’]*+)’|`([^`]++)`"
            + "|'(.*?)'(?![\\p{L}\\d])|\\*\\*([^*]++)\\*\\*|\\$?\\{++\\s*+([\\w.: -]++)}++|<(\\w++)>|\\[([^\\]]++)]");
    private static final Pattern ARROW = Pattern.compile("->|=>|>(?!=)>?|[→›»▸]");
    private static final Pattern ELLIPSIS = Pattern.compile("\\.{3}|…");
    private static final Pattern POSSESSIVE = Pattern.compile("['’]s\\b");
    private static final Pattern ASSIGNMENT = Pattern.compile("(\\p{L}\\w++)=");
    private static final Pattern REMARK = Pattern.compile("\\(([^()]++)\\)");
    private static final Pattern SUM = Pattern.compile("[\\d.\\s]++[-+*/×÷x][-+*/×÷x\\d.\\s]++|[,\\s].*+");
    /** Inner marks belong to the word: 3.5, 1,000, a@b.org, /tmp/a.txt, 10:30, Ctrl+S. */
    private static final Pattern WORD = Pattern.compile(">=|(?:(?!->|=>|['’]s\\b)[^\\s\\h,;:.!?>→›»▸…\"]"
            + "|[.:!?](?=[^\\s.,;)\"])|(?<=\\d),(?=\\d{3}\\b))++|\\S");

    private static final Pattern BULLET = Pattern.compile("(?im)^\\h*+(?:[-*•]|\\d{1,2}[.)])\\h++|\\bstep \\d++[:.)]");
    private static final Pattern FIRST_STEP = Pattern.compile("(?:^|[:.]\\h)\\h*+\\(?1[.)]\\h++(?=\\p{L})");
    private static final Words STARTS_A_CLAUSE = Verb.ALL.and(words("condition"));

    private final List<String> values;
    private final List<Token> tokens = new ArrayList<>();

    private Lexer(Collection<String> values) {
        this.values = values.stream()
                .map(String::strip)
                .filter(value -> value.length() > 1 && !value.chars().allMatch(Character::isLetterOrDigit))
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
    }

    public static Phrase read(String text) {
        return read(text, List.of());
    }

    public static Phrase read(String text, Collection<String> inputValues) {
        Lexer lexer = new Lexer(inputValues);
        lexer.scan(withoutStepNumbers(text.strip()));
        return new Phrase(List.copyOf(lexer.tokens));
    }

    private static String withoutStepNumbers(String text) {
        String steps = text;
        if (FIRST_STEP.matcher(text).find() && text.lines().count() == 1) {
            for (int step = 1; step < 100 && steps.matches("(?s).*\\b" + step + "[.)]\\h+\\p{L}.*"); step++) {
                steps = steps.replaceFirst("(?<!\\S)\\(?" + step + "[.)]\\h+(?=\\p{L})", "\n");
            }
        }
        return BULLET.matcher(steps).replaceAll("\n");
    }

    private void scan(String text) {
        int at = 0;
        while (at < text.length()) {
            at = next(text, at);
        }
    }

    private int next(String text, int at) {
        char first = text.charAt(at);
        if (first == '\n') {
            return add(Kind.FULL_STOP, ".", at + 1);
        }
        if (isSpace(first)) {
            return at + 1;
        }
        for (String value : values) {
            int end = at + value.length();
            if (text.startsWith(value, at) && endsWord(text, end)) {
                return add(Kind.LITERAL, value, end);
            }
        }
        boolean attached = at > 0 && !isSpace(text.charAt(at - 1));
        Matcher matcher = POSSESSIVE.matcher(text).region(at, text.length());
        if (attached && matcher.lookingAt()) {
            return add(Kind.WORD, "'s", matcher.end());
        }
        for (String value : values) {
            // A quoted value may hold its own quote mark.
            if ("\"'".indexOf(first) >= 0 && text.startsWith(value + first, at + 1)) {
                return add(Kind.LITERAL, value, at + value.length() + 2);
            }
        }
        if (matcher.usePattern(LITERAL).lookingAt()) {
            return add(Kind.LITERAL, firstGroup(matcher), matcher.end());
        }
        if (matcher.usePattern(Dates.SPELLED).lookingAt()) {
            return add(Kind.LITERAL, matcher.group(), matcher.end());
        }
        if (matcher.usePattern(ARROW).lookingAt()) {
            return add(Kind.ARROW, ">", matcher.end());
        }
        if (matcher.usePattern(ELLIPSIS).lookingAt()) {
            return matcher.end();
        }
        if (matcher.usePattern(REMARK).lookingAt()
                && !SUM.matcher(matcher.group(1)).matches()) {
            remark(matcher.group(1));
            return matcher.end();
        }
        if (matcher.usePattern(ASSIGNMENT).lookingAt()) {
            add(Kind.WORD, matcher.group(1), 0);
            return add(Kind.WORD, "=", matcher.end());
        }
        matcher.usePattern(WORD).lookingAt();
        String word = matcher.group().replace('’', '\'');
        // In "type it into From", the capital makes a label of the word.
        boolean isLabel = word.matches("From|To")
                && !tokens.isEmpty()
                && tokens.get(tokens.size() - 1).text().matches("\\p{Ll}+|Set|Fill|Click");
        return add(isLabel ? Kind.LITERAL : kindOf(word, attached), word, matcher.end());
    }

    private static Kind kindOf(String word, boolean attached) {
        return switch (word) {
            case ",", "—", "–" -> Kind.COMMA;
            case ":" -> Kind.COLON;
            case ";" -> Kind.FULL_STOP;
            // Standing alone, these name keys.
            case ".", "!", "?" -> attached ? Kind.FULL_STOP : Kind.WORD;
            default -> Kind.WORD;
        };
    }

    /** A parenthesis is a clause of its own, a means, a place, or only another name for the word before it. */
    private void remark(String text) {
        Phrase remark = read(text, values);
        boolean isClause = remark.size() > 1
                && remark.startsWith(STARTS_A_CLAUSE)
                && !remark.get(0).isCapitalised()
                && !remark.startsWith(Words.of("input"));
        if (isClause) {
            if (remark.startsWith(Verb.PRESS.wordings())) {
                add(Kind.COLON, ":", 0);
            } else if (!remark.startsWith(words("condition"))) {
                add(Kind.COMMA, ",", 0);
            }
            scan(text);
        } else if (remark.has(Kind.ARROW) || text.matches("(?i)(ctrl|cmd|alt|mod)\\+\\S+")) {
            scan(remark.startsWith(words("means")) ? text : "using " + text);
        } else if (remark.withoutLeading(Words.of("the one")).startsWith(words("locative")) || tokens.isEmpty()) {
            scan(text.replaceFirst("(?i)^the one ", ""));
        } else {
            Token last = tokens.remove(tokens.size() - 1);
            tokens.add(new Token(last.kind(), last.text(), last.position(), remark.text()));
        }
    }

    private int add(Kind kind, String text, int end) {
        tokens.add(new Token(kind, text, tokens.size(), ""));
        return end;
    }

    private static boolean endsWord(String text, int end) {
        return end == text.length()
                || isSpace(text.charAt(end))
                || (",;:.!?)".indexOf(text.charAt(end)) >= 0 && endsWord(text, end + 1));
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    private static String firstGroup(Matcher matcher) {
        int group = 1;
        while (matcher.group(group) == null) {
            group++;
        }
        return matcher.group(group);
    }
}
