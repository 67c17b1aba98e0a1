package io.github.jevcua.app.promise;

import static java.util.stream.Collectors.joining;

import io.github.jevcua.app.command.JevCommand;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

class CommandsTest {
    @Test
    void should_keep_every_command_and_flag() throws IOException {
        Golden.assertUnchanged(
                "commands.txt",
                describe(new JevCommand(CommandsTest::unwired).parser().getCommandSpec()),
                "Users' scripts call these: a command or flag keeps its name and values, and none becomes required.");
    }

    /** A command with none of its beans, as it is only read, and never run. */
    @SuppressWarnings("unchecked") // The real version provider needs a running Quarkus.
    private static <K> K unwired(Class<K> type) throws Exception {
        if (IVersionProvider.class.isAssignableFrom(type)) {
            return (K) (IVersionProvider) () -> new String[0];
        }
        Constructor<?> constructor = type.getDeclaredConstructors()[0];
        constructor.setAccessible(true);
        return type.cast(constructor.newInstance(new Object[constructor.getParameterCount()]));
    }

    private static String describe(CommandSpec command) {
        return command.qualifiedName() + "\n"
                + Stream.concat(
                                command.positionalParameters().stream()
                                        .map(parameter -> line(parameter.paramLabel(), parameter)),
                                command.options().stream()
                                        .filter(option -> command.parent() == null || !isHelp(option))
                                        .map(option -> line(String.join(", ", option.names()), option))
                                        .sorted())
                        .collect(joining())
                + command.subcommands().values().stream()
                        .map(subcommand -> describe(subcommand.getCommandSpec()))
                        .sorted()
                        .collect(joining());
    }

    private static boolean isHelp(OptionSpec option) {
        return option.usageHelp() || option.versionHelp();
    }

    private static String line(String name, ArgSpec argument) {
        Iterable<String> choices = argument.completionCandidates();
        return "  " + name
                + (argument.isOption() && argument.arity().max() > 0 ? " " + argument.paramLabel() : "")
                + (choices == null ? "" : ", one of " + String.join(" ", choices))
                + (argument.isMultiValue() ? ", repeatable" : "")
                + (argument.required() ? ", required" : "")
                + (argument instanceof OptionSpec option && option.negatable() ? ", negatable" : "")
                + "\n";
    }
}
