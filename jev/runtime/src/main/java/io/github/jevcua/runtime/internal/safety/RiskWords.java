package io.github.jevcua.runtime.internal.safety;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.lexicon.SensitiveNames;
import io.github.jevcua.language.internal.lexicon.WordList;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The words that the gate judges by, in every language that it has. {@code risks.txt} explains the sections. */
public final class RiskWords {
    private static final Map<String, List<String>> SHARED = read("risks.txt");
    private static final List<Map<String, List<String>>> BUILT_IN = SHARED.getOrDefault("language", List.of()).stream()
            .map(tag -> read("languages/" + tag.strip() + ".txt"))
            .toList();

    private static final Pattern CLAUSE_END = Pattern.compile("[,，、،]");

    public static final RiskWords DEFAULT = new RiskWords("");

    private final Map<String, List<String>> phrases = new HashMap<>();
    private final Map<String, WordList> lists = new ConcurrentHashMap<>();

    public final WordList refuse;
    public final WordList cancel;
    final WordList affirm;
    final WordList dismiss;
    final Languages languages;
    final Icons icons;

    /** The built-in words, and {@code extra} ones in the same format. */
    public RiskWords(String extra) {
        List<Map<String, List<String>>> files = new ArrayList<>(BUILT_IN);
        files.add(WordList.parse(extra));
        Stream.concat(Stream.of(SHARED), files.stream())
                .forEach(file ->
                        file.forEach((section, some) -> phrases.computeIfAbsent(section, unused -> new ArrayList<>())
                                .addAll(some)));
        refuse = section("refuse");
        cancel = section("cancel");
        affirm = section("affirm");
        dismiss = section("dismiss");
        languages = new Languages(files);
        icons = new Icons(phrases);
    }

    /** Words in no section, or in a misspelt one, would guard nothing and say nothing. */
    public static String checked(String words) {
        Require.atMost(words, 200_000, "The list of risky words");
        Set<String> sections = new TreeSet<>(DEFAULT.phrases.keySet());
        sections.add("card");
        for (Risk risk : Risk.values()) {
            Stream.of("", "-alone", "-question", "-icon", "-icon-alone").forEach(kind -> sections.add(risk + kind));
        }
        for (String section : WordList.parse(words).keySet()) {
            if (!sections.contains(section)) {
                throw new IllegalArgumentException("The risky words have "
                        + (section.isEmpty()
                                ? "a phrase before the first [section]"
                                : "an unknown section " + Text.quote(section))
                        + ". The sections are " + sections + ".");
            }
        }
        return words;
    }

    /** Whether a button's label says that it keeps what was entered. */
    public boolean saves(String label, boolean inAForm) {
        return says("saving", label) || (inAForm && says("records", label));
    }

    public boolean isCardField(Element element) {
        return element.role() == Role.TEXT_FIELD
                && (SensitiveNames.CARD.names(element.name()) || section("card").occursIn(element.name()));
    }

    WordList section(String name) {
        return lists.computeIfAbsent(name, unused -> WordList.of(phrases, name));
    }

    /** Whether the text holds a phrase of the section, or is all one of its {@code -alone} section. */
    boolean says(String section, String text) {
        return section(section).occursIn(section("harmless").removeFrom(text))
                || section(section + "-alone").has(text);
    }

    Set<Risk> ofLabel(String label) {
        Set<Risk> risks = find("", label);
        Stream.of(Risk.values())
                .filter(risk -> section(risk + "-alone").has(label))
                .forEach(risks::add);
        return risks;
    }

    /** The risks of agreeing to a dialog that says this. */
    Set<Risk> ofQuestion(String text) {
        Set<Risk> risks = find("", text);
        risks.addAll(find("-question", text));
        if (says("irreversible", text)) {
            risks.add(Risk.DELETE);
        }
        return risks;
    }

    /** Whether the label backs out, says no, or puts something away. */
    boolean declines(String label) {
        return cancel.has(label) || refuses(label) || dismiss.has(label);
    }

    /** "No", and also "No, keep it". */
    boolean refuses(String label) {
        return refuse.has(label)
                || (refuse.has(CLAUSE_END.split(label, 2)[0]) && ofLabel(label).isEmpty());
    }

    private Set<Risk> find(String kind, String text) {
        String rest = section("harmless").removeFrom(text);
        Set<Risk> risks = EnumSet.allOf(Risk.class);
        risks.removeIf(risk -> !section(risk + kind).occursIn(rest));
        return risks;
    }

    private static Map<String, List<String>> read(String resource) {
        return WordList.parse(WordList.resource(RiskWords.class, resource));
    }
}
