package io.github.jevcua.app.promise;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javassist.bytecode.AccessFlag;

/**
 * One line of the API baseline: a type, or a member of the type above it.
 *
 * @param descriptor as in a class file; empty for a type
 * @param related a type's superclass and interfaces, or what a method throws
 * @param generics the generic signature, if there is one
 */
record Declaration(int flags, String name, String descriptor, List<String> related, String generics) {
    /** Beyond the flags of a class file, which says this with an attribute. */
    static final int SEALED = 1 << 16;

    private static final Map<String, Integer> MODIFIERS = Map.of(
            "public", AccessFlag.PUBLIC,
            "protected", AccessFlag.PROTECTED,
            "static", AccessFlag.STATIC,
            "final", AccessFlag.FINAL,
            "varargs", AccessFlag.VARARGS,
            "interface", AccessFlag.INTERFACE,
            "abstract", AccessFlag.ABSTRACT,
            "annotation", AccessFlag.ANNOTATION,
            "enum", AccessFlag.ENUM,
            "sealed", SEALED);

    static Declaration parse(String line) {
        List<String> parts =
                Stream.of((line + "|||").split("\\|", -1)).map(String::strip).toList();
        return new Declaration(
                words(parts.get(1)).stream().mapToInt(MODIFIERS::get).sum(),
                parts.get(0),
                parts.get(2),
                words(parts.get(3)),
                parts.get(4));
    }

    private static List<String> words(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split(" ", -1));
    }

    boolean isType() {
        return descriptor.isEmpty();
    }

    boolean has(int flag) {
        return (flags & flag) != 0;
    }

    String line() {
        String modifiers = MODIFIERS.entrySet().stream()
                .filter(modifier -> has(modifier.getValue()))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .collect(joining(" "));
        return (isType() ? "" : "  ")
                + String.join(" | ", name, modifiers, descriptor, String.join(" ", related), generics)
                        .replaceFirst("[ |]+$", "");
    }
}
