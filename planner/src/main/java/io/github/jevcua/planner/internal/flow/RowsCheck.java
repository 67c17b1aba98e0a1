package io.github.jevcua.planner.internal.flow;

import io.github.jevcua.core.internal.Text;
import io.github.jevcua.planner.internal.rows.Table;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks rows before anything runs. */
public final class RowsCheck {
    private RowsCheck() {}

    /** Rows are stored as they are, and so may hold no secret. */
    public static void requireNoSecret(String name, Table table, UnaryOperator<String> mask) {
        for (int column = 0; column < table.columns().size(); column++) {
            String called = mask.apply(table.columns().get(column));
            int index = column;
            if (!called.equals(table.columns().get(column))
                    || SecretDetector.isSecretName(called)
                    || table.rows().stream()
                            .map(row -> row.get(index))
                            .anyMatch(cell -> SecretDetector.holdsCardNumber(cell)
                                    || !mask.apply(cell).equals(cell))) {
                throw new IllegalArgumentException("The rows " + Text.quote(name) + " have a secret in the column "
                        + Text.quote(called) + ", and rows are stored as they are. Leave that column out.");
            }
        }
    }

    /** The flow must use these rows, and only columns that they have. */
    public static void against(FlowDefinition flow, String name, Table table) {
        String key = Text.letters(name);
        if (flow.facts().stream().map(Text::letters).noneMatch(key::equals)) {
            throw new IllegalArgumentException(
                    "The flow uses no list called " + Text.quote(name) + ". It takes " + flow.facts() + ".");
        }
        Set<String> columns = table.columns().stream().map(Text::letters).collect(Collectors.toSet());
        FlowStep.all(flow.steps())
                .flatMap(step -> step instanceof FlowStep.ForEach loop
                                && Text.letters(loop.list()).equals(key)
                        ? columnsUsed(loop)
                        : Stream.empty())
                .filter(column -> !columns.contains(Text.letters(column)))
                .findFirst()
                .ifPresent(column -> {
                    throw new IllegalArgumentException("The flow uses the column " + Text.quote(column)
                            + ", and the rows " + Text.quote(name) + " have "
                            + Text.cut(table.columns().stream().map(Text::quote).collect(Collectors.joining(", ")), 400)
                            + ". Rename one, or check which row is the header.");
                });
    }

    private static Stream<String> columnsUsed(FlowStep.ForEach loop) {
        return FlowStep.all(loop.steps())
                .flatMap(step -> step.texts().stream())
                .flatMap(text -> Template.paths(text).stream())
                .filter(path ->
                        path.contains(".") && Text.letters(Template.root(path)).equals(Text.letters(loop.item())))
                .map(path -> path.split("\\.", -1)[1].strip());
    }
}
