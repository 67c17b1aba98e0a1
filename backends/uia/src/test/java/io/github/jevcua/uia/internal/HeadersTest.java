package io.github.jevcua.uia.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.Structure;
import io.github.jevcua.uia.internal.com.ComMethod;
import io.github.jevcua.uia.internal.com.ControlPattern;
import io.github.jevcua.uia.internal.com.ControlType;
import io.github.jevcua.uia.internal.com.Guid;
import io.github.jevcua.uia.internal.com.Property;
import io.github.jevcua.uia.internal.com.Structs;
import io.github.jevcua.uia.internal.com.Win;
import io.github.jevcua.uia.internal.input.VirtualKey;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Has the C compiler work out every number that the binding relies on, from headers that we did not write. */
@EnabledOnOs(OS.LINUX)
@Tag("desktop")
class HeadersTest {
    private final Map<String, Long> ours = new LinkedHashMap<>();

    @Test
    void should_agree_with_the_sdk_on_every_id_iid_slot_and_layout(@TempDir Path directory) throws Exception {
        for (Field constant : Win.class.getDeclaredFields()) {
            constant.setAccessible(true);
            ours.put((constant.getType() == int.class ? "(int) " : "") + constant.getName(), constant.getLong(null));
        }
        Stream.of(Property.values()).forEach(property -> expect("UIA_" + camel(property) + "PropertyId", property.id));
        Stream.of(ControlPattern.values())
                .forEach(pattern -> expect("UIA_" + camel(pattern) + "PatternId", pattern.id));
        Stream.of(ControlType.values()).forEach(type -> expect("UIA_" + camel(type) + "ControlTypeId", type.id));
        Stream.of(VirtualKey.values()).forEach(key -> expect("VK_" + key.name(), key.code));
        Stream.of(Structs.Opaque.values()).forEach(type -> expect("sizeof(" + type.name() + ")", type.size));
        Stream.of(ComMethod.values())
                .forEach(slot -> expect("offsetof(" + slot.name().replaceFirst("_", "Vtbl, ") + ") / 8", slot.index));
        for (Guid guid : Guid.values()) {
            byte[] bytes = guid.bytes();
            IntStream.range(0, bytes.length)
                    .forEach(i -> expect("((signed char *) &" + guid.name() + ")[" + i + "]", bytes[i]));
        }
        Stream.of(
                        new Structs.RECT(),
                        new Structs.MOUSEINPUT(),
                        new Structs.KEYBDINPUT(),
                        new Structs.INPUT(),
                        new Structs.VARIANT(),
                        new Structs.MONITORINFOEXW(),
                        new Structs.BITMAPINFOHEADER(),
                        new Structs.PROCESS_INFORMATION())
                .forEach(this::expectLayout);

        assertThat(evaluate(directory)).hasSizeGreaterThan(700).containsAllEntriesOf(ours);
    }

    private void expectLayout(Structure structure) {
        String type = structure.getClass().getSimpleName();
        expect("sizeof(" + type + ")", structure.size());
        // JNA tells the offsets only in its description of a structure.
        Matcher field = Pattern.compile("(?m)^  \\S+ (\\w+)(?:\\[\\d+])?@0x(\\p{XDigit}+)=")
                .matcher(structure.toString());
        int fields = 0;
        for (; field.find(); fields++) {
            expect("offsetof(" + type + ", " + field.group(1) + ")", Integer.parseInt(field.group(2), 16));
        }
        assertThat(fields)
                .as(structure.toString())
                .isEqualTo(structure
                        .getClass()
                        .getAnnotation(Structure.FieldOrder.class)
                        .value()
                        .length);
    }

    private void expect(String expression, int value) {
        ours.put(expression, (long) value);
    }

    private Map<String, Long> evaluate(Path directory) throws IOException {
        Path source = Files.writeString(
                directory.resolve("values.c"),
                ours.keySet().stream()
                        .map(expression -> "printf(\"%s=%%ld\\n\", (long) (%s));".formatted(expression, expression))
                        .collect(Collectors.joining("\n", "#include \"sdk.h\"\nint main(void) {\n", "\n}\n")));
        Path program = directory.resolve("values");
        Gcc.compile(source, program);
        return Gcc.run(List.of(program.toString()))
                .lines()
                .map(line -> line.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> Long.valueOf(pair[1])));
    }

    private static String camel(Enum<?> constant) {
        return Arrays.stream(constant.name().split("_"))
                .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
                .collect(Collectors.joining());
    }
}
