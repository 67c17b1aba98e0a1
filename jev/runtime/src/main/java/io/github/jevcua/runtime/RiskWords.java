package io.github.jevcua.runtime;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.lexicon.WordList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The words that make a control risky, in several languages. */
final class RiskWords {
    private static final String BUILT_IN = WordList.resource(RiskWords.class, "risks.txt");

    final WordList affirm;
    final WordList refuse;
    final WordList cancel;
    final WordList dismiss;
    final WordList replace;
    final WordList saving;
    final WordList card;
    final WordList bin;
    private final WordList charge;
    private final WordList paste;
    private final WordList pasteAlone;
    private final WordList harmless;
    private final Map<Risk, WordList> byRisk = new EnumMap<>(Risk.class);
    private final Map<Risk, WordList> inQuestion = new EnumMap<>(Risk.class);

    static final RiskWords DEFAULT = new RiskWords("");

    /** The built-in words, and {@code extra} ones in the same format. */
    RiskWords(String extra) {
        Map<String, List<String>> data = WordList.parse(BUILT_IN + "\n" + extra);
        affirm = WordList.of(data, "affirm");
        refuse = WordList.of(data, "refuse");
        cancel = WordList.of(data, "cancel");
        dismiss = WordList.of(data, "dismiss");
        replace = WordList.of(data, "replace");
        saving = WordList.of(data, "saving");
        card = WordList.of(data, "card");
        charge = WordList.of(data, "charge");
        bin = WordList.of(data, "bin");
        paste = WordList.of(data, "paste");
        pasteAlone = WordList.of(data, "paste-alone");
        harmless = WordList.of(data, "harmless");
        for (Risk risk : Risk.values()) {
            byRisk.put(risk, WordList.of(data, risk.toString()));
            inQuestion.put(risk, WordList.of(data, risk + "-question"));
        }
    }

    /** A card field always does. Text that announces a charge does for an action that may agree to it. */
    boolean signalPayment(Element element, boolean mayAgree) {
        return element.role() == Role.TEXT_FIELD
                ? card.occursIn(element.name())
                : mayAgree && charge.occursIn(element.name());
    }

    /** Words in no section, or in a misspelt one, would guard nothing and say nothing. */
    static String checked(String words) {
        Require.atMost(words, 200_000, "The list of risky words");
        Set<String> sections = new TreeSet<>(WordList.parse(BUILT_IN).keySet());
        Stream.of(Risk.values()).forEach(risk -> sections.addAll(List.of(risk.toString(), risk + "-question")));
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

    Set<Risk> ofLabel(String label) {
        return find(byRisk, label);
    }

    /** Whether the label is just a word for pasting. */
    boolean isPaste(String label) {
        return paste.has(label) || pasteAlone.has(label);
    }

    boolean mentionsPaste(String label) {
        return paste.occursIn(label) || pasteAlone.has(label);
    }

    boolean mentionsBin(String text) {
        return bin.occursIn(harmless.removeFrom(text));
    }

    /** The risks of agreeing to a dialog that says this. */
    Set<Risk> ofQuestion(String text) {
        Set<Risk> risks = ofLabel(text);
        risks.addAll(find(inQuestion, text));
        return risks;
    }

    private Set<Risk> find(Map<Risk, WordList> lists, String text) {
        String rest = harmless.removeFrom(text);
        Set<Risk> risks = EnumSet.noneOf(Risk.class);
        lists.forEach((risk, words) -> {
            if (words.occursIn(rest)) {
                risks.add(risk);
            }
        });
        return risks;
    }
}
