package io.github.jevcua.planner.internal.drafting;

import io.github.jevcua.core.internal.Json;
import io.github.jevcua.langchain4j.internal.tools.ToolSpecs;
import io.github.jevcua.runtime.AvailableApp;
import java.time.LocalDate;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What a chat model is told when it is asked for a plan. */
public final class PlannerPrompt {
    private static final int MOST_APPS = 200;
    private static final String TEXT = """
            You plan work on a desktop. Turn the user's request into at most %d ordered subtasks. An executor carries out each \
            in one window of one app. Reply with one JSON object and nothing else:
            {"steps": [{"app": {"name": "an app"}, "goal": "what it is for", "steps": [{"do": "set", "target": "Name", "value": "Ada"}, \
            {"do": "click", "target": "Edit", "in": "Bob Ray"}], "verification": ["what is visible on success"], \
            "read": {"name": "where the value is shown"}}], "refusal": null}
            - `app`, `goal` and `verification` are required. {"name": ...} uses the app's open window, or starts it. \
            {"launch": ...} starts it in a new window: use that for new work in an editor, so that no open document is changed. \
            {"url": ...} opens a page.
            - Give each subtask its `steps`. `target` is a control's label, as any outline after the request shows it. Where a label \
            repeats, `in` is text in the same row, section or dialog, and `nth` counts from 1. The verbs: %s
            - Where a control has no label, or you cannot tell the labels, leave `steps` out, and the executor works from the goal. \
            Then only text in "inputs": {"name": "text"} can be typed, and a hotkey needs "shortcuts": {"MOD+S": "Save"}. %s
            - A value that a subtask reads is ${read:NAME} in a later one's values, inputs and verification, and never in a target. \
            Read what an app works out or shows; do not guess it.
            - Verify by what the screen shows, with exact text in quotes: The display shows "13"; The title contains "notes.txt"; \
            The dialog is closed. Never by what it cannot show, such as a file on disk.
            - If the request is harmful, unclear, or cannot be done with these apps, reply {"steps": [], "refusal": "why, in one sentence"}.

            Today is %s, %s. The system is %s.
            The apps that you may use, and no others: %s
            %s""";

    private PlannerPrompt() {}

    public static String of(
            int mostSteps, LocalDate today, List<AvailableApp> apps, Set<String> secrets, String guidance) {
        // Names alone: a window's title is text that any web page can choose.
        List<String> names = apps.stream()
                .limit(MOST_APPS)
                .map(app -> app.name() + (app.windows().isEmpty() ? "" : " (open)"))
                .toList();
        return TEXT.formatted(
                mostSteps,
                ToolSpecs.VERBS,
                guidance,
                today.getDayOfWeek().getDisplayName(TextStyle.FULL, Locale.ENGLISH),
                today,
                System.getProperty("os.name"),
                Json.write(names),
                secrets.isEmpty()
                        ? ""
                        : "As a value, ${secret:NAME} stands for one of the host's secrets: " + Json.write(secrets));
    }
}
