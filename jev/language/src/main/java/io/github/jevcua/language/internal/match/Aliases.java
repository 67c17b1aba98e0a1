package io.github.jevcua.language.internal.match;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.language.internal.lexicon.Lexicon;
import io.github.jevcua.language.internal.lexicon.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What else people call a control on a page: an icon by its meaning, an option by a part of its text. */
final class Aliases {
    private static final Map<String, Words> ICONS = Lexicon.family("icon");
    private static final Map<String, Words> MEANINGS = Lexicon.family("meaning");
    private static final Map<String, Words> FIELDS = Lexicon.family("field");
    private static final Pattern PROMPT =
            Pattern.compile("(?i)\\P{L}*(?:please )?(?:select|choose|pick) (?:(?:an?|the|your) )?(.+)");
    private static final Pattern BETWEEN_PARTS = Pattern.compile("[()/·|•]| [-–—] |(?= \\+?\\p{Sc})");
    private static final Pattern COUNTED = Pattern.compile("(\\p{L}.*) \\d{1,3}");

    private Aliases() {}

    static List<String> of(Element element) {
        List<String> aliases = new ArrayList<>();
        if (Kind.BUTTON.or(Kind.LINK).test(element)) {
            String name = element.name()
                    .replace("\ufe0f", "")
                    .toLowerCase(Locale.ROOT)
                    .replaceFirst(" for .*", "");
            ICONS.forEach((icon, faces) -> {
                if (faces.wordings().contains(name) || faces.wordings().contains(element.description())) {
                    aliases.addAll(Objects.requireNonNull(MEANINGS.get(icon)).wordings());
                }
            });
        }
        if (Kind.takesInput(element)) {
            aliases.addAll(FIELDS.getOrDefault(element.name().toLowerCase(Locale.ROOT), Words.of())
                    .wordings());
        }
        Matcher prompt = PROMPT.matcher(element.text());
        if (Kind.opens(element) && prompt.matches()) {
            aliases.add(prompt.group(1));
        }
        Matcher counted = COUNTED.matcher(element.name());
        if (Kind.TAB.test(element) && counted.matches()) {
            aliases.add(counted.group(1));
        }
        if (element.role() == Role.OPTION || Kind.RADIO.test(element)) {
            BETWEEN_PARTS.splitAsStream(element.name()).forEach(aliases::add);
        }
        return aliases;
    }
}
