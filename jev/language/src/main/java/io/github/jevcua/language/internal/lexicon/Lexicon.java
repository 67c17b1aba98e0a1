package io.github.jevcua.language.internal.lexicon;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;

/** The English that goals and criteria are read by, read once from the two data files beside this class. */
public final class Lexicon {
    private static final Map<String, Words> CLASSES = wordClasses();

    private Lexicon() {}

    public static Words words(String name) {
        return Objects.requireNonNull(CLASSES.get(name), name);
    }

    /** The classes named {@code family.member}, by member. */
    public static Map<String, Words> family(String family) {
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
                .map(Lexicon::wordings)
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
        return WordList.resource(Lexicon.class, resource);
    }
}
