package io.github.jevcua.planner.internal.engine;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.language.internal.labels.LabelText;
import io.github.jevcua.planner.internal.flow.FlowStep;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The label in the words by which a flow names a control: {@code the Class list} names "Class". */
final class LabelWords {
    private static final Pattern QUOTED = Pattern.compile(FlowStep.Do.LITERAL);
    private static final Pattern AROUND_COMMAND = Pattern.compile(
            "(?i)^(?:(?:click|press|hit|tap|choose|select)(?:ing)? )?(?:on )?(?:the )?| (?:button|link)$");

    /** In lower case only, as a label itself may begin with "The". */
    private static final Pattern DESCRIBED =
            Pattern.compile("(?s)the (.+?)(?: (?:field|box|list|dropdown|menu|button|link))?");

    private LabelWords() {}

    static String of(String words) {
        Matcher described = DESCRIBED.matcher(words.strip());
        String label = described.matches() ? described.group(1) : words;
        Matcher quoted = QUOTED.matcher(label);
        return quoted.matches() ? quoted.group(1) : label;
    }

    /** For words that may begin with a verb, and may have the label in quotes. */
    static String ofCommand(String words) {
        String rest = AROUND_COMMAND.matcher(words.strip()).replaceAll("");
        Matcher quoted = QUOTED.matcher(rest);
        return quoted.find() ? quoted.group(1) : rest;
    }

    /** A flow is written unseen, so its "Pay" stands for the only command that says so, such as "Pay $120". */
    static String asShown(String label, Snapshot screen) {
        List<String> names = screen.elements().stream()
                .filter(element ->
                        element.can(Operation.CLICK) && (element.role() == Role.BUTTON || element.role() == Role.LINK))
                .map(Element::name)
                .filter(name -> LabelText.holds(name, label))
                .distinct()
                .toList();
        return names.size() == 1 ? names.get(0) : label;
    }
}
