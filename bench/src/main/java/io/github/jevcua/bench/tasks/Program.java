package io.github.jevcua.bench.tasks;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a program needs in every task, from {@code programs.yaml}.
 *
 * @param process the name that its window's process goes by, where that is not the command's
 * @param rootArguments added only when running as root
 */
record Program(
        @Nullable String process,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> arguments,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> rootArguments,
        @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, String> files) {
    static final Program PLAIN = new Program(null, List.of(), List.of(), Map.of());
}
