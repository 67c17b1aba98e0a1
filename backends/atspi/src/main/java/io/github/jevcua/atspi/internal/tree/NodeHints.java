package io.github.jevcua.atspi.internal.tree;

import io.github.jevcua.core.Hints;
import io.github.jevcua.core.internal.backend.Identifiers;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An object's {@link Hints}. */
final class NodeHints {
    private static final Pattern MODIFIER = Pattern.compile("<(\\w+)>");

    private NodeHints() {}

    static Hints of(Node node) {
        if (node.textCut) {
            return Hints.NONE.withCut(true);
        }
        if (!node.kind.isPressable()) {
            return Hints.NONE;
        }
        Stream<String> icons =
                node.below().filter(part -> part.kind == NodeKind.IMAGE).map(icon -> icon.name);
        return Hints.NONE
                .withStyle(Identifiers.words(
                        Stream.concat(Stream.of(node.widgetId), icons).collect(Collectors.joining(" "))))
                .withShortcut(shortcut(Objects.toString(node.keyBinding, "")));
    }

    /** ATK gives {@code mnemonic;path;accelerator}, such as {@code s;<Alt>f:s;<Primary>s}. Qt gives {@code Ctrl+S}. */
    private static String shortcut(String binding) {
        List<String> parts = List.of(binding.split(";", 3));
        String keys = parts.size() == 3 && !parts.get(2).isEmpty() ? parts.get(2) : parts.get(0);
        // A bare letter works only while its menu is open.
        if (keys.length() < 2 || keys.contains("VoidSymbol")) {
            return "";
        }
        String written = MODIFIER.matcher(keys)
                .replaceAll(modifier -> modifier.group(1).matches("Primary|Control") ? "Ctrl+" : "$1+");
        return written.matches(".*\\+\\p{Ll}")
                ? written.substring(0, written.length() - 1)
                        + Character.toUpperCase(written.charAt(written.length() - 1))
                : written;
    }
}
