package io.github.jevcua.bench.trial;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An app of {@code apps.yaml}. Its scripts are Bash, and run in the job's home directory.
 *
 * @param page the path at which a web app starts; null for a desktop app
 * @param window a regular expression for the title that a desktop app has once it is up
 * @param allow the names under which the host allows a desktop app
 * @param npm the pinned package that the app comes from, which scripts find in {@code $NPM}
 * @param state prints all that a job could change, one thing a line
 */
record App(
        String title,
        @Nullable String page,
        @Nullable String window,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> allow,
        @Nullable String npm,
        @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, String> files,
        @JsonSetter(nulls = Nulls.AS_EMPTY) String setup,
        String launch,
        String state) {}
