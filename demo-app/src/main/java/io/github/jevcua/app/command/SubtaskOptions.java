package io.github.jevcua.app.command;

import io.github.jevcua.app.config.UserFiles;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that make up a subtask. */
final class SubtaskOptions {
    private static final int MAX_PAYLOAD_BYTES = 4_000_000;

    @Option(names = "--goal", paramLabel = "TEXT", description = "What to do.")
    @Nullable
    String goal;

    @Option(
            names = "--verify",
            paramLabel = "TEXT",
            description = "What must be visible on success. Repeatable, like the next four.")
    List<String> verification = new ArrayList<>();

    @Option(names = "--input", paramLabel = "NAME=VALUE", description = "Text that may be typed.")
    List<String> inputs = new ArrayList<>();

    @Option(names = "--constraint", paramLabel = "TEXT", description = "Advice to the decider.")
    List<String> constraints = new ArrayList<>();

    @Option(
            names = "--shortcut",
            paramLabel = "CHORD=TEXT",
            description = "A hotkey that may be pressed, and what it does.")
    List<String> shortcuts = new ArrayList<>();

    @Option(names = "--read", paramLabel = "NAME=TEXT", description = "A value to bring back, and where it is.")
    List<String> reads = new ArrayList<>();

    @Option(
            names = "--payload",
            paramLabel = "FILE",
            description = "The subtask as JSON, or - for standard input. Other flags add to it.")
    @Nullable
    Path payload;

    Subtask subtask(Optional<AppSpec> app, @Nullable Integer maxActions) throws IOException {
        if (payload == null && (goal == null || verification.isEmpty())) {
            throw new IllegalArgumentException("Give --goal and at least one --verify, or --payload FILE.");
        }
        Subtask.Builder subtask = payload == null ? Subtask.builder() : Subtask.fromJson(read(payload)).toBuilder();
        app.ifPresent(subtask::app);
        Optional.ofNullable(goal).ifPresent(subtask::goal);
        Optional.ofNullable(maxActions).ifPresent(subtask::maxActions);
        verification.forEach(subtask::verify);
        constraints.forEach(subtask::constraint);
        pairs(inputs, "--input").forEach(subtask::input);
        pairs(shortcuts, "--shortcut").forEach(subtask::shortcut);
        pairs(reads, "--read").forEach(subtask::read);
        return subtask.build();
    }

    /** The values that {@code --secret NAME=ENV_VAR} flags stand for. */
    static Map<String, String> secrets(List<String> arguments, Map<String, String> environment) {
        Map<String, String> values = pairs(arguments, "--secret");
        values.replaceAll((name, variable) -> {
            String value = environment.get(variable.strip());
            if (value == null || value.isEmpty()) {
                // The variable is not named: people sometimes put the secret itself there.
                throw new IllegalArgumentException(
                        "--secret " + name + " names an environment variable that is not set. Export it first.");
            }
            return value;
        });
        return values;
    }

    /** The names of the variables that those flags read. */
    static Collection<String> secretVariables(List<String> arguments) {
        return pairs(arguments, "--secret").values();
    }

    static Map<String, String> pairs(List<String> arguments, String flag) {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (String argument : arguments) {
            String[] parts = argument.split("=", 2);
            if (parts.length < 2 || parts[0].isBlank()) {
                throw new IllegalArgumentException(flag + " takes a name, then =, then its value.");
            }
            if (pairs.put(parts[0].strip(), parts[1]) != null) {
                throw new IllegalArgumentException(
                        flag + " gives " + Text.quote(parts[0].strip()) + " twice. Rename one.");
            }
        }
        return pairs;
    }

    private static String read(Path file) throws IOException {
        boolean standardInput = file.toString().equals("-");
        if (!standardInput && (!Files.isReadable(file) || Files.isDirectory(file))) {
            throw new IllegalArgumentException("Cannot read the payload " + file + ". Check the path.");
        }
        try (InputStream in = standardInput ? System.in : Files.newInputStream(file)) {
            return UserFiles.text(in.readNBytes(MAX_PAYLOAD_BYTES));
        } catch (CharacterCodingException e) {
            throw new IllegalArgumentException(
                    "The payload " + file + " is not UTF-8 or UTF-16 text. Save it as UTF-8.", e);
        }
    }
}
