package io.github.jevcua.planner.internal.drafting;

import io.github.jevcua.core.internal.Json;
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
            You plan work on a desktop. Turn the user's request into at most %d ordered steps. An executor carries out each \
            step in one window of one app, many clicks at a time. You never see the screen. %s

            Reply with one JSON object and nothing else:
            {"steps": [{"app": {"name": "an app"}, "goal": "what to do, in order", "verification": ["what is visible on success"], \
            "inputs": {"name": "text to type"}, "read": {"name": "where the value is shown"}, "shortcuts": {"MOD+S": "Save"}}], "refusal": null}

            - `app`, `goal` and `verification` are required. {"name": ...} uses the app's open window, or starts it. \
            {"launch": ...} starts it in a new window: use that for new work in an editor, so that no open document is changed.
            - Only text in `inputs` can be typed. Name each input after its field, and refer to it by that name in the goal.
            - A value that a step reads is ${read:NAME} in a later step's inputs and verification. Read what an app works out or \
            shows; do not guess it.
            - Verify by what the screen shows, with exact text in quotes: The display shows "13"; The title contains "notes.txt"; \
            The dialog is closed. Never by what it cannot show, such as a file on disk.
            - Declare any hotkey in `shortcuts`. MOD is Control, or Command on a Mac.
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
                guidance,
                today.getDayOfWeek().getDisplayName(TextStyle.FULL, Locale.ENGLISH),
                today,
                System.getProperty("os.name"),
                Json.write(names),
                secrets.isEmpty()
                        ? ""
                        : "As an input's value, ${secret:NAME} stands for one of the host's secrets: "
                                + Json.write(secrets));
    }
}
