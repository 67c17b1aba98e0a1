package io.github.jevcua.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;

/** The policy's words, read once from the two data files beside this class. */
final class Vocabulary {
    private static final Map<String, Words> CLASSES = wordClasses();

    private Vocabulary() {}

    static Words words(String name) {
        return Objects.requireNonNull(CLASSES.get(name), name);
    }

    /** The classes named {@code family.member}, by member. */
    static Map<String, Words> family(String family) {
        Map<String, Words> members = new TreeMap<>();
        CLASSES.forEach((name, words) -> {
            if (name.startsWith(family + ".")) {
                members.put(name.substring(family.length() + 1), words);
            }
        });
        return members;
    }

    static List<List<String>> synonyms() {
        return read("synonyms.txt")
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(Vocabulary::wordings)
                .toList();
    }

    private static Map<String, Words> wordClasses() {
        Properties file = new Properties();
        try {
            file.load(new StringReader(read("words.properties")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, Words> classes = new TreeMap<>();
        file.stringPropertyNames().forEach(name -> classes.put(name, new Words(wordings(file.getProperty(name)))));
        return classes;
    }

    private static List<String> wordings(String line) {
        return Arrays.stream(line.split("\\|")).map(String::strip).toList();
    }

    private static String read(String resource) {
        try (InputStream in = Objects.requireNonNull(Vocabulary.class.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
