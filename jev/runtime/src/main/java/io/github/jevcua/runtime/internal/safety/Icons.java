package io.github.jevcua.runtime.internal.safety;

import io.github.jevcua.core.Risk;
import io.github.jevcua.language.internal.lexicon.WordList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Reads an icon by the words of its class and by its glyphs. */
final class Icons {
    private record Signs(WordList words, List<String> glyphs) {}

    private final Map<String, List<String>> phrases;
    private final Map<String, Signs> bySection = new ConcurrentHashMap<>();

    Icons(Map<String, List<String>> phrases) {
        this.phrases = phrases;
    }

    /** @param alone whether the control has no words, so that the icon is all that it says */
    Set<Risk> risks(String icon, boolean alone) {
        Set<Risk> risks = EnumSet.allOf(Risk.class);
        risks.removeIf(risk -> !shows(risk + "-icon", icon) && !(alone && shows(risk + "-icon-alone", icon)));
        return risks;
    }

    boolean isCross(String icon) {
        return shows("cross-icon", icon);
    }

    boolean goesAhead(String icon) {
        return shows("go-icon", icon);
    }

    boolean isPlain(String icon) {
        return shows("plain-icon", icon);
    }

    /** An icon font's own characters say nothing outside that font. */
    static boolean hasGlyph(String text) {
        return text.codePoints()
                .anyMatch(sign -> !Character.isLetter(sign)
                        && !Character.isSpaceChar(sign)
                        && !Character.isWhitespace(sign)
                        && Character.getType(sign) != Character.FORMAT
                        && Character.getType(sign) != Character.PRIVATE_USE
                        && sign != '\ufffc');
    }

    private boolean shows(String section, String icon) {
        if (icon.isBlank()) {
            return false;
        }
        Signs signs = bySection.computeIfAbsent(
                section,
                name -> new Signs(
                        WordList.of(phrases, name),
                        phrases.getOrDefault(name, List.of()).stream()
                                .map(String::strip)
                                .filter(Icons::hasGlyph)
                                .filter(glyph -> glyph.codePoints().noneMatch(Character::isLetterOrDigit))
                                .toList()));
        return signs.words.occursIn(icon) || signs.glyphs.stream().anyMatch(icon::contains);
    }
}
