package io.github.jevcua.app.command;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of every command that runs a task. */
final class TaskOptions {
    @Option(
            names = {"--fact", "--input"},
            paramLabel = "NAME=VALUE",
            description = "A fact for the flow. Repeatable, like the next five.")
    List<String> facts = new ArrayList<>();

    @Option(
            names = "--secret",
            paramLabel = "NAME=ENV_VAR",
            description = "A fact from the environment, which is never shown or stored.")
    List<String> secrets = new ArrayList<>();

    @Option(
            names = "--rows",
            paramLabel = "NAME=PATH",
            description = "A list for for_each, from a CSV or xlsx file; PATH#SHEET names a sheet.")
    List<String> rows = new ArrayList<>();

    @Option(
            names = "--save",
            paramLabel = "NAME=PATH",
            description = "Save what the flow read under that name, as a new CSV or xlsx file.")
    List<String> saves = new ArrayList<>();

    @Option(names = "--allow", paramLabel = "APP|ORIGIN", description = "Allow this app or site too.")
    List<String> allowed = new ArrayList<>();

    @Option(
            names = "--allow-risk",
            paramLabel = "KIND",
            split = ",",
            description = "send, submit, delete, overwrite or close.")
    List<String> risks = new ArrayList<>();

    @Option(names = "--output", paramLabel = "JSON", description = "The output's shape: a JSON Schema, or an example.")
    @Nullable
    String output;

    @Option(
            names = "--max-actions",
            paramLabel = "N",
            description = "The whole task's action budget; 500 by default, and 25 more a row.")
    @Nullable
    Integer maxActions;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "The whole task's running time; 1800 by default, and 60 more a row.")
    @Nullable
    Long timeout;

    @Mixin
    Place place = new Place();

    @Option(names = "--each", paramLabel = "NAME", description = "With --temporal: one task for each of these rows.")
    @Nullable
    String each;

    @Option(
            names = "--batch",
            paramLabel = "NAME",
            description = "With --each: do rows again that another batch has done.")
    @Nullable
    String batch;

    @Mixin
    BrowserFlags browser = new BrowserFlags();

    @Mixin
    DeciderOption decider = new DeciderOption();

    @Option(
            names = "--json",
            description = "Print the task as JSON, and its progress on standard error. Nothing is asked.")
    boolean json;

    /** The flag that says where a task is kept. */
    static final class Place {
        @Option(
                names = "--temporal",
                paramLabel = "HOST:PORT",
                description = "On the workers of this Temporal server, and not here.")
        @Nullable
        String temporal;
    }
}
