package io.github.jevcua.app.output;

import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Text;
import java.io.Console;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Writes lines: in colour on a terminal, plain in a pipe, and never with an app's control characters. */
public final class Terminal {
    public enum Style {
        PLAIN("0"),
        BOLD("1"),
        DIM("2"),
        BAD("31"),
        GOOD("32"),
        WARN("33"),
        ACCENT("36");

        private final String code;

        Style(String code) {
            this.code = code;
        }

        public Span of(Object text) {
            return new Span(this, String.valueOf(text));
        }
    }

    public record Span(Style style, String text) {}

    private final PrintStream stream;
    private final boolean colour;

    private final Charset charset;

    Terminal(OutputStream stream, Charset charset, boolean colour) {
        this.charset = charset;
        this.stream = new PrintStream(stream, true, charset);
        this.colour = colour;
    }

    public static Terminal output() {
        return new Terminal(System.out, charsetOf("stdout"), wantsColour());
    }

    public static Terminal error() {
        return new Terminal(System.err, charsetOf("stderr"), false);
    }

    /** With {@code --json}, standard output holds the document and nothing else. */
    public static Terminal progress(boolean json) {
        return json ? error() : output();
    }

    /** Empty in a pipe. Java 22 to 24 give a console there too, unless the launcher chooses the JDK's own. */
    public static Optional<Console> console() {
        return Optional.ofNullable(System.console());
    }

    /** A console's own, and UTF-8 in a pipe. Java 17 has the property also where only this stream is a console. */
    private static Charset charsetOf(String stream) {
        return Optional.ofNullable(System.getProperty("sun." + stream + ".encoding"))
                .filter(Charset::isSupported)
                .map(Charset::forName)
                .or(() -> console().map(Console::charset))
                .orElse(StandardCharsets.UTF_8);
    }

    private static boolean wantsColour() {
        return console().isPresent()
                && System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(System.getenv("TERM"));
    }

    public void line(String text) {
        line(Style.PLAIN.of(text));
    }

    public void line(Span... spans) {
        StringBuilder line = new StringBuilder();
        for (Span span : spans) {
            String text = Text.plain(span.text);
            line.append(
                    colour && span.style != Style.PLAIN ? "\033[" + span.style.code + "m" + text + "\033[0m" : text);
        }
        print(line);
    }

    /** The document with {@code --json}, and else what {@code forPeople} prints. */
    public static void report(boolean json, Object document, Consumer<Terminal> forPeople) {
        if (json) {
            output().json(document);
        } else {
            forPeople.accept(output());
        }
    }

    public void json(Object document) {
        // JSON escapes only the first 32 control characters, and terminals obey the later ones too.
        print(Pattern.compile("[\\x7f-\\x9f]")
                .matcher(Json.write(document))
                .replaceAll(found -> "\\\\u%04x".formatted((int) found.group().charAt(0))));
    }

    /** What the console cannot show is escaped as in JSON, since question marks would make different texts look alike. */
    private void print(CharSequence line) {
        CharsetEncoder encoder = charset.newEncoder();
        StringBuilder shown = new StringBuilder();
        line.codePoints().mapToObj(Character::toString).forEach(character -> {
            if (encoder.canEncode(character)) {
                shown.append(character);
            } else {
                character.chars().forEach(unit -> shown.append("\\u%04x".formatted(unit)));
            }
        });
        stream.println(shown);
    }
}
